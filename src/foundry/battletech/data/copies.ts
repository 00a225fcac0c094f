// A unit is one linked actor with one history. A second token of it on a scene becomes a unit of its own.
import pLimit from "p-limit";
import { inBackground } from "../../base/system";
import { create, flagOf, flags, writable } from "../../data/documents";
import { freshName } from "../../data/scenes";
import { isUnitActor } from "./read";

const firstTokenOf = ({ parent, actorId }: TokenDocument): TokenDocument | undefined =>
  parent?.tokens.find((other) => other.actorLink && other.actorId === actorId);

function isCopy(token: TokenDocument): boolean {
  if (!isUnitActor(token.actor)) return false;
  return token.actorLink ? firstTokenOf(token) !== token : flagOf(token, "copy") === true;
}

/** The same design, fresh, under a name of its own. */
async function promote(token: TokenDocument): Promise<void> {
  const source = token.actor?.toObject();
  if (!source || !isCopy(token)) return;
  const name = freshName(source.name, game.actors);
  const prototypeToken = { ...source.prototypeToken, name };
  const unit = await create("Actor", {
    ...source,
    _id: null,
    name,
    prototypeToken,
    system: { ...source.system, state: {} },
  });
  await writable(token).update({ name, actorId: unit.id, actorLink: true, ...flags({ copy: false }) });
}

/** One at a time, so that each finds the last one's name taken. */
const oneAtATime = pLimit(1);

/** Resolves once each of these tokens that is a copy has its own actor. */
export async function promoteCopies(tokens: TokenDocument[]): Promise<void> {
  await oneAtATime.map(tokens, promote);
}

export function registerCopies(): void {
  // Until it has its own actor, nothing done to the copy may reach the original.
  Hooks.on("preCreateToken", (token) => {
    if (token.actorLink && isUnitActor(token.actor) && firstTokenOf(token))
      writable(token).updateSource({ actorLink: false, ...flags({ copy: true }) });
  });
  Hooks.on("createToken", (token, _options, user) => {
    if (user === game.user.id) inBackground(promoteCopies([token]));
  });
}

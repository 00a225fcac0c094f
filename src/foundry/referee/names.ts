// A unit's name is its actor's. Whoever renames either the actor or its token renames the other.
import { inBackground } from "../base/system";
import { wargameOfActor, type Wargame } from "../base/wargame";
import { writable } from "../data/documents";
import { tokensOfActor } from "../data/muster";

const formerNames = new WeakMap<Actor, string>();

async function renameTokens(actor: Actor, wargame: Wargame): Promise<void> {
  const former = formerNames.get(actor);
  const follows = (token: TokenDocument): boolean => token.actor === actor || token.name === former;
  for (const scene of game.scenes) {
    const updates = tokensOfActor(scene, actor)
      .filter(follows)
      .map((token) => ({ _id: token.id, name: wargame.tokenName(token, actor) }));
    if (updates.length > 0) await writable(scene).updateEmbeddedDocuments("Token", updates);
  }
}

export function registerNames(): void {
  Hooks.on("preUpdateActor", (actor, changes) => {
    if (typeof changes.name !== "string" || changes.name === actor.name || !wargameOfActor(actor)) return;
    formerNames.set(actor, actor.name);
    if (!actor.isToken) foundry.utils.setProperty(changes, "prototypeToken.name", changes.name);
  });
  Hooks.on("updateActor", (actor, { name }, _options, user) => {
    const wargame = name && user === game.user.id && wargameOfActor(actor);
    if (wargame) inBackground(renameTokens(actor, wargame));
  });
  Hooks.on("updateToken", (token, { name }, _options, user) => {
    const { actor } = token;
    const isWholeUnit = actor && wargameOfActor(actor) && !wargameOfActor(actor)?.pieceOf;
    if (name && user === game.user.id && isWholeUnit && actor.name !== name)
      inBackground(writable(actor).update({ name }));
  });
}

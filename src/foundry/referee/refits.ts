// Repair, Rearm and Replace losses. They are checked against each unit's own situation, whatever scene is in view.
import { Log } from "../../rules/core/log";
import { impossible, type Refusal } from "../../rules/core/refusal";
import { named, type Named } from "../../rules/core/text";
import { combatOf, wargameOf, wargameOfActor } from "../base/wargame";
import { diff } from "../data/changes";
import { idOf } from "../data/documents";
import { battleOf, tokensOfActor } from "../data/muster";
import type { RecordBook } from "../data/record-book";
import type { RefitRequest } from "./protocol";
import { enter, newRecord } from "./records";
import { documentAt } from "./writing";

export function refitRefusal(actor: Actor, user: User): Refusal | null {
  if (!actor.testUserPermission(user, "OWNER")) return impossible(null, "refusal.notYourUnit");
  const scene = battleOf(actor);
  return scene ? impossible(null, "refusal.inBattle", { unit: actor.name, scene: scene.name }) : null;
}

/** A refit goes in the book of the scene where the unit last fought, so that Undo there meets it first. */
export function homeOf(actor: Actor): Scene | null {
  const scenes = game.scenes.filter((scene) => tokensOfActor(scene, actor).length > 0);
  const fought = scenes.filter((scene) => combatOf(scene, wargameOf(scene).id));
  const choices = fought.length > 0 ? fought : scenes;
  return choices.find((scene) => scene === canvas.scene) ?? choices.at(-1) ?? null;
}

function nameOf(actor: Actor, scene: Scene | null): Named {
  const tokens = scene ? tokensOfActor(scene, actor) : [];
  const hidden = tokens.length > 0 && tokens.every(({ _source }) => _source.hidden);
  return named({ id: actor.token?.id ?? idOf(actor), name: actor.token?.name ?? actor.name, hidden });
}

export async function takeRefit(
  book: RecordBook,
  { id, refit, actors: uuids }: RefitRequest,
  user: User,
): Promise<Refusal | null> {
  const actors = uuids.map(documentAt).filter((document) => document instanceof Actor);
  const refusal = actors.map((actor) => refitRefusal(actor, user)).find(Boolean);
  if (refusal) return refusal;
  const refits = actors.flatMap((actor) => {
    const state = wargameOfActor(actor)?.refit(actor, refit);
    return state ? { actor, changes: diff(actor.uuid, actor._source, { system: { state } }) } : [];
  });
  if (refits.length === 0) return impossible(null, "refusal.nothingToRefit");

  const log = new Log();
  log.card(`refit.${refit}`);
  for (const { actor } of refits) log.outcome(null, `refitted.${refit}`, { unit: nameOf(actor, book.scene) });
  const changes = refits.flatMap((each) => each.changes);
  await enter(book, {
    ...newRecord(book, id, idOf(user)),
    kind: "refit",
    order: { type: "refit", refit },
    events: log.events,
    changes,
  });
  return null;
}

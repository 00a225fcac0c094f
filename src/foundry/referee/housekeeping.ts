// Tokens come, go and get moved by hand. The referee then tidies up, so that no unit is stuck and no go is lost.
import { isFought } from "../../rules/core/phases";
import { equal } from "../../rules/core/plain";
import { inBackground } from "../base/system";
import { wargameOf, wargameOfActor } from "../base/wargame";
import { idOf } from "../data/documents";
import { RecordBook } from "../data/record-book";
import { isReferee } from "./election";
import { boardChanges } from "./orders";
import { followCommand } from "./ownership";
import { answer, catchUp, enqueue } from "./referee";
import { isBeingPlaced, writeChanges } from "./writing";

/** Writes back what reading the battle has put right: riders follow their carrier, and dangling links are dropped. */
async function tidy(scene: Scene): Promise<void> {
  const wargame = wargameOf(scene);
  if (wargame.sceneRefusal(scene)) return;
  await catchUp(new RecordBook(scene));
  const battle = wargame.read(scene, { all: true });
  await writeChanges(boardChanges(scene, wargame, battle, battle));
  if (!isFought(battle)) return;
  await followCommand(scene);
  // `resume` is recorded only if it moves the battle on. Wanting dice counts as that.
  const order = wargame.rules.parse({ type: "resume" });
  let isStalled = false;
  const d6 = (count: number): number[] => {
    isStalled = true;
    return Array.from({ length: count }, () => 1 + Math.floor(Math.random() * 6));
  };
  const { battle: next } = wargame.rules.resolve(battle, order, { d6 });
  if (isStalled || !equal(next.turn, battle.turn)) {
    await answer({ kind: "order", id: foundry.utils.randomID(), scene: idOf(scene), order }, game.user);
  }
}

const untidy = new Set<Scene>();

export function tidyLater(scene: Scene | null): void {
  if (!scene || !isReferee() || untidy.has(scene)) return;
  untidy.add(scene);
  const work = enqueue(async () => {
    untidy.delete(scene);
    if (game.scenes.has(idOf(scene))) await tidy(scene);
  });
  inBackground(work.finally(() => untidy.delete(scene)));
}

const isByHand = (token: TokenDocument): boolean => !isBeingPlaced(token) && wargameOfActor(token.actor) !== undefined;

export function registerHousekeeping(): void {
  Hooks.on("createToken", (token) => tidyLater(token.parent));
  Hooks.on("deleteToken", (token) => tidyLater(token.parent));
  Hooks.on("updateToken", (token, changes) => {
    if (["rotation", "disposition", "hidden"].some((field) => field in changes) && isByHand(token))
      tidyLater(token.parent);
  });
  // A drag with waypoints is several updates, and a write in between would cut it short.
  Hooks.on(
    "moveToken",
    (token, { pending }) => pending.waypoints.length === 0 && isByHand(token) && tidyLater(token.parent),
  );
  Hooks.on("deleteActor", (actor) =>
    game.scenes.filter((scene) => scene.tokens.some(({ actorId }) => actorId === actor.id)).forEach(tidyLater),
  );
  Hooks.on("deleteItem", ({ parent }) =>
    game.scenes
      .filter((scene) => scene.tokens.some(({ actor }) => parent !== null && actor === parent))
      .forEach(tidyLater),
  );
}

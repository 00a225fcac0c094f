import { notify } from "../base/notices";
import { flagOf, flags, writable } from "../data/documents";
import { battleOf } from "../data/muster";

export function registerActors(): void {
  // The hand edits noted on the original are no part of a duplicate's history.
  Hooks.on("preCreateActor", (actor) => {
    if (flagOf(actor, "edits")) writable(actor).updateSource(flags({ edits: "[]" }));
  });
  // Import Data replaces a whole actor, with its losses and its seat, behind the back of the battle's record.
  Hooks.on("preUpdateActor", (actor, _changes, options) => {
    const scene = options.recursive === false && battleOf(actor);
    if (scene) notify("warn", "habit.noImport", { unit: actor.name, scene: scene.name });
    return !scene;
  });
}

// A battle's record holds its tokens' places and its units' actors, so Foundry's forms must leave those as they are.
import type { TextKey } from "../../rules/core/text";
import { notify } from "../base/notices";
import { wargameOfActor } from "../base/wargame";
import { flagOf } from "../data/documents";
import { hasBattle } from "./battle";

const SCENE_MEASURES = ["width", "height", "padding", "grid.size", "grid.distance"];
const TOKEN_LINKS = ["actorId", "actorLink"];

/** A form submits all its fields, and the rest of them stand. */
function keep(paths: string[], source: object, changes: object, reason: TextKey): void {
  const { getProperty, setProperty } = foundry.utils;
  const changed = paths.filter((path) => ![undefined, getProperty(source, path)].includes(getProperty(changes, path)));
  for (const path of changed) setProperty(changes, path, getProperty(source, path));
  if (changed.length > 0) notify("warn", reason);
}

export function registerForms(): void {
  Hooks.on("preUpdateScene", (scene, changes) => {
    if (hasBattle(scene)) keep(SCENE_MEASURES, scene._source, changes, "habit.keepMeasures");
  });
  Hooks.on("preUpdateToken", (token, changes) => {
    // A copy that has just joined the battle is about to get its own actor.
    if (wargameOfActor(token.actor) && hasBattle(token.parent) && !flagOf(token, "copy"))
      keep(TOKEN_LINKS, token._source, changes, "habit.keepActor");
  });
}

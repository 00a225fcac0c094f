// The chunk of missions.
import type { WargameId } from "../../rules/core/force";
import type { Mission } from "../../rules/core/mission";
import { blankMission } from "../../rules/core/mission-edits";
import { at } from "../../rules/core/numbers";
import { say } from "../base/text";
import { randomSeed } from "./landscape";
import { MissionWindow, type Preparation } from "./mission-window";
import { outfitOf } from "./outfit";
import { usualSeating } from "./play";
import { catchUpWithActors } from "./readiness";

export { giveActorIds } from "./play";
export { allMissions, shippedMissions } from "./shelf";

/** Opens a copy of the mission to be prepared, unless the GM keeps another that has unsaved changes. */
export async function openMission(given: Mission, more: Partial<Omit<Preparation, "mission">> = {}): Promise<void> {
  const mission = structuredClone(given);
  catchUpWithActors(mission);
  const outfit = await outfitOf(mission.game);
  const { id } = MissionWindow.DEFAULT_OPTIONS;
  await foundry.applications.instances.get(id)?.close({ animate: false });
  if (foundry.applications.instances.has(id)) return;
  new MissionWindow(outfit, {
    mission,
    seating: usualSeating(mission, true),
    savedAs: null,
    isEditing: false,
    ...more,
  }).open();
}

/** On a generated map of the size that the game's last shipped mission has. */
export async function newMission(id: WargameId): Promise<void> {
  const { kit } = await outfitOf(id);
  const { width, height } = kit.rules.extent(at(kit.shipped, kit.shipped.length - 1).make(say).map);
  const map = kit.generate(at(kit.landscapes.kinds, 0).id, randomSeed(), width, height);
  await openMission(blankMission(kit.rules, id, map), { isEditing: true });
}

import {
  scenarioBattle,
  scenarioBriefing,
  scenarioForces,
  scenarioLabel,
  SCENARIOS,
  scenarioStart,
  type ScenarioId,
} from "../../../catalog/flames-of-war/scenarios";
import { named } from "../../../rules/core/text";
import { membersOf } from "../../../rules/flames-of-war/model/platoon";
import { say } from "../../base/text";
import type { ScenarioEntry, StartOptions } from "../../base/wargame";
import { create, writable } from "../../data/documents";
import { freshName } from "../../data/scenes";
import { paintPreview } from "../canvas/terrain-painter";
import { placeTeams } from "../data/deploying";
import { regionData } from "../data/regions";
import { createTable, Tabletop } from "../data/tabletop";

async function createScenario(id: ScenarioId, folder: Folder): Promise<{ scene: Scene; start: StartOptions }> {
  const battle = scenarioBattle(id);
  const scene = await createTable(freshName(say(scenarioLabel(id)), game.scenes), battle);
  const regions = battle.terrain.map((feature) => regionData(new Tabletop(scene), feature));
  await writable(scene).createEmbeddedDocuments("Region", regions);
  for (const { source, platoon } of scenarioForces(id)) {
    const actor = await create("Actor", { ...source, name: say(named(platoon)), folder: folder.id });
    await placeTeams(scene, actor, membersOf(platoon));
  }
  return { scene, start: scenarioStart(id) };
}

export const scenarioEntries: ScenarioEntry[] = (Object.keys(SCENARIOS) as ScenarioId[]).map((id) => ({
  id,
  name: scenarioLabel(id),
  description: scenarioBriefing(id),
  paint: (picture) => paintPreview(picture, scenarioBattle(id)),
  create: (folder) => createScenario(id, folder),
}));

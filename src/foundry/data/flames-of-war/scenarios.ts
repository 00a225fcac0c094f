import {
  SCENARIOS,
  scenarioBattle,
  scenarioBriefing,
  scenarioForces,
  scenarioLabel,
  scenarioStart,
  type ScenarioId,
} from "../../../catalog/flames-of-war/scenarios";
import { named } from "../../../rules/core/text";
import { membersOf } from "../../../rules/flames-of-war/model/platoon";
import { paintPreview } from "../../canvas/flames-of-war/terrain-painter";
import { say } from "../../text";
import type { ScenarioEntry } from "../../wargame";
import { create, writable } from "../documents";
import { freshName } from "../scenes";
import { placeTeams } from "./deploying";
import { regionData } from "./regions";
import { createTable, Tabletop } from "./tabletop";

async function createScenario(id: ScenarioId, folder: Folder): Promise<{ scene: Scene; start: object }> {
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

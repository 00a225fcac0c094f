import { MAPS } from "../../../catalog/battletech/maps";
import {
  scenarioBattle,
  SCENARIOS,
  scenarioStart,
  type Scenario,
  type ScenarioId,
} from "../../../catalog/battletech/scenarios";
import { STARTER_UNITS, starterLabel } from "../../../catalog/battletech/starters";
import { at } from "../../../rules/core/numbers";
import { phrase } from "../../../rules/core/text";
import type { UnitSource } from "../../../rules/battletech/model/unit";
import { say, t } from "../../base/text";
import type { ScenarioEntry, StartOptions } from "../../base/wargame";
import { writable } from "../../data/documents";
import { freshName } from "../../data/scenes";
import { paintPreview } from "../canvas/preview";
import { createUnit } from "../data/actors";
import { tokenFor } from "../data/deploying";
import { createMapScene } from "../data/scene-map";

async function createScenario(id: ScenarioId, folder: Folder): Promise<{ scene: Scene; start: StartOptions }> {
  const { units: deployments }: Scenario = SCENARIOS[id];
  const { map, units } = scenarioBattle(id);
  const scene = await createMapScene(freshName(t(`scenario.${id}.name`), game.scenes), map);
  const tokens: object[] = [];
  for (const [index, unit] of units.entries()) {
    const { starter } = at(deployments, index);
    const alike = deployments.flatMap((other, place) => (other.starter === starter ? place : []));
    const name = say(starterLabel(starter)) + (alike.length > 1 ? ` ${alike.indexOf(index) + 1}` : "");
    const source = STARTER_UNITS[starter]();
    const actor = await createUnit({ ...source, name, system: { ...source.system, state: unit.state } } as UnitSource, {
      linked: true,
      folder: folder.id,
    });
    tokens.push(await tokenFor(scene, actor, unit));
  }
  await writable(scene).createEmbeddedDocuments("Token", tokens, { keepId: true });
  return { scene, start: scenarioStart(id) };
}

export const scenarioEntries: ScenarioEntry[] = (Object.keys(SCENARIOS) as ScenarioId[]).map((id) => ({
  id,
  name: phrase(`scenario.${id}.name`),
  description: phrase(`scenario.${id}.description`),
  paint: (picture) => paintPreview(picture, MAPS[SCENARIOS[id].map](), scenarioBattle(id).units),
  create: (folder) => createScenario(id, folder),
}));

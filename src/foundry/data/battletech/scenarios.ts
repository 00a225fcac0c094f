import {
  SCENARIOS,
  scenarioBattle,
  scenarioStart,
  type Scenario,
  type ScenarioId,
} from "../../../catalog/battletech/scenarios";
import { STARTER_UNITS, starterLabel } from "../../../catalog/battletech/starters";
import { MAPS } from "../../../catalog/battletech/maps";
import type { Unit, UnitSource } from "../../../rules/battletech/model/unit";
import { at } from "../../../rules/core/numbers";
import { phrase } from "../../../rules/core/text";
import { paintPreview } from "../../canvas/battletech/preview";
import { say, t } from "../../text";
import { floorOf } from "../../version";
import type { ScenarioEntry } from "../../wargame";
import { DISPOSITIONS, writable } from "../documents";
import { freshName } from "../scenes";
import { createUnit } from "./actors";
import { rotationOf } from "./read";
import { createMapScene, HexGrid } from "./scene-map";

/** A unit to put on a scene. Its id becomes its token's, so that seats can name it. */
export async function deploy(
  scene: Scene,
  actor: Actor,
  { id, side, hex, facing }: Pick<Unit, "id" | "side" | "hex" | "facing">,
): Promise<object> {
  const center = new HexGrid(scene).center(hex);
  const token = await actor.getTokenDocument();
  const [x, y] = [center.x - scene.grid.sizeX / 2, center.y - scene.grid.sizeY / 2].map(Math.round);
  const pose = { x, y, rotation: rotationOf(facing), ...floorOf(scene) };
  return { ...token.toObject(), ...pose, _id: id, disposition: DISPOSITIONS[side] };
}

async function createScenario(id: ScenarioId, folder: Folder): Promise<{ scene: Scene; start: object }> {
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
    tokens.push(await deploy(scene, actor, unit));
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

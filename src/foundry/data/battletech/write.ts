import type { Battle } from "../../../rules/battletech/model/battle";
import { isCarrier, type Unit } from "../../../rules/battletech/model/unit";
import type { DocumentValues } from "../../wargame";
import { flags } from "../documents";
import { spotsOf, type Spot } from "./layout";
import { rotationOf } from "./read";
import { HexGrid } from "./scene-map";

function poseOf(token: TokenDocument, grid: HexGrid, unit: Unit, { x, y, size, sort }: Spot): object {
  const center = grid.center(unit.hex);
  const half = token.getCenterPoint({ x: 0, y: 0, width: size, height: size });
  return {
    x: Math.round(center.x + x * grid.size - half.x),
    y: Math.round(center.y + y * grid.size - half.y),
    width: size,
    height: size,
    sort,
    ...(isCarrier(unit) ? { rotation: rotationOf(unit.facing) } : {}),
  };
}

/** Of the tokens that share one linked actor, the one whose state an order changed speaks for it. */
export function writeBattle(scene: Scene, before: Battle, after: Battle): DocumentValues[] {
  const grid = new HexGrid(scene);
  const states = new Map<Actor, Unit["state"]>();
  const tokens: DocumentValues[] = [];
  for (const [unit, spot] of spotsOf(after)) {
    const token = scene.tokens.get(unit.id);
    if (!token?.actor) continue;
    const earlier = before.units.find(({ id }) => id === unit.id);
    if (!states.has(token.actor) || JSON.stringify(earlier?.state) !== JSON.stringify(unit.state))
      states.set(token.actor, unit.state);
    tokens.push({ document: token, values: poseOf(token, grid, unit, spot) });
  }
  return [
    ...[...states].map(([document, state]) => ({ document, values: { system: { state } } })),
    ...tokens,
    { document: scene, values: flags({ buildingDamage: after.buildingDamage }) },
  ];
}

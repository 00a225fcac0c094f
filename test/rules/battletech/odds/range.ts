import { design, type Loadout } from "../../../../src/catalog/battletech/design";
import { STARTER_UNITS, type StarterId } from "../../../../src/catalog/battletech/starters";
import { isRefusal } from "../../../../src/rules/core/refusal";
import { declareShots, type DeclaredShot } from "../../../../src/rules/battletech/attacks/declaration";
import { maxRate, weaponsOf } from "../../../../src/rules/battletech/attacks/weapons";
import { buildMap, CLEAR, terrain, type Terrain } from "../../../../src/rules/battletech/map/terrain";
import type { Battle } from "../../../../src/rules/battletech/model/battle";
import { noBattle } from "../../../../src/rules/battletech/model/turn";
import { placeUnit, type Troops, type Unit, type UnitSource } from "../../../../src/rules/battletech/model/unit";
import { orderOf, type OrderOf } from "../../../../src/rules/battletech/orders";

export const mechWith = (...gear: NonNullable<Loadout["RT"]>) => design("mech", {}, { RT: gear })("Gunner");
export const suits = (troopers: number, armor: number, loadout: Loadout = {}) =>
  design("point", { troopers, armor }, loadout)("Suits");

const LAKE = terrain({ water: 2 });

type Source = UnitSource | StarterId;

export interface Range {
  battle: Battle;
  attacker: Unit;
  target: Troops;
  order: OrderOf<"fire">;
  shots: DeclaredShot[];
}

/** The attacker fires everything, at its highest rate, at a target so many hexes due south. */
export function range(
  from: Source,
  to: Source,
  hexes: number,
  {
    ground = CLEAR as Terrain,
    atBuilding = false,
    flooded = false,
    prepare = (_battle: Battle): unknown => _battle,
  } = {},
): Range {
  const source = (unit: Source) => (typeof unit === "string" ? STARTER_UNITS[unit]() : unit);
  const attacker = placeUnit(source(from), { id: "a", side: "friendly", hex: { column: 2, row: 1 }, facing: 3 });
  const target = placeUnit(source(to), { id: "t", side: "hostile", hex: { column: 2, row: 1 + hexes }, facing: 0 });
  const map = buildMap(3, 20, ({ row }) => (flooded ? LAKE : row === target.hex.row ? ground : CLEAR));
  const battle: Battle = { map, buildingDamage: [], units: [attacker, target], turn: noBattle() };
  prepare(battle);
  const aimAt = atBuilding ? target.hex : target.id;
  const all = weaponsOf(attacker).map((weapon) => ({ weapon: weapon.id, target: aimAt, rate: maxRate(weapon) }));
  const order = orderOf({ type: "fire", unit: attacker.id, shots: all });
  const shots = declareShots(battle, attacker, order);
  if (isRefusal(shots)) throw new Error(shots.reason.key);
  return { battle, attacker, target: target as Troops, order, shots };
}

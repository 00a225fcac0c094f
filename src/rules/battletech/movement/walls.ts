import { modifier, type Modifier } from "../../core/modifiers";
import { stepValue, type Steps } from "../../core/numbers";
import { named, phrase } from "../../core/text";
import type { Context } from "../context";
import { checkWreck, damageUnit } from "../damage/apply";
import { damageBuilding } from "../damage/buildings";
import { scrapeRiders } from "../damage/dropping";
import { damageTroops } from "../damage/troops";
import { rollMotive } from "../damage/vehicle";
import type { Hex } from "../map/hex";
import { terrainAt, type Building, type BuildingType } from "../map/terrain";
import { rollPiloting } from "../mobility/piloting";
import { ledgerOf } from "../model/battle";
import type { Carrier, Troops } from "../model/unit";
import { buildingAround } from "../sight/height";
import { isOnField } from "../units/condition";

/** BT-B1. */
const WALL: Record<BuildingType, number> = { light: 0, medium: 1, heavy: 2, hardened: 5 };

/** BT-B2 and BT-H1 share these steps of hexes moved. */
export const HEXES_MOVED: Steps = [
  [3, 1],
  [5, 2],
  [7, 3],
  [10, 4],
  [18, 5],
  [25, 6],
];

function wallModifiers({ type }: Building, hexes: number): Modifier[] {
  return [
    modifier("BT-B1", `building.${type}`, WALL[type]),
    modifier("BT-B2", "modifier.hexesMoved", stepValue(HEXES_MOVED, hexes), { hexes }),
  ];
}

const wallDamage = ({ cf }: Building): number => Math.ceil(cf / 10);

/** BT-B2, and BA-T16 on the way in. A skid goes through the wall with no roll, and has its own motive damage. */
export function breakWall(context: Context, unit: Carrier, hex: Hex, how: "entering" | "leaving" | "skidding"): void {
  const { building } = terrainAt(context.battle, hex);
  if (!building) return;
  const { hexes, backing } = ledgerOf(context.battle, unit);
  const side = backing ? "rear" : "front";
  const failed =
    how !== "skidding" && !rollPiloting(context, unit, "BT-B2", "cause.wall", wallModifiers(building, hexes));
  if (failed || how === "skidding") damageUnit(context, unit, [wallDamage(building)], { side, direct: true });
  if (failed && unit.type === "vehicle" && isOnField(unit)) {
    rollMotive(context, unit, side);
    checkWreck(context, unit);
  }
  damageBuilding(context, hex, Math.ceil(unit.tons / 10));
  if (how !== "leaving") scrapeRiders(context, unit, how === "skidding");
}

/** BA-M6: troops that have jumped in below the roof aim for a window. They do the building no harm. */
export function jumpThroughWindow(context: Context, unit: Troops): void {
  const building = buildingAround(context.battle, unit);
  if (!building) return;
  const { hexes } = ledgerOf(context.battle, unit);
  const modifiers = [modifier("BA-M6", "field.antiMech", unit.antiMech), ...wallModifiers(building, hexes)];
  const text = phrase("test.jumpIntoBuilding", { unit: named(unit) });
  if (!context.test({ rule: "BA-M6", text, modifiers }).passed) damageTroops(context, unit, [wallDamage(building)]);
}

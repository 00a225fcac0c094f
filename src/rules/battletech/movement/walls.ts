import { modifier } from "../../core/modifiers";
import { stepValue, type Steps } from "../../core/numbers";
import type { Context } from "../context";
import { damageUnit } from "../damage/apply";
import { damageBuilding } from "../damage/buildings";
import { scrapeRiders } from "../damage/dropping";
import type { Hex } from "../map/hex";
import { terrainAt, type BuildingType } from "../map/terrain";
import { rollPiloting } from "../mobility/piloting";
import { ledgerOf } from "../model/battle";
import type { Carrier } from "../model/unit";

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

/** BT-B2, and BA-T16 on the way in. A skid goes through the wall with no roll to soften it. */
export function breakWall(context: Context, unit: Carrier, hex: Hex, how: "entering" | "leaving" | "skidding"): void {
  const { building } = terrainAt(context.battle, hex);
  if (!building) return;
  const { hexes, backing } = ledgerOf(context.battle, unit);
  const modifiers = [
    modifier("BT-B1", `building.${building.type}`, WALL[building.type]),
    modifier("BT-B2", "modifier.hexesMoved", stepValue(HEXES_MOVED, hexes), { hexes }),
  ];
  if (how === "skidding" || !rollPiloting(context, unit, "BT-B2", "cause.wall", modifiers)) {
    damageUnit(context, unit, [Math.ceil(building.cf / 10)], { side: backing ? "rear" : "front", direct: true });
  }
  damageBuilding(context, hex, Math.ceil(unit.tons / 10));
  if (how !== "leaving") scrapeRiders(context, unit, how === "skidding");
}

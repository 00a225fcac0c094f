import { refuse, type Refusal } from "../../core/refusal";
import { named } from "../../core/text";
import { isTroops } from "../kinds";
import { isPaved, terrainAt } from "../map/terrain";
import { jetsUnderWater, speedOf } from "../mobility/speed";
import { ledgerOf, type Battle } from "../model/battle";
import type { Gait } from "../model/move-ledger";
import type { MoveMode } from "../model/requests";
import type { Unit } from "../model/unit";
import { buildingAround, depthOf, isAirborne, isSubmerged, positionOf } from "../sight/height";
import { isProne, isVtol } from "../units/condition";
import { riderOf } from "../units/seats";
import { burdens } from "../units/suit";

/** The modes that a unit has at all. */
export function modesOf(battle: Battle, unit: Unit): MoveMode[] {
  const speed = speedOf(battle, unit);
  return ["ground", ...(["jump", "fly", "swim"] as const).filter((mode) => speed[mode] > 0)];
}

const modeOf = (gait: Gait): MoveMode | null =>
  gait === "still" ? null : gait === "walk" || gait === "run" ? "ground" : gait;

function jumpRefusal(battle: Battle, unit: Unit): Refusal | null {
  const [burden] = burdens(unit);
  if (burden) return refuse("BA-M6", "refusal.burdened", { what: named(burden) });
  if (isProne(unit)) return refuse("BT-M5", "refusal.standFirst");
  if (isSubmerged(battle, unit)) return refuse("BT-M5", "refusal.jumpUnderWater");
  return unit.type === "vehicle" && riderOf(battle, unit) ? refuse("BA-T2", "refusal.ridersGroundJump") : null;
}

/** Why a unit cannot go on in this mode, wherever it wants to go. */
export function modeRefusal(battle: Battle, unit: Unit, mode: MoveMode): Refusal | null {
  const ledger = ledgerOf(battle, unit);
  if (mode !== "ground" && speedOf(battle, unit)[mode] === 0) {
    const isDoused = mode === "jump" && unit.type === "mech" && jetsUnderWater(battle, unit) > 0;
    return isDoused ? refuse("BT-M5", "refusal.jetsUnderWater") : refuse("BT-M1", `refusal.noMode.${mode}`);
  }
  if (ledger.halted) return refuse("BT-M1", "refusal.moveSpent", { unit: named(unit) });
  if ((modeOf(ledger.gait) ?? mode) !== mode) return refuse("BT-M1", "refusal.oneMode");
  if (mode !== "fly" && isTroops(unit) && isAirborne(battle, unit)) return refuse("BT-M1", "refusal.landFirst");
  if (mode === "jump") return jumpRefusal(battle, unit);
  if (mode === "swim") return depthOf(battle, unit) > 0 ? null : refuse("BA-M5", "refusal.umuOnLand");
  if (mode === "fly") return buildingAround(battle, unit) ? refuse("BT-M2", "refusal.flyIndoors") : null;
  const grounded = isVtol(unit) && riderOf(battle, unit);
  return grounded ? refuse("BA-T2", "refusal.ridersGround", { carrier: named(unit) }) : null;
}

export interface Allowance {
  gait: Exclude<Gait, "still">;
  /** MP still to spend. */
  mp: number;
}

/** The gaits still open in a mode, gentlest first. A walk that goes too far becomes a run (BT-M1). */
export function allowances(battle: Battle, unit: Unit, mode: MoveMode): Allowance[] {
  const [speed, ledger] = [speedOf(battle, unit), ledgerOf(battle, unit)];
  const gaits: Allowance["gait"][] = mode === "ground" ? [] : [mode];
  if (mode === "ground" && ledger.gait !== "run") gaits.push("walk");
  if (mode === "ground" && !ledger.mustWalk && (speed.run > speed.walk || ledger.gait === "run")) gaits.push("run");
  return gaits.map((gait) => ({ gait, mp: Math.max(0, speed[gait] - ledger.mp) }));
}

/** BT-M2: the 1 MP more that a ground vehicle has in this gait, for as long as its whole move is on the road. */
export function roadBonus(battle: Battle, unit: Unit, gait: Allowance["gait"]): number {
  if (unit.type !== "vehicle" || isVtol(unit)) return 0;
  const { offRoad, mp } = ledgerOf(battle, unit);
  if (offRoad || !isPaved(terrainAt(battle, unit.hex), positionOf(battle, unit).elevation)) return 0;
  const speed = speedOf(battle, unit);
  return speed.walk > 0 && mp <= speed[gait] ? 1 : 0;
}

/** BT-M4. A platoon with no MP may also move one hex, if it does not attack (BT-I1). */
export function hasMinimumMove(battle: Battle, unit: Unit): boolean {
  return ledgerOf(battle, unit).mp === 0 && (speedOf(battle, unit).walk >= 1 || unit.type === "infantry");
}

import { modifier, type Modifier } from "../../core/modifiers";
import { at, stepValue, type Steps } from "../../core/numbers";
import { placeName } from "../anatomy/gauges";
import { armHolding, isPropped, partHits } from "../anatomy/mech";
import { hasFault } from "../anatomy/vehicle";
import { byKind, isCarrier, isTroops } from "../kinds";
import { distance } from "../map/hex";
import { terrainAt } from "../map/terrain";
import { ledgerOf, type Battle } from "../model/battle";
import type { VehicleLocation, Weapon } from "../model/gear";
import type { Gait } from "../model/move-ledger";
import type { Mech, Point, Unit, Vehicle } from "../model/unit";
import { HEXES_MOVED } from "../movement/walls";
import { isAirborne } from "../sight/height";
import { isImmobile, isProne } from "../units/condition";
import { countWorking } from "../units/gear";

export type Bracket = "short" | "medium" | "long";

const GAIT_MODIFIERS: Partial<Record<Gait, number>> = { walk: 1, run: 2, jump: 3 };

/** BT-H1. Infantry pays nothing for its own movement (BA-A4). */
export function attackerMovement(battle: Battle, unit: Unit): Modifier[] {
  if (isTroops(unit)) return [];
  const { gait, skidded } = ledgerOf(battle, unit);
  return [
    modifier("BT-H1", "modifier.ownMovement", GAIT_MODIFIERS[gait] ?? 0, { gait: { key: `gait.${gait}` } }),
    modifier("BT-S3", "modifier.ownSkid", skidded ? 1 : 0),
  ];
}

/** BT-H1. A unit that has just dismounted has its own, empty ledger (BA-T25). */
export function targetMovement(battle: Battle, target: Unit): Modifier[] {
  const { hexes, gait, skidded } = ledgerOf(battle, target);
  const airborne = isAirborne(battle, target);
  return [
    modifier("BT-H1", "modifier.targetMoved", stepValue(HEXES_MOVED, hexes), { hexes }),
    modifier(
      "BT-H1",
      airborne ? "modifier.targetAirborne" : "modifier.targetJumped",
      airborne || gait === "jump" ? 1 : 0,
    ),
    modifier("BT-S3", "modifier.targetSkid", skidded ? 2 : 0),
  ];
}

export function targetWoods(battle: Battle, target: Unit): Modifier {
  return modifier(
    "BT-H1",
    "modifier.targetWoods",
    isAirborne(battle, target) ? 0 : terrainAt(battle, target.hex).woods,
  );
}

export function targetPosture(attacker: Unit, target: Unit): Modifier[] {
  return [
    modifier("BT-H1", "modifier.targetProne", !isProne(target) ? 0 : distance(attacker.hex, target.hex) <= 1 ? -2 : 1),
    modifier("BT-H1", "modifier.targetImmobile", isImmobile(target) ? -4 : 0),
  ];
}

/** BT-B5: +1 for the target's hex, and +1 for each hex and each floor on the way. */
export function indoorModifier(hexes: number, floors: number): Modifier {
  return modifier("BT-B5", "modifier.indoors", Math.max(1, hexes) + Math.abs(floors));
}

/** BA-D1. */
export function suitBonus(battle: Battle, attacker: Unit, target: Unit): Modifier {
  const applies = target.type === "point" && (isCarrier(attacker) || !battle.turn.switches.infantryIgnoresSuitBonus);
  return modifier("BA-D1", "modifier.targetSuit", applies ? 1 : 0);
}

const BASIC_STEALTH = { short: 0, medium: 1, long: 2 };
const STEALTH: Partial<Record<Point["armorType"], Record<Bracket, number>>> = {
  basicStealth: BASIC_STEALTH,
  prototypeStealth: BASIC_STEALTH,
  standardStealth: { short: 1, medium: 1, long: 2 },
  improvedStealth: { short: 1, medium: 2, long: 3 },
};

/** BT-H2. */
export function concealment(battle: Battle, attacker: Unit, target: Unit, bracket: Bracket): Modifier[] {
  if (target.type !== "point") return [];
  const moved = Math.min(3, ledgerOf(battle, target).hexes);
  if (target.armorType === "mimetic") return [modifier("BT-H2", "armorType.mimetic", 3 - moved)];
  const stealth = attacker.type === "infantry" ? 0 : (STEALTH[target.armorType]?.[bracket] ?? 0);
  return [
    modifier("BT-H2", `armorType.${target.armorType}`, stealth),
    modifier("BT-H2", "effect.camo", countWorking(target, "camo") > 0 ? at([2, 1, 0, 0], moved) : 0),
  ];
}

/** BT-D6. */
export const HEAT_TO_HIT: Steps = [
  [8, 1],
  [13, 2],
  [17, 3],
  [24, 4],
];

function armDamage(mech: Mech, arm: "LA" | "RA"): Modifier {
  const actuators = partHits(mech, "upperArm", arm) + partHits(mech, "lowerArm", arm);
  const value = partHits(mech, "shoulder", arm) > 0 ? 4 : actuators;
  return modifier("BT-D4", "modifier.damageTo", value, { place: placeName(mech, arm) });
}

function mechGunnery(mech: Mech, weapon: Weapon): Modifier[] {
  const terms = [
    modifier("BT-M7", "modifier.ownProne", isPropped(mech) ? 2 : 0),
    modifier("BT-D6", "field.heat", stepValue(HEAT_TO_HIT, mech.state.heat)),
    modifier("BT-H1", "field.fireControl", mech.fireControl),
  ];
  if (mech.state.slotsHit.length === 0) return terms;
  const arm = armHolding(weapon);
  const sensors = modifier("BT-D4", "part.sensors", partHits(mech, "sensors") > 0 ? 2 : 0);
  return arm ? [...terms, sensors, armDamage(mech, arm)] : [...terms, sensors];
}

function vehicleGunnery(vehicle: Vehicle, weapon: Weapon, battle: Battle): Modifier[] {
  const unsteady = vehicle.state.stabilizersHit.includes(weapon.location as VehicleLocation);
  const faults = (["commander", "coPilot", "flightStabilizer"] as const).filter((fault) => hasFault(vehicle, fault));
  return [
    modifier("BT-H1", "field.fireControl", vehicle.fireControl),
    modifier("BT-V3", "part.sensors", vehicle.state.sensorHits),
    modifier(
      "BT-V3",
      "vehicleCritical.stabilizer",
      unsteady ? (GAIT_MODIFIERS[ledgerOf(battle, vehicle).gait] ?? 0) : 0,
    ),
    ...faults.map((fault) => modifier("BT-V3", `fault.${fault}`, 1)),
  ];
}

/** What the attacker's own condition adds to one weapon. */
export const attackerCondition = byKind<Unit, [weapon: Weapon, battle: Battle], Modifier[]>({
  mech: mechGunnery,
  vehicle: vehicleGunnery,
  point: () => [],
  infantry: () => [],
});

export function playerModifier(value: number): Modifier {
  return modifier(null, "modifier.byHand", value);
}

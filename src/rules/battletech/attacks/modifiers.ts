// Terms of a target number. A function that takes `terms` adds its own to them and returns them, leaving out zeros:
// the bot asks for thousands of numbers a turn.
import { modifier, type Modifier } from "../../core/modifiers";
import { stepValue, type Steps } from "../../core/numbers";
import type { RuleId } from "../../core/refusal";
import type { TextKey } from "../../core/text";
import { placeName } from "../anatomy/gauges";
import { armHolding, isPropped, partHits, sensorHits } from "../anatomy/mech";
import { hasFault } from "../anatomy/vehicle";
import type { Bracket } from "../gear/family";
import { byKind, isCarrier, isTroops } from "../kinds";
import { distance } from "../map/hex";
import { smokeAt, terrainAt } from "../map/terrain";
import { ledgerOf, type Battle } from "../model/battle";
import type { VehicleLocation, Weapon } from "../model/gear";
import type { Gait } from "../model/move-ledger";
import type { Carrier, Mech, Point, Unit, Vehicle } from "../model/unit";
import { HEXES_MOVED } from "../movement/walls";
import { altitudeOf, heightOf, isAirborne } from "../sight/height";
import { isImmobile, isProne, isVtol } from "../units/condition";
import { countWorking } from "../units/gear";

const GAIT_MODIFIERS: Partial<Record<Gait, number>> = { walk: 1, run: 2, jump: 3 };

export function addTerm(terms: Modifier[], rule: RuleId, key: TextKey, value: number): void {
  if (value !== 0) terms.push(modifier(rule, key, value));
}

/** BT-H1. Infantry pays nothing for its own movement (BA-A4). */
export function attackerMovement(battle: Battle, unit: Unit, terms: Modifier[] = []): Modifier[] {
  if (isTroops(unit)) return terms;
  const { gait, skidded } = ledgerOf(battle, unit);
  const value = GAIT_MODIFIERS[gait];
  if (value) terms.push(modifier("BT-H1", "modifier.ownMovement", value, { gait: { key: `gait.${gait}` } }));
  addTerm(terms, "BT-S3", "modifier.ownSkid", skidded ? 1 : 0);
  return terms;
}

/** BT-H1. A unit that has just dismounted has its own, empty ledger (BA-T25). */
export function targetMovement(battle: Battle, target: Unit, terms: Modifier[] = []): Modifier[] {
  const { hexes, gait, skidded } = ledgerOf(battle, target);
  if (hexes > 0) terms.push(modifier("BT-H1", "modifier.targetMoved", stepValue(HEXES_MOVED, hexes), { hexes }));
  if (isAirborne(battle, target)) addTerm(terms, "BT-H1", "modifier.targetAirborne", 1);
  else if (gait === "fly" || (gait !== "still" && isVtol(target))) addTerm(terms, "BT-H1", "modifier.targetFlew", 1);
  else if (gait === "jump") addTerm(terms, "BT-H1", "modifier.targetJumped", 1);
  addTerm(terms, "BT-S3", "modifier.targetSkid", skidded ? 2 : 0);
  return terms;
}

/** BT-L1: woods and smoke are 2 levels high. */
const standsAboveWoods = (battle: Battle, unit: Unit): boolean =>
  altitudeOf(battle, unit) + heightOf(unit) > terrainAt(battle, unit.hex).level + 2;

export function targetWoods(battle: Battle, target: Unit): Modifier {
  const [{ woods }, smoke] = [terrainAt(battle, target.hex), smokeAt(battle, target.hex)];
  const value = woods + smoke > 0 && standsAboveWoods(battle, target) ? 0 : woods + smoke;
  if (smoke === 0) return modifier("BT-H1", "modifier.targetWoods", value);
  return modifier("BT-R6", woods > 0 ? "ground.inWoodsAndSmoke" : "ground.inSmoke", value);
}

export function targetPosture(attacker: Unit, target: Unit, terms: Modifier[] = []): Modifier[] {
  if (isProne(target))
    addTerm(terms, "BT-H1", "modifier.targetProne", distance(attacker.hex, target.hex) <= 1 ? -2 : 1);
  addTerm(terms, "BT-H1", "modifier.targetImmobile", isImmobile(target) ? -4 : 0);
  return terms;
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
export function concealment(
  battle: Battle,
  attacker: Unit,
  target: Unit,
  bracket: Bracket,
  terms: Modifier[] = [],
): Modifier[] {
  if (target.type !== "point") return terms;
  const moved = Math.min(3, ledgerOf(battle, target).hexes);
  if (target.armorType === "mimetic") {
    addTerm(terms, "BT-H2", "armorType.mimetic", 3 - moved);
    return terms;
  }
  const stealth = STEALTH[target.armorType];
  if (stealth && attacker.type !== "infantry")
    addTerm(terms, "BT-H2", `armorType.${target.armorType}`, stealth[bracket]);
  if (countWorking(target, "camo") > 0) addTerm(terms, "BT-H2", "effect.camo", Math.max(0, 2 - moved));
  return terms;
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

function mechGunnery(mech: Mech, weapon: Weapon, _battle: Battle, terms: Modifier[]): void {
  const { heat, slotsHit } = mech.state;
  addTerm(terms, "BT-H1", "field.fireControl", mech.fireControl);
  addTerm(terms, "BT-M7", "modifier.ownProne", isPropped(mech) ? 2 : 0);
  if (heat > 0) addTerm(terms, "BT-D6", "field.heat", stepValue(HEAT_TO_HIT, heat));
  if (slotsHit.length === 0) return;
  addTerm(terms, "BT-D4", "part.sensors", sensorHits(mech) > 0 ? 2 : 0);
  const arm = armHolding(weapon);
  if (arm) terms.push(armDamage(mech, arm));
}

const SPOILS_AIM = ["commander", "coPilot", "flightStabilizer"] as const;

function vehicleGunnery(vehicle: Vehicle, weapon: Weapon, battle: Battle, terms: Modifier[]): void {
  addTerm(terms, "BT-H1", "field.fireControl", vehicle.fireControl);
  addTerm(terms, "BT-V3", "part.sensors", vehicle.state.sensorHits);
  if (vehicle.state.stabilizersHit.includes(weapon.location as VehicleLocation)) {
    addTerm(terms, "BT-V3", "vehicleCritical.stabilizer", GAIT_MODIFIERS[ledgerOf(battle, vehicle).gait] ?? 0);
  }
  for (const fault of SPOILS_AIM) if (hasFault(vehicle, fault)) addTerm(terms, "BT-V3", `fault.${fault}`, 1);
}

/** What the attacker's own condition adds to one weapon. */
export const attackerCondition = byKind<Carrier, [weapon: Weapon, battle: Battle, terms: Modifier[]], unknown>({
  mech: mechGunnery,
  vehicle: vehicleGunnery,
});

export function playerModifier(value: number): Modifier {
  return modifier(null, "modifier.byHand", value);
}

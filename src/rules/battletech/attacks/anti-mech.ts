import { modifier, type Modifier } from "../../core/modifiers";
import { at, stepValue, sum, type Steps } from "../../core/numbers";
import { impossible, refuse, type Refusal } from "../../core/refusal";
import { named, phrase } from "../../core/text";
import { isArm } from "../anatomy/mech";
import { damageUnit } from "../damage/apply";
import { throwOff } from "../damage/dropping";
import { darknessTerms } from "../field/light";
import { gearDamage } from "../gear";
import { isEncumbered } from "../gear/platoon-gear";
import { isCarrier, isTroops } from "../kinds";
import { sameHex } from "../map/hex";
import { ledgerOf, openLedger, sameUnit, type Battle } from "../model/battle";
import type { Weapon } from "../model/gear";
import type { Carrier, Point, Troops } from "../model/unit";
import { altitudeOf, depthOf, isAirborne } from "../sight/height";
import { isMechanizedPlatoon, isOnField, liveTroopers } from "../units/condition";
import { countWorking, equipmentWith, isWorking, mountedWeapons } from "../units/gear";
import { inGroups } from "../units/groups";
import { isSwarming, riderOf, swarmerOf } from "../units/seats";
import { burdens, canLegAttack, canSwarm } from "../units/suit";
import { clusterHits } from "./cluster";
import { targetMovement, targetPosture, targetWoods } from "./modifiers";
import { smallArmsDamage } from "./small-arms";
import type { Pairing, StrikeRule } from "./strike-rule";
import { targetRefusal } from "./targets";

/** BT-X1: the table's row, counted in suits. */
const PLATOON_ROWS: Steps = [
  [5, 1],
  [10, 2],
  [16, 3],
  [22, 4],
];
const BY_ROW = { legAttack: [7, 7, 5, 2, 0], swarm: [5, 5, 5, 5, 2] };

/** BT-X5: the attackers that a platoon counts as. */
const PLATOON_ATTACKERS: Steps = [
  [16, 1],
  [18, 2],
  [21, 3],
  [24, 4],
  [28, 5],
];

const rowOf = (unit: Troops): number =>
  unit.type === "point" ? Math.min(4, liveTroopers(unit)) : stepValue(PLATOON_ROWS, liveTroopers(unit));

/** BT-X5. */
function riderAdvantage(riders: Troops | undefined, attackers: Troops): number {
  const count =
    attackers.type === "point" ? liveTroopers(attackers) : stepValue(PLATOON_ATTACKERS, liveTroopers(attackers));
  return riders ? Math.max(0, liveTroopers(riders) - count + 2) : 0;
}

function toHit(battle: Battle, attacker: Troops, target: Carrier, kind: keyof typeof BY_ROW): Modifier[] {
  const swarming = kind === "swarm";
  return [
    modifier("BT-X1", "field.antiMech", attacker.antiMech),
    modifier("BT-X1", "modifier.troopers", at(BY_ROW[kind], rowOf(attacker)), { troopers: liveTroopers(attacker) }),
    ...targetMovement(battle, target),
    targetWoods(battle, target),
    ...targetPosture(attacker, target),
    ...darknessTerms(battle, { hex: target.hex, unit: target }, "physical"),
    modifier("BT-X1", "field.industrial", target.type === "mech" && target.industrial ? -1 : 0),
    modifier("BT-G9", "effect.tracks", !swarming && equipmentWith(target, "tracks").length > 0 ? -2 : 0),
    modifier("BT-X1", "modifier.vehicle", swarming && target.type === "vehicle" ? -2 : 0),
    modifier("BT-X1", "modifier.magneticClaws", swarming && countWorking(attacker, "magneticClaw") > 0 ? -1 : 0),
  ];
}

/** BT-X5: mounting a friend who is being swarmed. */
export function mountUnderSwarmModifiers(battle: Battle, unit: Troops, carrier: Carrier, swarmer: Troops): Modifier[] {
  return [
    ...toHit(battle, unit, carrier, "swarm"),
    modifier("BT-X5", "modifier.riders", -riderAdvantage(unit, swarmer)),
  ];
}

/** BA-A9: who may. */
function abilityRefusal(attacker: Troops, kind: keyof typeof BY_ROW): Refusal | null {
  if (attacker.type === "infantry") {
    if (isMechanizedPlatoon(attacker)) return refuse("BT-X1", "refusal.mechanizedPlatoon");
    if (isEncumbered(attacker)) return refuse("BT-G3", "gearRule.encumbered");
    return rowOf(attacker) < (kind === "swarm" ? 3 : 1) ? refuse("BT-X1", "refusal.tooFewTroopers") : null;
  }
  if (!canLegAttack(attacker)) return refuse("BA-A9", "refusal.noAntiMech");
  if (kind === "swarm" && !canSwarm(attacker)) return refuse("BA-A9", "refusal.umuSwarm");
  const [burden] = burdens(attacker);
  return burden ? refuse("BA-M6", "refusal.burdened", { what: named(burden) }) : null;
}

function reachRefusals({ battle, view, attacker, target }: Pairing): (Refusal | null | false)[] {
  const together = sameHex(attacker.hex, target.hex) && altitudeOf(view, attacker) === altitudeOf(view, target);
  const hasSprung = attacker.type === "point" && attacker.jumpMP === 0 && ledgerOf(battle, attacker).gait === "jump";
  return [
    targetRefusal(view, attacker, target, sameUnit(battle, target)),
    hasSprung && refuse("BA-A9", "refusal.sprung"),
    (!together || isAirborne(view, target)) && refuse("BT-X1", "refusal.notInTargetHex"),
  ];
}

/** BT-X2. */
export const legAttack: StrikeRule = (pairing) => {
  const { battle, view, attacker, target, byHand } = pairing;
  if (!isTroops(attacker) || target.type !== "mech" || isSwarming(attacker)) return null;
  const modifiers = [...toHit(view, attacker, target, "legAttack"), byHand];
  const dryLand = attacker.type === "point" && attacker.umuMP > 0 && depthOf(view, target) === 0;
  const damage = gearDamage({ attacker, by: "legAttack" }, 4);
  return {
    rolls: [modifiers],
    refusals: [
      abilityRefusal(attacker, "legAttack"),
      ...reachRefusals(pairing),
      dryLand && refuse("BA-A9", "refusal.umuLegAttack"),
      ledgerOf(battle, target).legAttacked && refuse("BT-X1", "refusal.oneLegAttack"),
    ],
    run(context) {
      openLedger(battle, target).legAttacked = true;
      const text = phrase("test.strike", { kind: phrase("strike.legAttack"), target: named(target) });
      if (!context.test({ rule: "BT-X2", text, modifiers, purpose: "toHit" }).passed) return;
      damageUnit(context, sameUnit(battle, target), [damage], { side: "front", table: "kick", extraCritical: true });
    },
  };
};

/** BT-X3. */
export const swarm: StrikeRule = (pairing) => {
  const { battle, view, attacker, target, byHand } = pairing;
  if (!isTroops(attacker) || !isCarrier(target) || isSwarming(attacker)) return null;
  const riders = modifier("BT-X5", "modifier.riders", riderAdvantage(riderOf(view, target), attacker));
  const modifiers = [...toHit(view, attacker, target, "swarm"), riders, byHand];
  const data = { unit: named(attacker), target: named(target) };
  return {
    rolls: [modifiers],
    refusals: [
      abilityRefusal(attacker, "swarm"),
      ...reachRefusals(pairing),
      swarmerOf(battle, target) !== undefined && impossible("BT-X3", "refusal.oneSwarmer"),
      ledgerOf(battle, target).swarmAttempted && refuse("BT-X1", "refusal.oneSwarmer"),
    ],
    run(context) {
      openLedger(battle, target).swarmAttempted = true;
      const text = phrase("test.strike", { ...data, kind: phrase("strike.swarm") });
      const swarmer = sameUnit(battle, attacker);
      if (!context.test({ rule: "BT-X3", text, modifiers, purpose: "toHit" }).passed || !isOnField(swarmer)) return;
      Object.assign(swarmer.state, { carrier: target.id, seat: "swarming", elevation: 0 });
      context.log.outcome("BT-X3", "event.swarms", data);
    },
  };
};

/** BT-X3: what a point of swarming suits deals, as one group. */
export function suitSwarmDamage(point: Point): number {
  const isGun = ({ kind }: Weapon): boolean => kind === "direct" || kind === "cluster";
  const inArms = mountedWeapons(point).filter((gun) => isGun(gun) && isArm(gun.location) && isWorking(point, gun));
  const guns = sum(inArms.map(({ damage, rack, trooper }) => damage * rack * (trooper > 0 ? 1 : liveTroopers(point))));
  return gearDamage({ attacker: point, by: "swarmDamage" }, guns);
}

function whileSwarming({ battle, attacker, target }: Pairing): [Troops, Carrier, Refusal | false] | null {
  if (!isTroops(attacker) || !isCarrier(target) || !isSwarming(attacker) || attacker.state.carrier !== target.id)
    return null;
  const victim = sameUnit(battle, target);
  return [attacker, victim, !isOnField(victim) && impossible(null, "refusal.outOfBattle", { unit: named(victim) })];
}

export const swarmDamage: StrikeRule = (pairing) => {
  const found = whileSwarming(pairing);
  if (!found) return null;
  const [swarmer, victim, refusal] = found;
  const troopers = Math.max(1, liveTroopers(swarmer));
  const suitDamage = swarmer.type === "point" ? suitSwarmDamage(swarmer) : null;
  return {
    rolls: [],
    refusals: [refusal, suitDamage === 0 && victim.type !== "mech" && refuse("BT-X3", "refusal.noArmWeapons")],
    run(context) {
      context.automaticHit(
        "BT-X3",
        phrase("test.strike", { kind: phrase("strike.swarmDamage"), target: named(victim) }),
      );
      if (suitDamage !== null)
        return damageUnit(context, victim, [suitDamage], { side: "front", table: "swarm", extraCritical: true });
      const { dice, total } = context.roll(2, "cluster");
      const hits = clusterHits(troopers, total);
      context.log.detail("BT-I2", "event.troopersHit", { hits, size: troopers }, dice);
      damageUnit(context, victim, inGroups(smallArmsDamage(swarmer, hits), 2), { side: "front", table: "swarm" });
    },
  };
};

export const letGo: StrikeRule = (pairing) => {
  const found = whileSwarming(pairing);
  if (!found) return null;
  const [swarmer, victim, refusal] = found;
  return {
    rolls: [],
    refusals: [refusal, isAirborne(pairing.view, victim) && refuse("BT-X3", "refusal.letGoInTheAir")],
    run(context) {
      const unit = sameUnit(pairing.battle, swarmer);
      if (isOnField(unit)) throwOff(context, unit, victim, "BT-X3");
    },
  };
};

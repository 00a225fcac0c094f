import { pickAtRandom } from "../../core/dice";
import { stepValue, type Steps } from "../../core/numbers";
import { named, phrase } from "../../core/text";
import { placeName } from "../anatomy/gauges";
import { INWARD, isTorso, maxStructure, partHits, slotsIn, type Part, type Slot } from "../anatomy/mech";
import type { Context } from "../context";
import { blastOnCriticalHit } from "../gear";
import type { Trigger } from "../model/attack-ledger";
import { openLedger } from "../model/battle";
import type { Gear, MechLocation } from "../model/gear";
import type { Mech } from "../model/unit";
import { isDestroyed } from "../units/condition";
import { loseLocation } from "./mech-locations";

/** BT-D3. */
const CRITICAL_HITS: Steps = [
  [8, 1],
  [10, 2],
  [12, 3],
];

const unhitSlots = (mech: Mech, location: MechLocation): Slot[] =>
  slotsIn(mech, location).filter(({ id }) => !mech.state.slotsHit.includes(id));

function rollCount(context: Context, mech: Mech, location: MechLocation): number {
  const { dice, total } = context.roll(2, "critical");
  const hits = stepValue(CRITICAL_HITS, total);
  const data = { place: placeName(mech, location), hits };
  context.log.detail("BT-D3", hits > 0 ? "event.criticalRoll" : "event.noCritical", data, dice);
  return hits;
}

/** BT-D5. It is yielded as it happens, and its damage must be marked before the next slot is struck. */
export interface Explosion {
  gear: Gear;
  location: MechLocation;
  damage: number;
}

export function* criticalHits(context: Context, mech: Mech, location: MechLocation): Generator<Explosion> {
  const hits = rollCount(context, mech, location);
  if (hits === 3 && !isTorso(location)) {
    context.willHurt(mech);
    context.log.outcome("BT-D3", "event.blownOff", { unit: named(mech), place: placeName(mech, location) });
    mech.state.structureLost[location] = maxStructure(mech, location);
    return loseLocation(context, mech, location);
  }
  // Hits move inward only past a location that had nothing left before this phase.
  const before = { ...mech, state: context.stateAtPhaseStart(mech) };
  let target = location;
  for (let next = INWARD[target]; next && unhitSlots(before, target).length === 0; next = INWARD[target]) target = next;
  for (let count = 0; count < hits && !isDestroyed(mech); count++) {
    const slot = pickAtRandom(context.dice, unhitSlots(mech, target));
    if (slot) yield* hitSlot(context, mech, target, slot);
  }
}

/** BT-D3: a location just destroyed still rolls if it holds explosives, and only those count. */
export function* explodingContents(context: Context, mech: Mech, location: MechLocation): Generator<Explosion> {
  const intact = { ...mech, state: { ...mech.state, structureLost: { ...mech.state.structureLost, [location]: 0 } } };
  const blastOf = ({ gear }: Slot): number => (gear ? blastOnCriticalHit(intact, gear) : 0);
  if (isDestroyed(mech) || !unhitSlots(mech, location).some((slot) => blastOf(slot) > 0)) return;
  for (let hits = rollCount(context, mech, location); hits > 0 && !isDestroyed(mech); hits--) {
    const slot = pickAtRandom(context.dice, unhitSlots(mech, location));
    if (!slot) return;
    const blast = blastOf(slot);
    mech.state.slotsHit.push(slot.id);
    if (slot.gear && blast > 0) yield { gear: slot.gear, location, damage: blast };
  }
}

function triggerOf(mech: Mech, part: Part): Trigger | null {
  if (part === "gyro") return partHits(mech, "gyro") >= 2 ? "gyroDestroyed" : "gyro";
  if (part === "hip") return "hip";
  return part === "upperLeg" || part === "lowerLeg" || part === "foot" ? "actuator" : null;
}

/** BT-D4. Lasting effects are derived from the slots hit, so only the sudden ones happen here. */
function* hitSlot(
  context: Context,
  mech: Mech,
  location: MechLocation,
  { id, part, gear }: Slot,
): Generator<Explosion> {
  const blast = gear ? blastOnCriticalHit(mech, gear) : 0;
  mech.state.slotsHit.push(id);
  const what = gear ? named(gear) : phrase(`part.${part}`);
  context.log.outcome("BT-D4", "event.critical", { unit: named(mech), place: placeName(mech, location), what });
  const trigger = part && triggerOf(mech, part);
  if (trigger) openLedger(context.battle, mech).triggers.push(trigger);
  if (gear && blast > 0) yield { gear, location, damage: blast };
}

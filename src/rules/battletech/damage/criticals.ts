import { pickAtRandom } from "../../core/dice";
import { stepValue, type Steps } from "../../core/numbers";
import { named, phrase } from "../../core/text";
import type { Context } from "../context";
import { openLedger } from "../model/battle";
import type { Gear, MechLocation } from "../model/gear";
import type { Trigger } from "../model/turn";
import type { Mech } from "../model/unit";
import { isDestroyed } from "../units/condition";
import { explosionOf } from "../units/gear";
import { INWARD, isTorso, maxStructure, partHits, slotsIn, type Part, type Slot } from "../units/mech";
import { placeName } from "./casualties";
import { damageLocation, loseLocation } from "./mech";
import { hitPilot } from "./pilot";

/** BT-D3. */
const CRITICAL_HITS: Steps = [
  [8, 1],
  [10, 2],
  [12, 3],
];

const unhitSlots = (mech: Mech, location: MechLocation): Slot[] =>
  slotsIn(mech, location).filter(({ id }) => !mech.state.slotsHit.includes(id));

function rollCount(context: Context, mech: Mech, location: MechLocation): number {
  const { dice, total } = context.roll(2, "damage");
  const hits = stepValue(CRITICAL_HITS, total);
  const data = { place: placeName(mech, location), hits };
  context.log.detail("BT-D3", hits > 0 ? "event.criticalRoll" : "event.noCritical", data, dice);
  return hits;
}

export function rollCritical(context: Context, mech: Mech, location: MechLocation): void {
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
    if (slot) hitSlot(context, mech, target, slot);
  }
}

/** BT-D3: a location just destroyed still rolls if it holds explosives, and only those count. */
export function explodeContents(context: Context, mech: Mech, location: MechLocation): void {
  const intact = { ...mech, state: { ...mech.state, structureLost: { ...mech.state.structureLost, [location]: 0 } } };
  const blastOf = ({ gear }: Slot): number => (gear ? explosionOf(intact, gear) : 0);
  if (isDestroyed(mech) || !unhitSlots(mech, location).some((slot) => blastOf(slot) > 0)) return;
  for (let hits = rollCount(context, mech, location); hits > 0 && !isDestroyed(mech); hits--) {
    const slot = pickAtRandom(context.dice, unhitSlots(mech, location));
    if (!slot) return;
    const blast = blastOf(slot);
    mech.state.slotsHit.push(slot.id);
    if (slot.gear && blast > 0) explode(context, mech, slot.gear, location, blast);
  }
}

function triggerOf(mech: Mech, part: Part): Trigger | null {
  if (part === "gyro") return partHits(mech, "gyro") >= 2 ? "gyroDestroyed" : "gyro";
  if (part === "hip") return "hip";
  return part === "upperLeg" || part === "lowerLeg" || part === "foot" ? "actuator" : null;
}

/** BT-D4. Lasting effects are derived from the slots hit, so only the sudden ones happen here. */
function hitSlot(context: Context, mech: Mech, location: MechLocation, { id, part, gear }: Slot): void {
  const blast = gear ? explosionOf(mech, gear) : 0;
  mech.state.slotsHit.push(id);
  const what = gear ? named(gear) : phrase(`part.${part}`);
  context.log.outcome("BT-D4", "event.critical", { unit: named(mech), place: placeName(mech, location), what });
  const trigger = part && triggerOf(mech, part);
  if (trigger) openLedger(context.battle, mech).triggers.push(trigger);
  if (gear && blast > 0) explode(context, mech, gear, location, blast);
}

/** BT-D5. */
export function explode(context: Context, mech: Mech, gear: Gear, location: MechLocation, damage: number): void {
  mech.state.lost.push(gear.id);
  context.log.outcome("BT-D5", "event.explosion", { unit: named(mech), what: named(gear), damage });
  damageLocation(context, mech, { location, rear: false, dice: [] }, damage, true);
  hitPilot(context, mech, 2, "BT-D5");
}

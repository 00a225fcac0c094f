// A design's value is that of a fresh copy. What damage has cost a unit is found by comparing the two.
import * as v from "valibot";
import { clearMap } from "../map/terrain";
import { speedOf } from "../mobility/speed";
import { UNIT_SCHEMAS } from "../model/profiles";
import { noBattle } from "../model/turn";
import type { Carrier, Unit } from "../model/unit";

export function asNew<U extends Unit>(unit: U): U {
  return { ...unit, state: v.parse(UNIT_SCHEMAS[unit.type].entries.state, undefined) };
}

function speedAlone(unit: Carrier): { walk: number; jump: number } {
  return speedOf({ map: clearMap(1, 1), buildingDamage: [], units: [unit], turn: noBattle() }, unit);
}

/** Heat, a shutdown and a faint pass, so they cost nothing. */
export function mpLostBy(unit: Carrier): { walk: number; jump: number } {
  const rested = { ...unit, state: { ...unit.state, heat: 0, shutDown: false, unconscious: false } } as Carrier;
  const [whole, now] = [speedAlone(asNew(unit)), speedAlone(rested)];
  return { walk: Math.max(0, whole.walk - now.walk), jump: Math.max(0, whole.jump - now.jump) };
}

import { sum } from "../../core/numbers";
import { named, phrase, type TextKey } from "../../core/text";
import type { Context } from "../context";
import type { Unit } from "../model/unit";

/** Damage that found nothing to harm still shows on the card. */
export function noteWasted(
  context: Context,
  unit: Unit,
  groups: number[],
  place: TextKey = "gauge.wreck",
  dice: number[] = [],
): void {
  context.log.add({ type: "damage", unit: named(unit), place: phrase(place), absorbed: 0, wasted: sum(groups), dice });
}

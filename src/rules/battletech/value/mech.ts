import type { Mech } from "../model/unit";
import { hasMarked, itemsOf } from "./items";
import { mechDefense } from "./mech-defense";
import { motionOf } from "./mech-motion";
import { mechOffense } from "./mech-offense";
import type { PriceList } from "./prices";
import { times, type Sum } from "./sum";

/** BT-BV18. */
const COCKPIT_FACTORS: Record<Mech["cockpit"], number> = {
  standard: 1,
  small: 0.95,
  torsoMounted: 0.95,
  interface: 1.3,
};

export function mechSum(mech: Mech, prices: PriceList): Sum {
  const items = itemsOf(mech, prices);
  const motion = motionOf(mech, items);
  const control = hasMarked(items, "drone")
    ? times("BT-BV18", "drone", 0.95)
    : times("BT-BV18", "cockpit", COCKPIT_FACTORS[mech.cockpit]);
  return {
    defensive: mechDefense(mech, items, motion),
    offensive: mechOffense(mech, items, motion),
    factors: [control],
  };
}

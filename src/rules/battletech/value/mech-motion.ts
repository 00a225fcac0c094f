import type { Mech } from "../model/unit";
import { hasMarked, marked, type Item } from "./items";
import { mpLostBy } from "./wear";

export interface MechMotion {
  run: number;
  /** What its jets give, which is what makes heat. */
  jets: number;
  jump: number;
  swim: number;
}

const HEAVIEST_WITH_FULL_LIFT = 55;

/** With none, one or both of MASC and a supercharger. */
export function boostedRun(walk: number, boosters: number): number {
  return Math.ceil(walk * (1.5 + boosters / 2));
}

/** BT-BV10. */
export function motionOf(mech: Mech, items: readonly Item[]): MechMotion {
  const lost = mpLostBy(mech);
  const shields = marked(items, "shieldMedium", "shieldLarge").length;
  const walk = Math.max(0, mech.walkMP - lost.walk + Number(hasMarked(items, "tsm")) - shields);
  const boosters = Number(hasMarked(items, "masc")) + Number(hasMarked(items, "supercharger"));
  const run = Math.max(0, boostedRun(walk, boosters) - Number(mech.armorKind === "hardened"));
  if (hasMarked(items, "shieldLarge")) return { run, jets: 0, jump: 0, swim: 0 };

  const stated = Math.max(0, mech.jumpMP - lost.jump);
  // With such gear the stated jump is not the jets' alone.
  const isMixed = hasMarked(items, "wing", "jumpBooster", "umu", "shieldMedium");
  const jets = Math.max(0, (isMixed ? marked(items, "jet").length : stated) - shields);
  const lift = jets > 0 && hasMarked(items, "wing") ? (mech.tons > HEAVIEST_WITH_FULL_LIFT ? 1 : 2) : 0;
  const jump = Math.max(jets + lift, hasMarked(items, "jumpBooster") ? stated : 0);
  return { run, jets, jump, swim: marked(items, "umu").length };
}

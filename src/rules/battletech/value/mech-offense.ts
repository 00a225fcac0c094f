// BT-BV13 to BT-BV17.
import { isLeg, legsOf } from "../anatomy/mech";
import type { Location, MechLocation } from "../model/gear";
import type { Mech } from "../model/unit";
import { countLost } from "../units/gear";
import { speedFactor } from "./factors";
import { hasMarked, is, itemsIn, marked, type Item } from "./items";
import { hasStealthArmor } from "./mech-defense";
import type { MechMotion } from "./mech-motion";
import type { MeleeMark } from "./prices";
import { plus, times, type Term } from "./sum";
import {
  ammunitionValue,
  halved,
  halveWeakerArc,
  offensiveEquipment,
  offensiveItems,
  ratedWeapons,
  type RatedWeapon,
} from "./weapons";

const armsOf = (mech: Mech): MechLocation[] => (["LA", "RA"] as const).filter((limb) => !isLeg(mech, limb));

function cooling(mech: Mech, items: readonly Item[]): number {
  const sinks = Math.max(0, mech.heatSinks - countLost(mech, "heatSink"));
  let heat = sinks + (mech.doubleHeatSinks ? sinks : marked(items, "doubleSink").length);
  if (hasMarked(items, "wing")) heat += 3;
  if (hasMarked(items, "emergencyCoolant")) heat += 4;
  if (hasMarked(items, "radical")) heat += Math.ceil((sinks * 2) / 5);
  return heat + Math.ceil((sinks * marked(items, "coolantPod").length) / 5);
}

function runningHeat({ engine }: Mech, items: readonly Item[]): number {
  if (engine === "combustion" || engine === "fuelCell" || hasMarked(items, "superCooled")) return 0;
  return engine === "xxl" ? 6 : 2;
}

function jumpingHeat({ engine }: Mech, items: readonly Item[], jets: number): number {
  if (jets === 0) return 0;
  const usual = Math.max(3, hasMarked(items, "improved") ? Math.ceil(jets / 2) : jets);
  return usual * (hasMarked(items, "prototypeImproved") ? 2 : 1) * (engine === "xxl" ? 2 : 1);
}

/** BT-BV13. */
function heatEfficiency(mech: Mech, items: readonly Item[], { jets }: MechMotion): number {
  const moving = Math.max(runningHeat(mech, items), jumpingHeat(mech, items, jets));
  const cloaks = [hasStealthArmor(mech), hasMarked(items, "nullSignature"), hasMarked(items, "voidSignature")];
  const hiding = 10 * cloaks.filter(Boolean).length + (hasMarked(items, "chameleon") ? 6 : 0);
  return 6 + cooling(mech, items) - moving - hiding;
}

/** BT-BV15: the weapon that reaches the limit still counts in full. */
function halveOverheating(weapons: RatedWeapon[], efficiency: number): RatedWeapon[] {
  const inOrder = weapons.toSorted(
    (a, b) => Math.sign(a.heat) - Math.sign(b.heat) || b.value - a.value || a.heat - b.heat,
  );
  let heat = 0;
  return inOrder.map((weapon) => {
    const isOver = heat >= efficiency;
    heat += weapon.heat;
    return isOver ? halved(weapon, "overheating") : weapon;
  });
}

/** BT-BV14. */
function arcOf(mech: Mech, { gear }: Item): "front" | "rear" | null {
  if (armsOf(mech).some((arm) => arm === gear.location)) return null;
  if (gear.type !== "weapon") return "front";
  if (gear.turretMounted) return null;
  return gear.rearMounted ? "rear" : "front";
}

/** BT-BV16. */
const MELEE_VALUES: Record<MeleeMark, (tons: number) => number> = {
  hatchet: (tons) => Math.ceil(tons / 5) * 1.5,
  sword: (tons) => Math.ceil(tons / 10 + 1) * 1.725,
  blade: (tons) => Math.ceil(tons / 10) * 1.725,
  claws: (tons) => Math.ceil(tons / 7) * 1.275,
  mace: (tons) => Math.ceil(tons / 4),
  lance: (tons) => Math.ceil(tons / 5),
  talons: (tons) => Math.ceil(tons / 10),
};

function equipment(mech: Mech, items: readonly Item[], enhanced: readonly Location[]): Term[] {
  const [talons] = marked(items, "talons");
  // The talons on all its feet are one item.
  const pieces = offensiveEquipment(items).filter((item) => item === talons || !is(item, "talons"));
  return pieces.map((item) => {
    const formula = Object.entries(MELEE_VALUES).find(([mark]) => is(item, mark as MeleeMark))?.[1];
    const value = formula ? formula(mech.tons) * (hasMarked(items, "tsm") ? 2 : 1) : item.value;
    return plus(
      "BT-BV16",
      item.label,
      is(item, "melee") && enhanced.includes(item.gear.location) ? value * 1.25 : value,
    );
  });
}

function weight(mech: Mech, items: readonly Item[], enhancedArms: number): number {
  const myomer = hasMarked(items, "tsm") ? 1.5 : hasMarked(items, "tsmIndustrial") ? 1.15 : 1;
  const legs = legsOf(mech).every((leg) => hasMarked(itemsIn(items, leg), "aes")) ? legsOf(mech).length : 0;
  return mech.tons * myomer * (1 + (enhancedArms + legs) / 10);
}

export function mechOffense(mech: Mech, items: readonly Item[], motion: MechMotion): Term[] {
  const enhanced = armsOf(mech).filter((arm) => hasMarked(itemsIn(items, arm), "aes"));
  const byArc = halveWeakerArc(ratedWeapons(items, enhanced), (item) => arcOf(mech, item));
  const weapons = halveOverheating(byArc, heatEfficiency(mech, items, motion));
  return [
    ...weapons.map(({ label, value }) => plus("BT-BV15", label, value)),
    plus("BT-BV7", "ammunition", ammunitionValue(offensiveItems(items))),
    ...equipment(mech, items, enhanced),
    plus("BT-BV17", "weight", weight(mech, items, enhanced.length)),
    speedFactor(motion.run + Math.ceil(Math.max(motion.jump, motion.swim) / 2)),
    times("BT-BV17", "fireControl", mech.fireControl > 0 ? 0.9 : 1),
  ];
}

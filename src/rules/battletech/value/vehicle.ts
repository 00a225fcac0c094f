// BT-BV19 to BT-BV21.
import { at, sum } from "../../core/numbers";
import { locationsOf, vehicleArmorLeft, vehicleStructureLeft } from "../anatomy/vehicle";
import type { Vehicle } from "../model/unit";
import {
  ARMOR_POINT,
  armorFactor,
  bestModifier,
  blueShield,
  evasion,
  modifierAt,
  MODULAR_ARMOR_POINTS,
  speedFactor,
  STRUCTURE_POINT,
} from "./factors";
import { hasMarked, is, itemsIn, itemsOf, marked, type Item } from "./items";
import { boostedRun } from "./mech-motion";
import type { Mark, PriceList } from "./prices";
import { plus, termName, times, type Sum, type Term } from "./sum";
import {
  ammunitionValue,
  defensiveEquipment,
  halveWeakerArc,
  isAimed,
  offensiveEquipment,
  offensiveItems,
  ratedWeapons,
} from "./weapons";
import { mpLostBy } from "./wear";

const MOTIVE_FACTORS: Record<Vehicle["motion"], number> = { tracked: 0.9, wheeled: 0.8, hover: 0.7, vtol: 0.7 };
/** By the penalty of its fire control. */
const FIRE_CONTROL_FACTORS = [1, 0.9, 0.8];

interface Motion {
  flank: number;
  jump: number;
}

function motionOf(vehicle: Vehicle, items: readonly Item[]): Motion {
  const lost = mpLostBy(vehicle);
  const cruise = Math.max(0, vehicle.cruiseMP - lost.walk - Number(hasMarked(items, "duneBuggy")));
  const flank = boostedRun(cruise, Number(hasMarked(items, "masc", "supercharger")));
  return { flank, jump: Math.max(0, vehicle.jumpMP - lost.jump) };
}

function onMast(items: readonly Item[], ...marks: Mark[]): Term {
  const raised = hasMarked(items, "mast") ? marked(itemsIn(items, "rotor"), ...marks) : [];
  return plus("BT-BV20", "mast", 10 * raised.length);
}

function targetModifier(vehicle: Vehicle, { flank, jump }: Motion): number {
  const flying = vehicle.motion === "vtol" && flank > 0 ? modifierAt(flank) + 1 : 0;
  return Math.max(flying, bestModifier(flank, jump)) + (vehicle.armorKind === "stealth" ? 2 : 0);
}

function defense(vehicle: Vehicle, items: readonly Item[], motion: Motion): Term[] {
  const places = locationsOf(vehicle);
  const modular = MODULAR_ARMOR_POINTS * marked(items, "modularArmor").length;
  const armor = sum(places.map((place) => vehicleArmorLeft(vehicle, place))) + modular;
  const quality = armorFactor(vehicle.armorKind, items) * (vehicle.supportVehicle ? vehicle.barrierRating / 10 : 1);
  const structure = sum(places.map((place) => vehicleStructureLeft(vehicle, place)));
  const hull = vehicle.supportVehicle ? 0 : sum(marked(items, "hull").map(({ amount }) => amount));
  return [
    plus("BT-BV9", termName("armor", { points: armor }), armor * ARMOR_POINT * quality),
    plus(
      "BT-BV20",
      termName("structure", { points: structure }),
      structure * STRUCTURE_POINT * (1 + blueShield(items)),
    ),
    ...defensiveEquipment(items),
    onMast(items, "ecm", "probe"),
    times("BT-BV20", "motive", MOTIVE_FACTORS[vehicle.motion] + hull),
    evasion(targetModifier(vehicle, motion)),
  ];
}

const arcOf = ({ gear: { location } }: Item): "front" | "rear" | null =>
  location === "front" || location === "rear" ? location : null;

function offense(vehicle: Vehicle, items: readonly Item[], { flank, jump }: Motion): Term[] {
  const weapons = halveWeakerArc(ratedWeapons(items), arcOf);
  const ammunition = ammunitionValue(offensiveItems(items));
  const controlled = weapons.filter(({ item }) => !is(item, "smallArm") && !isAimed(item, items));
  const shortfall = at(FIRE_CONTROL_FACTORS, vehicle.fireControl) - 1;
  return [
    ...weapons.map(({ label, value }) => plus("BT-BV21", label, value)),
    plus("BT-BV7", "ammunition", ammunition),
    plus("BT-BV21", "fireControl", shortfall * (sum(controlled.map(({ value }) => value)) + ammunition)),
    ...offensiveEquipment(items).map(({ label, value }) => plus("BT-BV21", label, value)),
    onMast(items, "c3"),
    plus("BT-BV21", "weight", vehicle.tons / 2),
    speedFactor(Math.max(1, flank) + Math.ceil(jump / 2)),
  ];
}

export function vehicleSum(vehicle: Vehicle, prices: PriceList): Sum {
  const items = itemsOf(vehicle, prices);
  const motion = motionOf(vehicle, items);
  const factors = [times("BT-BV21", "drone", hasMarked(items, "drone") ? 0.95 : 1)];
  return { defensive: defense(vehicle, items, motion), offensive: offense(vehicle, items, motion), factors };
}

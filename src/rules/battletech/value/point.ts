// BT-BV22 to BT-BV25: the ratings are those of one trooper.
import { sum } from "../../core/numbers";
import { liveTrooperNumbers, trooperPoints } from "../anatomy/troopers";
import type { Point } from "../model/unit";
import { countWorking } from "../units/gear";
import { canSwarm, isHeavySuit } from "../units/suit";
import { ARMOR_POINT, bestModifier, evasion, speedFactor } from "./factors";
import { hasMarked, is, itemsOf, marked, type Item } from "./items";
import type { PriceList } from "./prices";
import { plus, termName, times, type Sum, type Term } from "./sum";
import { offensiveItems } from "./weapons";

type Armor = Point["armorType"];

const TOUGH_ARMOR_POINT = 3.5;
const TOUGH_ARMORS: readonly Armor[] = ["fireResistant", "reflective", "reactive"];
const CONCEALMENT: Partial<Record<Armor, number>> = {
  basicStealth: 0.2,
  standardStealth: 0.2,
  prototypeStealth: 0.2,
  improvedStealth: 0.3,
  mimetic: 0.3,
};

function speedsOf(point: Point): [ground: number, jump: number, swim: number] {
  const isSprung = countWorking(point, "mechanicalJumpBooster") > 0;
  const myomer = isHeavySuit(point) ? 1 : 2;
  const ground = point.groundMP + (countWorking(point, "myomerBooster") > 0 ? myomer : Number(isSprung));
  const jump = point.jumpMP > 0 ? point.jumpMP + countWorking(point, "jumpBooster") : Number(isSprung);
  return [ground, Math.max(jump, point.vtolMP), point.umuMP];
}

function defense(point: Point, items: readonly Item[]): Term[] {
  const live = liveTrooperNumbers(point);
  const armor = sum(live.map((trooper) => trooperPoints(point, trooper) - 1)) / Math.max(1, live.length);
  const perPoint = TOUGH_ARMORS.includes(point.armorType) ? TOUGH_ARMOR_POINT : ARMOR_POINT;
  const systems = (["sensors", "probe", "ecm"] as const).flatMap((mark) =>
    marked(items, mark)
      .toSorted((a, b) => b.value - a.value)
      .slice(0, 1),
  );
  const weapons = marked(items, "defensive").filter(({ gear }) => gear.type === "weapon");
  const hiding = (CONCEALMENT[point.armorType] ?? 0) + (countWorking(point, "camo") > 0 ? 0.2 : 0);
  return [
    plus("BT-BV23", termName("armor", { points: Math.round(armor * 10) / 10 }), armor * perPoint),
    plus("BT-BV23", "trooper", 1),
    ...[...systems, ...weapons].map(({ label, value }) => plus("BT-BV23", label, value)),
    evasion(bestModifier(...speedsOf(point)), 0.1 + hiding),
  ];
}

const servesSwarm = (item: Item): boolean =>
  is(item, "antiMech") ||
  (item.gear.type === "weapon" && !is(item, "missile") && item.gear.location !== "body" && item.gear.trooper === 0);

function offense(point: Point, items: readonly Item[]): Term[] {
  const gear = offensiveItems(items);
  const isBin = (item: Item): boolean => item.gear.type === "ammo";
  const totalOf = (some: Item[]): number => sum(some.map(({ value }) => value));
  const carried = gear.filter((item) => !isBin(item) && !is(item, "antiMech", "clamp"));
  return [
    ...carried.map(({ label, value }) => plus("BT-BV24", label, value)),
    plus("BT-BV24", "swarm", canSwarm(point) ? totalOf(gear.filter(servesSwarm)) : 0),
    plus("BT-BV24", "ammunition", totalOf(gear.filter(isBin))),
    plus("BT-BV24", "clamps", Number(hasMarked(items, "clamp"))),
    speedFactor(Math.max(...speedsOf(point))),
  ];
}

export function pointSum(point: Point, prices: PriceList): Sum {
  const troopers = liveTrooperNumbers(point).length;
  // One trooper's gear is shared out among them all, but for sensors and ECM, which serve everyone.
  const items = itemsOf(point, prices).map((item) =>
    item.gear.trooper === 0 || is(item, "sensors", "probe", "ecm") ? item : { ...item, value: item.value / troopers },
  );
  const squad = times("BT-BV25", termName("troopers", { troopers }), (troopers * (9 + troopers)) / 10);
  return { defensive: defense(point, items), offensive: offense(point, items), factors: [squad] };
}

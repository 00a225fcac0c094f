import { expect, it } from "vitest";
import { seededDice } from "../../../../src/rules/core/dice";
import { sum } from "../../../../src/rules/core/numbers";
import { strikeOptions } from "../../../../src/rules/battletech/attacks/options";
import { battletech } from "../../../../src/rules/battletech/game";
import { terrain } from "../../../../src/rules/battletech/map/terrain";
import type { StrikeKind } from "../../../../src/rules/battletech/model/requests";
import type { Mech, Point, Troops } from "../../../../src/rules/battletech/model/unit";
import { expectedDamage, lossOdds, strikeLossOdds } from "../../../../src/rules/battletech/odds";
import { orderOf, type Order } from "../../../../src/rules/battletech/orders";
import { liveTroopers } from "../../../../src/rules/battletech/units/condition";
import { mechWith, range, suits, type Range } from "./range";

const RUNS = 2000;

function resolutions({ battle }: Range, order: Order) {
  const dice = seededDice(7);
  return Array.from({ length: RUNS }, () => battletech.resolve(battle, order, dice));
}

/** Each share lies within four standard errors of its chance, and what has no chance never happens. */
function expectAgreement(setup: Range, order: Order, odds: number[]) {
  const before = liveTroopers(setup.target);
  const losses = resolutions(setup, order).map(({ battle }) => before - liveTroopers(battle.units[1] as Troops));
  expect(odds).toHaveLength(before + 1);
  expect(sum(odds)).toBeCloseTo(1, 10);
  expect(Math.max(...odds)).toBeLessThan(0.98);
  odds.forEach((chance, lost) => {
    const share = losses.filter((each) => each === lost).length / RUNS;
    const tolerance = chance === 0 ? 0 : 4 * Math.sqrt((chance * (1 - chance)) / RUNS) + 1 / RUNS;
    expect(Math.abs(share - chance), `${lost} lost`).toBeLessThanOrEqual(tolerance);
  });
}

const building = (type: "light" | "medium" | "hardened", cf: number) => terrain({ building: { type, height: 2, cf } });
const wounded = (damage: number[]) => ({
  prepare: ({ units }: Range["battle"]) => ((units[1] as Point).state.damage = damage),
});

const VOLLEYS: Record<string, () => Range> = {
  "a Timber Wolf at uneven troopers": () => range("timber-wolf-prime", suits(6, 18), 3, wounded([0, 3, 6, 9, 12, 15])),
  "Elementals at wounded suits": () => range("elemental-laser", "is-standard-laser", 1, wounded([2, 10, 5, 7])),
  "a volley of 36 missiles": () => range(suits(6, 9, { body: ["ba-srm-6", "ba-srm-6-ammo"] }), "elemental-mg", 2),
  "plasma, infernos and a laser": () =>
    range(
      mechWith("srm-4", "plasma-rifle", "srm-4", "medium-laser", "srm-4-inferno-ammo", "plasma-rifle-ammo"),
      "fa-shih",
      3,
    ),
  "Ultra, Rotary and cluster rounds": () =>
    range(
      mechWith("ultra-ac-5", "ultra-ac-5-ammo", "rotary-ac-2", "rotary-ac-2-ammo", "lb-x-10", "lb-x-10-cluster-ammo"),
      "fa-shih",
      4,
    ),
  "a platoon at suits": () => range("foot-rifle-platoon", "sylph", 1),
  "suits' machine guns at a platoon": () =>
    range("elemental-mg", "foot-rifle-platoon", 1, { ground: terrain({ woods: 2 }) }),
  "a platoon at a platoon": () => range("motorized-srm-platoon", "jump-laser-platoon", 2),
  "a building that may collapse on suits": () =>
    range("catapult", "fa-shih", 6, { ground: building("medium", 25), atBuilding: true }),
  "a building that may collapse on a platoon": () =>
    range("griffin", "foot-rifle-platoon", 7, { ground: building("light", 15), atBuilding: true }),
  "another floor of a hardened building": () =>
    range("elemental-laser", "sylph", 0, {
      ground: building("hardened", 12),
      prepare: ({ units }) => (units[1]!.state.elevation = 1),
    }),
};

it.each(Object.entries(VOLLEYS))("agrees with the dice for %s", (_name, make) => {
  const setup = make();
  expectAgreement(setup, setup.order, lossOdds(setup.battle, setup.shots, setup.target));
});

const STRIKES: [StrikeKind, () => Range][] = [
  ["vibroClaw", () => range("raiden-vibro", suits(4, 3), 0)],
  ["vibroClaw", () => range("raiden-vibro", "foot-rifle-platoon", 0)],
  ["kick", () => range("hunchback", "foot-rifle-platoon", 1)],
  ["punch", () => range("griffin", suits(3, 9), 1, { ground: terrain({ level: 1 }) })],
  ["thrash", () => range("griffin", "fa-shih", 0, { prepare: ({ units }) => ((units[0] as Mech).state.prone = true) })],
];

it.each(STRIKES)("agrees with the dice for a %s", (kind, make) => {
  const setup = make();
  const { battle, attacker, target } = setup;
  const option = strikeOptions(battle, battle, attacker, null).find((each) => each.kind === kind)!;
  const order = orderOf({ type: "strike", unit: attacker.id, kind, target: target.id });
  expectAgreement(setup, order, strikeLossOdds(battle, option, attacker)!);
});

it("agrees with the dice on the mean damage to a 'Mech", () => {
  const target = mechWith();
  if (target.type === "mech")
    for (const face of Object.keys(target.system.armor)) Object.assign(target.system.armor, { [face]: 99 });
  // Prone, it cannot add a fall to the damage.
  const setup = range("catapult", target, 7, { prepare: ({ units }) => ((units[1] as Mech).state.prone = true) });
  const dealt = resolutions(setup, setup.order).flatMap(({ events }) =>
    events.map((event) => (event.type === "damage" && event.unit.id === "t" ? event.absorbed + event.wasted : 0)),
  );
  // One volley has a standard deviation of less than 9.
  const tolerance = (4 * 9) / Math.sqrt(RUNS);
  expect(Math.abs(sum(dealt) / RUNS - expectedDamage(setup.battle, setup.shots))).toBeLessThan(tolerance);
});

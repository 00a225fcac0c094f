import { design } from "../src/catalog/battletech/design";
import { STARTER_UNITS } from "../src/catalog/battletech/starters";
import { duelOf, fullVolley } from "../src/cli/duel";
import { isTroops } from "../src/rules/battletech/kinds";
import type { Troops, UnitSource } from "../src/rules/battletech/model/unit";
import { expectedDamage, lossOdds, lossOddsSteps } from "../src/rules/battletech/odds";
import { median, medianTime, timeOf, type Benchmark, type Figure } from "./measure";

function shippedPairs(): Figure[] {
  const starters = Object.values(STARTER_UNITS).map((make) => make());
  const times = { troops: [] as number[], carriers: [] as number[] };
  for (const duel of starters.flatMap((attacker) => starters.map((target) => duelOf(attacker, target, 2)))) {
    const [{ battle, target }, shots] = [duel, fullVolley(duel)];
    if (isTroops(target)) times.troops.push(medianTime(1, () => lossOdds(battle, shots, target)));
    else times.carriers.push(medianTime(1, () => expectedDamage(battle, shots)));
  }
  return [
    { label: `losses, median of ${times.troops.length} pairs`, value: median(times.troops), unit: "ms", target: 4 },
    { label: "losses, slowest pair", value: Math.max(...times.troops), unit: "ms" },
    { label: `damage, median of ${times.carriers.length} pairs`, value: median(times.carriers), unit: "ms", target: 4 },
  ];
}

function hardCase(label: string, attacker: UnitSource, range: number, limit: number): Figure[] {
  const troopers = design("point", { troopers: 6, armor: 18, state: { damage: [0, 1, 2, 3, 4, 5] } })("Assault suits");
  const duel = duelOf(attacker, troopers, range);
  const [{ battle }, target, shots] = [duel, duel.target as Troops, fullVolley(duel)];
  const value = medianTime(3, () => lossOdds(battle, shots, target));
  const steps = lossOddsSteps(battle, shots, target);
  let [longest, done] = [0, false];
  while (!done)
    longest = Math.max(
      longest,
      timeOf(() => (done = steps.next().done ?? false)),
    );
  return [
    { label: `${label}, ${shots.length} weapons`, value, unit: "ms", target: limit },
    { label: "  longest step between pauses", value: longest, unit: "ms" },
  ];
}

const missileBoat = design("mech", {}, { RT: [...Array<string>(8).fill("lrm-15"), "lrm-15-ammo"] });

export const ODDS_BENCHMARKS: Benchmark[] = [
  {
    name: "Exact odds: shipped pairs",
    method: "Every starter unit fires all that it can at every starter unit, at range 2; the second of two runs.",
    run: shippedPairs,
  },
  {
    name: "Exact odds: hard cases",
    method: "At troopers with 19, 18, 17, 16, 15 and 14 points, from range 3 and 7; the median of 3 warm runs.",
    run: () => [
      ...hardCase("Timber Wolf Prime", STARTER_UNITS["timber-wolf-prime"](), 3, 250),
      ...hardCase("LRM-15s", missileBoat("Missile boat"), 7, 1500),
    ],
  },
];

// The exact odds of a platoon's fire, through the same allocation and save steps that resolve it.
import { at, sum } from "../../core/numbers";
import { inBattle, ledgerOf, type Battle } from "../model/battle";
import type { Member, Platoon } from "../model/platoon";
import { MOTIVATION, SCORE } from "../model/values";
import { isLedByCommander } from "../platoons/command";
import { canBePinned, isStranded, teamsOnTable } from "../platoons/condition";
import { nextToHit } from "../shooting/allocation";
import { chanceOf, harmChances, type Harm } from "../shooting/saves";
import { volleysAt, type ShootingPlan } from "../shooting/shoot";

export interface ShootingOdds {
  /** The chance that the fire destroys 0, 1, 2… teams. Passengers and a Warrior's escape are left out. */
  losses: number[];
  expectedLosses: number;
  /** How many working vehicles it leaves Bailed Out, on average. */
  expectedBailedOut: number;
  /** The chance that the target is pinned afterwards. */
  pin: number;
}

/** What the hits allocated to one team so far add up to. Equal fates are one object, with one code. */
interface Fate {
  code: string;
  hits: number;
  /** The chance that it is neither destroyed nor stranded, and that it is stranded but not destroyed. */
  working: number;
  stranded: number;
  next: Map<string, Fate>;
}

type Effect = Record<Harm, number> & { key: string };

class Fates {
  private readonly known = new Map<string, Fate>();

  /** `nerve` is the chance to pass the Motivation test for being Bailed Out again (FW-X31). */
  constructor(private readonly nerve: number) {}

  private of(hits: number, working: number, stranded: number): Fate {
    const key = `${hits} ${working.toPrecision(12)} ${stranded.toPrecision(12)}`;
    const fate = this.known.get(key) ?? { code: `${this.known.size},`, hits, working, stranded, next: new Map() };
    this.known.set(key, fate);
    return fate;
  }

  unhit(member: Member): Fate {
    return isStranded(member) ? this.of(0, 0, 1) : this.of(0, 1, 0);
  }

  after(fate: Fate, { key, none, bailedOut }: Effect): Fate {
    const { hits, working, stranded } = fate;
    const next =
      fate.next.get(key) ??
      this.of(hits + 1, working * none, working * bailedOut + stranded * (none + bailedOut * this.nerve));
    fate.next.set(key, next);
    return next;
  }
}

/** Each way that the hits can lie on the teams, with its chance. */
type Outcomes = Map<string, { fates: Fate[]; chance: number }>;

function add(outcomes: Outcomes, key: string, fates: Fate[], chance: number): void {
  const known = outcomes.get(key);
  if (known) known.chance += chance;
  else if (chance > 0) outcomes.set(key, { fates, chance });
}

const keyOf = (fates: readonly Fate[]): string => fates.reduce((key, { code }) => key + code, "");

function lossesOf(fates: readonly Fate[]): number[] {
  return fates.reduce(
    (chances, { working, stranded }) => {
      // Rounding can take the sum just past 1.
      const lives = Math.min(1, working + stranded);
      return [...chances, 0].map((chance, lost) => chance * lives + (chances[lost - 1] ?? 0) * (1 - lives));
    },
    [1],
  );
}

/** The odds of the part of a plan's fire that is aimed at one platoon. */
export function shootingOdds(battle: Battle, plan: Pick<ShootingPlan, "teams">, target: Platoon): ShootingOdds {
  const members = teamsOnTable(target);
  const places = new Map(members.map(({ team }, index) => [team.id, index]));
  const passes = chanceOf(MOTIVATION[target.motivation]);
  const table = new Fates(isLedByCommander(battle, target) ? 1 - (1 - passes) ** 2 : passes);
  const start = members.map((member) => table.unhit(member));
  let outcomes: Outcomes = new Map([[keyOf(start), { fates: start, chance: 1 }]]);
  for (const volley of volleysAt(plan.teams, target)) {
    const hits = chanceOf(volley.score);
    const effects = volley.candidates.map(({ save }): Effect => {
      const chances = harmChances(save);
      return { ...chances, key: `${chances.none} ${chances.bailedOut}` };
    });
    for (let die = 0; die < volley.dice; die++) {
      const next: Outcomes = new Map();
      for (const [key, { fates, chance }] of outcomes) {
        const candidate = nextToHit(volley, (team) => at(fates, places.get(team) ?? -1).hits);
        const place = places.get(candidate.team) ?? -1;
        const struck = fates.with(
          place,
          table.after(at(fates, place), at(effects, volley.candidates.indexOf(candidate))),
        );
        add(next, key, fates, chance * (1 - hits));
        add(next, keyOf(struck), struck, chance * hits);
      }
      outcomes = next;
    }
  }

  const hitsToPin = target.state.pinned ? 0 : SCORE.hitsToPin - (inBattle(battle) ? ledgerOf(battle, target).hits : 0);
  const losses = [0, ...members.map(() => 0)];
  let pin = 0;
  let expectedBailedOut = 0;
  for (const { fates, chance } of outcomes.values()) {
    lossesOf(fates).forEach((share, lost) => (losses[lost] = at(losses, lost) + share * chance));
    if (sum(fates.map(({ hits }) => hits)) >= hitsToPin) pin += chance;
    expectedBailedOut += chance * sum(fates.map(({ stranded }, index) => stranded * at(start, index).working));
  }
  const expectedLosses = sum(losses.map((chance, lost) => chance * lost));
  return { losses, expectedLosses, expectedBailedOut, pin: canBePinned(target) ? pin : 0 };
}

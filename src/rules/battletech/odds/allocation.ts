import { at } from "../../core/numbers";
import { pointsAfter } from "../damage/troops";
import type { Outcome, Stage } from "./stages";
import { StateSpace } from "./state-space";
import type { Pace, Stepwise } from "./steps";

// BA-D2 and D3, for all the dice at once: the chance of each state of the troopers, carried through each group.

/** The chance of each state, by its rank. */
type Chances = Float64Array;
type Visit = (rank: number, chance: number, state: Int32Array) => void;

const SWEEP = 8192;
const VISIT_WORK = 10;
/** Counting on to a rank this near is quicker than unranking it. */
const NEARBY = 8;

/**
 * For each stage, what to round a trooper's points up to: the next total that the groups still to come can deal him.
 * That cannot change whether he dies, and it merges most of the states.
 */
function roundings(stages: Stage[], most: number): Int32Array[] {
  const plus = (totals: Set<number>, group: number): Set<number> =>
    new Set([...totals].flatMap((total) => [total, Math.min(most, total + group)]));
  let totals = new Set([0, most]);
  const tables = stages.toReversed().map((stage) => {
    const later = totals;
    const outcomes = [...stage.values()].flat();
    totals = new Set(outcomes.flatMap(({ groups }) => [...groups.reduce(plus, later)]));
    const table = new Int32Array(most + 1);
    for (let points = most; points > 0; points--)
      table[points] = totals.has(points) ? points : (table[points + 1] ?? 0);
    return table;
  });
  return tables.reverse();
}

export class Allocation {
  private readonly space: StateSpace;
  private readonly state: Int32Array;

  constructor(
    private readonly points: number[],
    private readonly pace: Pace,
  ) {
    this.space = new StateSpace(points.length, Math.max(...points));
    this.state = new Int32Array(points.length);
  }

  /** The chances of 0, 1, 2… troopers dead. */
  deaths(stages: Stage[]): Stepwise<number[]> {
    const dead = (state: Int32Array): number => state.lastIndexOf(0) + 1;
    return this.tally(stages, roundings(stages, this.space.most), this.points.length, dead);
  }

  /** The chances of 0, 1, 2… points lost by a lone trooper, which is how a platoon is counted. */
  pointsLost(stages: Stage[]): Stepwise<number[]> {
    const { most } = this.space;
    return this.tally(stages, [], most, (state) => most - (state[0] as number));
  }

  private *tally(
    stages: Stage[],
    rounding: Int32Array[],
    greatest: number,
    measure: (state: Int32Array) => number,
  ): Stepwise<number[]> {
    const start = new Float64Array(this.space.size);
    start[this.space.rankOf(this.points.toSorted((a, b) => a - b))] = 1;
    let layers = new Map<string, Chances>([[stages[0]?.keys().next().value ?? "", start]]);
    for (const [index, stage] of stages.entries()) {
      const reached = new Map<string, Chances>();
      for (const [situation, chances] of layers) {
        const table = rounding[index];
        yield* this.attack(table ? yield* this.rounded(chances, table) : chances, stage.get(situation) ?? [], reached);
      }
      layers = reached;
    }
    const odds = Array<number>(greatest + 1).fill(0);
    for (const chances of layers.values()) {
      yield* this.sweep(chances, (_rank, chance, state) => {
        odds[measure(state)] = at(odds, measure(state)) + chance;
      });
    }
    return odds;
  }

  /** Outcomes that begin with the same groups share the work of dealing them. */
  private *attack(before: Chances, outcomes: Outcome[], reached: Map<string, Chances>): Stepwise<void> {
    const branches = [{ chances: before, outcomes, dealt: 0 }];
    for (let branch = branches.pop(); branch; branch = branches.pop()) {
      const { chances, dealt } = branch;
      const byGroup = new Map<number, Outcome[]>();
      for (const outcome of branch.outcomes) {
        if (dealt < outcome.groups.length) {
          const group = Math.min(this.space.most, at(outcome.groups, dealt));
          byGroup.set(group, [...(byGroup.get(group) ?? []), outcome]);
          continue;
        }
        const total = reached.get(outcome.next) ?? new Float64Array(this.space.size);
        reached.set(outcome.next, total);
        addTo(total, chances, outcome.chance);
        if (this.pace.spend(this.space.size / 4)) yield;
      }
      for (const [group, rest] of byGroup) {
        branches.push({ chances: yield* this.struck(chances, group), outcomes: rest, dealt: dealt + 1 });
      }
    }
  }

  /** One group finds each living trooper equally often. */
  private *struck(before: Chances, group: number): Stepwise<Chances> {
    const { space } = this;
    const after = new Float64Array(space.size);
    after[0] = before[0] as number;
    yield* this.sweep(before, (rank, chance, state) => {
      let dead = 0;
      while (dead < space.troopers && state[dead] === 0) dead++;
      const share = chance / (space.troopers - dead);
      // Troopers with equal points lead to the same state.
      for (let place = dead, alike; place < space.troopers; place += alike) {
        const points = state[place] as number;
        for (alike = 1; place + alike < space.troopers && state[place + alike] === points;) alike++;
        const next = space.rankAfter(rank, state, place, pointsAfter(points, group));
        after[next] = (after[next] as number) + share * alike;
      }
    });
    return after;
  }

  private *rounded(before: Chances, table: Int32Array): Stepwise<Chances> {
    if (table.every((rounded, points) => rounded === points)) return before;
    const after = new Float64Array(this.space.size);
    const rounded = new Int32Array(this.space.troopers);
    yield* this.sweep(before, (_rank, chance, state) => {
      for (let place = 0; place < state.length; place++) rounded[place] = table[state[place] as number] as number;
      const next = this.space.rankOf(rounded);
      after[next] = (after[next] as number) + chance;
    });
    return after;
  }

  /** Visits every state that can occur. */
  private *sweep(chances: Chances, visit: Visit): Stepwise<void> {
    for (let from = 0; from < chances.length; from += SWEEP) {
      const to = Math.min(chances.length, from + SWEEP);
      if (this.pace.spend((to - from) / 4 + VISIT_WORK * this.visitRange(chances, from, to, visit))) yield;
    }
  }

  // Engines optimise a hot loop far better outside a generator.
  private visitRange(chances: Chances, from: number, to: number, visit: Visit): number {
    const { space, state } = this;
    let [visited, known] = [0, -1];
    for (let rank = from; rank < to; rank++) {
      const chance = chances[rank] as number;
      if (chance === 0) continue;
      if (known < 0 || rank - known > NEARBY) space.unrank(rank, state);
      else for (; known < rank; known++) space.advance(state);
      known = rank;
      visit(rank, chance, state);
      visited++;
    }
    return visited;
  }
}

function addTo(total: Chances, chances: Chances, weight: number): void {
  for (let rank = 0; rank < total.length; rank++) {
    total[rank] = (total[rank] as number) + weight * (chances[rank] as number);
  }
}

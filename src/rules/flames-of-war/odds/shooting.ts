// The exact odds of a platoon's fire, through the same allocation and save steps that resolve it.
import { at, sum } from "../../core/numbers";
import { inBattle, ledgerOf, type Battle } from "../model/battle";
import type { Member, Platoon } from "../model/platoon";
import { SCORE } from "../model/values";
import { canBePinned, teamsOnTable } from "../platoons/condition";
import { nextToHit } from "../shooting/allocation";
import { chanceOf, harmChances, type Harm } from "../shooting/saves";
import { volleysAt, type ShootingPlan } from "../shooting/shoot";
import { afterHit, nerveOf, oddsOver, prospectOf, type FireOdds, type Prospect } from "./losses";

/** What the hits allocated to one team so far add up to. Equal fates are one object, with one code. */
interface Fate extends Prospect {
  code: string;
  hits: number;
  next: Map<string, Fate>;
}

type Effect = Record<Harm, number> & { key: string };

class Fates {
  private readonly known = new Map<string, Fate>();

  constructor(private readonly nerve: number) {}

  private of(hits: number, { working, stranded }: Prospect): Fate {
    const key = `${hits} ${working.toPrecision(12)} ${stranded.toPrecision(12)}`;
    const fate = this.known.get(key) ?? { code: `${this.known.size},`, hits, working, stranded, next: new Map() };
    this.known.set(key, fate);
    return fate;
  }

  unhit(member: Member): Fate {
    return this.of(0, prospectOf(member));
  }

  after(fate: Fate, effect: Effect): Fate {
    const next = fate.next.get(effect.key) ?? this.of(fate.hits + 1, afterHit(fate, effect, this.nerve));
    fate.next.set(effect.key, next);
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

/** The odds of the part of a plan's fire that is aimed at one platoon. */
export function shootingOdds(battle: Battle, plan: Pick<ShootingPlan, "teams">, target: Platoon): FireOdds {
  const members = teamsOnTable(target);
  const places = new Map(members.map(({ team }, index) => [team.id, index]));
  const table = new Fates(nerveOf(battle, target));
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
  const pinnable = canBePinned(target);
  const cases = [...outcomes.values()].map(({ fates, chance }) => ({
    chance,
    prospects: fates,
    pin: Number(pinnable && sum(fates.map(({ hits }) => hits)) >= hitsToPin),
  }));
  return oddsOver(members, cases);
}

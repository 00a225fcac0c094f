import { seededRandom } from "../src/rules/core/dice";
import { at } from "../src/rules/core/numbers";
import type { Battle } from "../src/rules/battletech/model/battle";
import type { Weapon } from "../src/rules/battletech/model/gear";
import type { Target, Unit } from "../src/rules/battletech/model/unit";
import { compare, type Engine } from "./comparison";
import { landscapeMap, LANDSCAPES } from "./landscapes";
import { timeOf, type Benchmark, type Figure } from "./measure";

const [COLUMNS, ROWS] = [32, 34];
const PAIRS = 4000;
const ROUNDS = 15;
const DESIGNS = ["timber-wolf-prime", "griffin", "medium-tank", "elemental-laser"] as const;

interface Pair {
  battle: Battle;
  attacker: Unit;
  weapon: Weapon;
  target: Target;
}

/** Each round draws new hexes, so that remembering an answer gains nothing. */
function dealer(engine: Engine, landscape: keyof typeof LANDSCAPES): (round: number) => Pair[] {
  const map = landscapeMap(engine, LANDSCAPES[landscape], COLUMNS, ROWS);
  const turn = engine.noBattle();
  const place = { id: "", side: "friendly", hex: { column: 1, row: 1 }, facing: 0 } as const;
  const designs = DESIGNS.map((id) => engine.placeUnit(engine.STARTER_UNITS[id](), place));
  return (round) => {
    const random = seededRandom(round + 1);
    const below = (count: number): number => Math.floor(random() * count);
    const pick = <T>(items: readonly T[]): T => at(items, below(items.length));
    const unitOf = (side: Unit["side"]): Unit => {
      const hex = { column: 1 + below(COLUMNS), row: 1 + below(ROWS) };
      return { ...pick(designs), id: side, side, hex, facing: below(6) };
    };
    return Array.from({ length: PAIRS }, () => {
      const [attacker, unit] = [unitOf("friendly"), unitOf("hostile")];
      const battle = { map, buildingDamage: [], units: [attacker, unit], turn };
      return { battle, attacker, weapon: pick(engine.weaponsOf(attacker)), target: { hex: unit.hex, unit } };
    });
  };
}

function onEachLandscape(ask: (engine: Engine, pair: Pair) => unknown): Figure[] {
  return (Object.keys(LANDSCAPES) as (keyof typeof LANDSCAPES)[]).map((landscape) => {
    const dealers = new Map<Engine, (round: number) => Pair[]>();
    return compare({ label: landscape, unit: "µs" }, ROUNDS, (engine, round) => {
      const deal = dealers.get(engine) ?? dealer(engine, landscape);
      dealers.set(engine, deal);
      const pairs = deal(round);
      return (1000 * timeOf(() => pairs.forEach((pair) => ask(engine, pair)))) / PAIRS;
    });
  });
}

const METHOD = `${PAIRS} random pairs of units on ${COLUMNS} × ${ROWS} hexes; for one pair, the median of ${ROUNDS} draws.`;

export const SIGHT_BENCHMARKS: Benchmark[] = [
  {
    name: "Line of sight",
    method: METHOD,
    run: () => onEachLandscape(({ sightOf }, { battle, attacker, target }) => sightOf(battle, attacker, target)),
  },
  {
    name: "To-hit number of one weapon, with its sight and refusals",
    method: METHOD,
    run: () =>
      onEachLandscape(({ aim }, { battle, attacker, weapon, target }) =>
        aim(battle, attacker, weapon, target, { ammo: null, twist: 0 }),
      ),
  },
];

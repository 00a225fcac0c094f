import { scenarioBattle, SCENARIOS, scenarioStart, type ScenarioId } from "../catalog/battletech/scenarios";
import { battletech } from "../rules/battletech/game";
import type { Battle } from "../rules/battletech/model/battle";
import type { Order } from "../rules/battletech/model/orders";
import { battletechBot } from "./battletech";
import { randomBattletech } from "./battletech/random";
import { play, type Arena, type Match, type Opening, type Result } from "./simulation";

export const BATTLETECH_ARENA: Arena<Battle, Order> = {
  game: battletech,
  bot: battletechBot,
  random: randomBattletech,
  standing: ({ turn }) => ({ turn: turn.number, over: turn.phase === "over", winner: turn.winner }),
};

export type Playable = (match: Match) => Result;

function playables<B, O, Id extends string>(
  arena: Arena<B, O>,
  scenarios: Record<Id, unknown>,
  openingOf: (id: Id) => Opening<B, O>,
): [string, Playable][] {
  return (Object.keys(scenarios) as Id[]).map((id) => [id, (match) => play(arena, openingOf(id), match)]);
}

/** Every shipped scenario, by id. */
export const PLAYABLE: ReadonlyMap<string, Playable> = new Map([
  ...playables(BATTLETECH_ARENA, SCENARIOS, (id: ScenarioId) => ({
    battle: scenarioBattle(id),
    start: scenarioStart(id),
  })),
]);

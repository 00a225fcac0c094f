import { scenarioBattle, SCENARIOS, scenarioStart, type ScenarioId } from "../catalog/battletech/scenarios";
import * as fow from "../catalog/flames-of-war/scenarios";
import { battletech } from "../rules/battletech/game";
import type { Battle } from "../rules/battletech/model/battle";
import type { Order } from "../rules/battletech/model/orders";
import { flamesOfWar } from "../rules/flames-of-war/game";
import type { Battle as FowBattle } from "../rules/flames-of-war/model/battle";
import type { Order as FowOrder } from "../rules/flames-of-war/model/orders";
import { battletechBot } from "./battletech";
import { randomBattletech } from "./battletech/random";
import { flamesOfWarBot } from "./flames-of-war";
import { randomFlamesOfWar } from "./flames-of-war/random";
import { play, type Arena, type Match, type Opening, type Result } from "./simulation";

function standing({ turn }: Battle | FowBattle): ReturnType<Arena<unknown, unknown>["standing"]> {
  return { turn: turn.number, over: turn.phase === "over", winner: turn.winner };
}

export const BATTLETECH_ARENA: Arena<Battle, Order> = {
  game: battletech,
  bot: battletechBot,
  random: randomBattletech,
  standing,
};

export const FLAMES_OF_WAR_ARENA: Arena<FowBattle, FowOrder> = {
  game: flamesOfWar,
  bot: flamesOfWarBot,
  random: randomFlamesOfWar,
  standing,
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
  ...playables(FLAMES_OF_WAR_ARENA, fow.SCENARIOS, (id: fow.ScenarioId) => ({
    battle: fow.scenarioBattle(id),
    start: fow.scenarioStart(id),
  })),
]);

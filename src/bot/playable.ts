import * as battletechScenarios from "../catalog/battletech/scenarios";
import * as flamesOfWarScenarios from "../catalog/flames-of-war/scenarios";
import type { SideId } from "../rules/core/sides";
import { battletech } from "../rules/battletech/game";
import { isStalemate } from "../rules/battletech/turn/stalemate";
import { flamesOfWar } from "../rules/flames-of-war/game";
import { battletechBot } from "./battletech";
import { randomBattletech } from "./battletech/random";
import { flamesOfWarBot } from "./flames-of-war";
import { randomFlamesOfWar } from "./flames-of-war/random";
import { play, type Arena, type Match, type Result, type Standing } from "./simulation";

function standing({ turn }: { turn: { number: number; phase: string; winner: SideId | null } }): Standing {
  return { turn: turn.number, over: turn.phase === "over", winner: turn.winner };
}

function arena<Battle extends Parameters<typeof standing>[0], Order>(
  players: Omit<Arena<Battle, Order>, "standing">,
): Arena<Battle, Order> {
  return { ...players, standing };
}

export const BATTLETECH_ARENA = arena({
  game: battletech,
  bot: battletechBot,
  random: randomBattletech,
  isDrawn: (battle) => !battle.turn.winnerAtLimit && isStalemate(battle),
});
export const FLAMES_OF_WAR_ARENA = arena({ game: flamesOfWar, bot: flamesOfWarBot, random: randomFlamesOfWar });

export type Playable = (match: Match) => Result;

interface Catalog<Battle, Order, Id extends string> {
  SCENARIOS: Record<Id, unknown>;
  scenarioBattle(id: NoInfer<Id>): Battle;
  scenarioStart(id: NoInfer<Id>): NoInfer<Order>;
}

function playables<Battle, Order, Id extends string>(
  where: Arena<Battle, Order>,
  { SCENARIOS, scenarioBattle, scenarioStart }: Catalog<Battle, Order, Id>,
): [string, Playable][] {
  return (Object.keys(SCENARIOS) as Id[]).map((id) => [
    id,
    (match) => play(where, { battle: scenarioBattle(id), start: scenarioStart(id) }, match),
  ]);
}

/** Every shipped scenario, by id. */
export const PLAYABLE: ReadonlyMap<string, Playable> = new Map([
  ...playables(BATTLETECH_ARENA, battletechScenarios),
  ...playables(FLAMES_OF_WAR_ARENA, flamesOfWarScenarios),
]);

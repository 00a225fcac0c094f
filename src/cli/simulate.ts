import { Option, type Command } from "commander";
import { PLAYABLE, type Playable } from "../bot/playable";
import { TURN_CAP } from "../bot/simulation";
import { wholeNumber } from "./arguments";
import { bar, percent, showProgress } from "./bars";
import { print } from "./output";

const SIDES = ["friendly", "hostile"] as const;

interface Options {
  seed: number;
  games: number;
  random?: "1" | "2";
  json?: true;
  list?: true;
}

interface Tally {
  games: number;
  wins: number[];
  draws: number;
  refusedOrders: number;
  seconds: number;
}

/** Games take consecutive seeds, so any one of them can be played again by itself. */
function playGames(playable: Playable, { seed, games, random }: Options): Tally {
  const began = performance.now();
  const randomSides = SIDES.filter((_, index) => String(index + 1) === random);
  const results = Array.from({ length: games }, (_, game) => {
    showProgress(process.stderr, game, games);
    return playable({ seed: seed + game, randomSides });
  });
  showProgress(process.stderr, games, games);
  return {
    games,
    wins: SIDES.map((side) => results.filter(({ winner }) => winner === side).length),
    draws: results.filter(({ winner }) => winner === null).length,
    refusedOrders: results.reduce((count, { refusedOrders }) => count + refusedOrders, 0),
    seconds: Math.round(performance.now() - began) / 1000,
  };
}

function describe(id: string, { games, wins, draws, refusedOrders, seconds }: Tally, { random }: Options): string {
  const row = (label: string, count: number): string =>
    `${label.padEnd(16)} ${String(count).padStart(String(games).length)} ${percent(count / games)} ${bar(count / games, 30)}`;
  return [
    `${id}: ${games} ${games === 1 ? "game" : "games"} in ${seconds.toFixed(1)} s`,
    ...wins.map((count, index) => row(`Side ${index + 1} (${String(index + 1) === random ? "random" : "bot"})`, count)),
    row("Draws", draws),
    `Refused orders: ${refusedOrders}`,
  ]
    .map((line) => line.trimEnd())
    .join("\n");
}

function simulate(id: string | undefined, options: Options, command: Command): void {
  const ids = [...PLAYABLE.keys()];
  if (options.list) return print(ids.join("\n"));
  const playable = PLAYABLE.get(id ?? "");
  if (!id || !playable) {
    command.error(`${id ? `There is no scenario "${id}".` : "Name a scenario."} Choose from: ${ids.join(", ")}.`);
  }
  const tally = playGames(playable, options);
  print(options.json ? JSON.stringify(tally) : describe(id, tally, options));
}

export function addSimulateCommand(program: Command): void {
  program
    .command("simulate")
    .description(`play a scenario, bot against bot; a game still undecided after ${TURN_CAP} turns is a draw`)
    .argument("[scenario]", "a scenario's id")
    .option("--seed <number>", "the seed of the first game", wholeNumber(0, Number.MAX_SAFE_INTEGER), 1)
    .option("--games <number>", "how many games to play", wholeNumber(1, 1_000_000), 1)
    .addOption(new Option("--random <side>", "give one side random legal orders").choices(["1", "2"]))
    .option("--json", "print the result as JSON")
    .option("--list", "print the scenario ids, one a line")
    .action(simulate);
}

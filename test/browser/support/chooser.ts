// Injected into a tab: a seeded player of random legal orders, who reads the active scene.
import { randomBattletech } from "../../../src/bot/battletech/random";
import { randomFlamesOfWar } from "../../../src/bot/flames-of-war/random";
import { readBattle as readHexes } from "../../../src/foundry/battletech/data/read";
import { readBattle as readTable } from "../../../src/foundry/flames-of-war/data/read";
import { seededRandom } from "../../../src/rules/core/dice";

export function choose(seed: number) {
  const scene = game.scenes.active;
  const [read, player] = scene.grid.type === 0 ? [readTable, randomFlamesOfWar] : [readHexes, randomBattletech];
  return player(read(scene, { all: true }), () => true, seededRandom(seed));
}

import { seededDice, seededRandom } from "../rules/core/dice";
import type { Game, Resolution } from "../rules/core/game";
import { SIDE_IDS, type SideId } from "../rules/core/sides";
import type { Bot } from "./bot";

export interface Standing {
  turn: number;
  over: boolean;
  winner: SideId | null;
}

/** What headless play needs to know about a game. */
export interface Arena<Battle, Order> {
  game: Game<Battle, Order>;
  bot: Bot<Battle, Order>;
  random: Bot<Battle, Order>;
  standing(battle: Battle): Standing;
  /** Asked as each turn begins: whether playing on could lead only to a draw. */
  isDrawn?(battle: Battle): boolean;
}

/** A battle before it begins, and the order that begins it. */
export interface Opening<Battle, Order> {
  battle: Battle;
  start: Order;
}

export interface Match {
  seed: number;
  /** The sides that play at random. The bot plays the others. */
  randomSides?: readonly SideId[];
  /** A battle that is still undecided after this many turns is a draw. */
  turnCap?: number;
}

export interface Result {
  winner: SideId | null;
  turns: number;
  refusedOrders: number;
}

export const TURN_CAP = 60;
/** Far more than any turn needs: only players who go round in circles get there. */
const MOST_ORDERS_IN_A_TURN = 20_000;

export interface Played<Battle, Order> extends Resolution<Battle> {
  before: Battle;
  order: Order;
}

/** Plays one battle, yielding each order as it is resolved. Throws if the battle stalls. */
export function* playOut<Battle, Order>(
  { game, bot, random: randomBot, standing, isDrawn }: Arena<Battle, Order>,
  opening: Opening<Battle, Order>,
  { seed, randomSides = [], turnCap = TURN_CAP }: Match,
  dice = seededDice(2 * seed),
): Generator<Played<Battle, Order>, Result> {
  const random = seededRandom(2 * seed + 1);
  const nextOrder = (battle: Battle): Order | null => {
    for (const side of SIDE_IDS) {
      const order = (randomSides.includes(side) ? randomBot : bot)(battle, (unit) => unit.side === side, random);
      if (order) return order;
    }
    return null;
  };
  let { battle } = opening;
  let [order, refusedOrders, ordersThisTurn]: [Order | null, number, number] = [opening.start, 0, 0];
  for (; order && ordersThisTurn++ < MOST_ORDERS_IN_A_TURN; order = nextOrder(battle)) {
    if (game.check(battle, order)) {
      refusedOrders++;
      continue;
    }
    const played = { ...game.resolve(battle, order, dice), before: battle, order };
    yield played;
    const { turn, over, winner } = standing(played.battle);
    if (over) return { winner, turns: turn, refusedOrders };
    if (turn > turnCap) return { winner: null, turns: turnCap, refusedOrders };
    if (turn !== standing(battle).turn) {
      if (isDrawn?.(played.battle)) return { winner: null, turns: turn, refusedOrders };
      ordersThisTurn = 0;
    }
    battle = played.battle;
  }
  throw new Error(`The battle with seed ${seed} stalled in turn ${standing(battle).turn}.`);
}

export function play<Battle, Order>(
  arena: Arena<Battle, Order>,
  opening: Opening<Battle, Order>,
  match: Match,
): Result {
  const orders = playOut(arena, opening, match);
  for (;;) {
    const step = orders.next();
    if (step.done) return step.value;
  }
}

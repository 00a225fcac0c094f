import type { Battle } from "../../rules/flames-of-war/model/battle";
import type { Order } from "../../rules/flames-of-war/orders";
import type { Bot } from "../bot";
import { assaultAnswers, assaultOrders } from "./assault";
import { movementOrders } from "./movement";
import { playerOf } from "./player";
import { shootingOrders } from "./shooting";

export const flamesOfWarBot: Bot<Battle, Order> = playerOf({
  answers: assaultAnswers,
  orders(battle, platoons, random) {
    const { phase } = battle.turn;
    if (phase === "movement") return movementOrders(battle, platoons, random);
    return phase === "shooting" ? shootingOrders(battle, platoons) : assaultOrders(battle, platoons);
  },
});

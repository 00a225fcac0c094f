import type { Battle } from "../../rules/battletech/model/battle";
import { orderOf, type Order } from "../../rules/battletech/orders";
import type { Bot } from "../bot";
import { attackOrders } from "./attack";
import { firstLegal, unitsToPlay } from "./legal";
import { firstToMove, movementOrders } from "./movement";

export const battletechBot: Bot<Battle, Order> = (battle, commands, random) => {
  const moving = battle.turn.phase === "movement";
  const units = unitsToPlay(battle, commands);
  const [unit] = moving ? [firstToMove(battle, [...units])] : units;
  if (!unit) return null;
  const wishes = moving ? movementOrders(battle, unit, random) : attackOrders(battle, unit);
  return firstLegal(battle, wishes) ?? orderOf({ type: "done", unit: unit.id });
};

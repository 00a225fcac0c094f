import * as v from "valibot";
import { order, side } from "../../core/orders";
import { id } from "../../core/schema";
import { phrase } from "../../core/text";
import { MOST_TEAMS, teamPoseSchema, upTo } from "../model/requests";
import { planAnswer, type Answer } from "../turn/questions";
import type { Entry } from "./entry";

/** A side's answer to the open question. It continues the card that asked. */
function answerOrder<S extends v.GenericSchema<{ type: string }, Answer>>(schema: S): Entry<S> {
  return {
    schema,
    phase: () => null,
    authority: (answer) => ({ side: answer.side }),
    plan: planAnswer,
    card: ({ turn }) => turn.question?.title ?? phrase("card.battle"),
  };
}

/** Teams left out of `poses` stay where they are. */
const placing = { side, poses: upTo(MOST_TEAMS, teamPoseSchema) };

export const ANSWER_ORDERS = [
  // The team that takes each of the question's hits.
  answerOrder(order("allocate", { side, teams: upTo(2000, id) })),
  answerOrder(order("charge", placing)),
  answerOrder(order("counterattack", placing)),
  answerOrder(order("breakOff", placing)),
  answerOrder(order("consolidate", placing)),
];

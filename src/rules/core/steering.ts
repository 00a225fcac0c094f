// The orders that steer a battle once it has started. Both games have them.
import * as v from "valibot";
import type { Log } from "./log";
import {
  gmOrder,
  order,
  side,
  sides,
  type AnyOrderSchema,
  type Authority,
  type OrderEntry,
  type PlanIn,
} from "./orders";
import { isFought } from "./phases";
import { impossible } from "./refusal";
import { allSides, giveUp, sideName, type Side, type SideId } from "./sides";

interface Steered {
  turn: { phase: string; sides: Side[] };
}

/** What each game does its own way. */
export interface Steering<Battle, Context> {
  /** A side ends its go. */
  pass(battle: Battle, side: SideId): PlanIn<Context>;
  nextPhase(battle: Battle): PlanIn<Context>;
  conceded?(context: Context): unknown;
  stop(context: Context): void;
}

const SCHEMAS = {
  command: order("command", { sides }),
  pass: order("pass", { side }),
  concede: order("concede", { side }),
  nextPhase: order("nextPhase", {}),
  /** Only looks again at whose go it is, after tokens came or went. */
  resume: order("resume", {}),
  stop: order("stop", {}),
};
type Schemas = typeof SCHEMAS;

export type SteeringOrder = v.InferInput<Schemas[keyof Schemas]>;

type SteeringEntry<Battle, Context> = {
  [Type in keyof Schemas]: OrderEntry<Battle, Context, never, Schemas[Type]>;
}[keyof Schemas];

export function steeringOrders<Battle extends Steered, Context extends { log: Log }>(
  game: Steering<Battle, Context>,
): SteeringEntry<Battle, Context>[] {
  const always = (run: (context: Context) => void): PlanIn<Context> => ({ refusals: [], run });

  function steering<S extends AnyOrderSchema>(
    schema: S,
    plan: (battle: Battle, order: v.InferOutput<S>) => PlanIn<Context>,
  ): OrderEntry<Battle, Context, never, S> {
    return gmOrder(schema, (battle, given) =>
      isFought(battle) ? plan(battle, given) : impossible(null, "refusal.noBattle"),
    );
  }

  const bySide = { authority: (given: { side: SideId }): Authority => ({ side: given.side }) };

  const planConcession = ({ turn }: Battle, given: { side: SideId }): PlanIn<Context> =>
    always((context) => {
      giveUp(turn.sides, given.side);
      context.log.outcome(null, "event.concedes", { side: sideName(turn.sides, given.side) });
      game.conceded?.(context);
    });

  return [
    steering(SCHEMAS.command, ({ turn }, given) => always(() => (turn.sides = allSides(given.sides, turn.sides)))),
    { ...steering(SCHEMAS.pass, (battle, given) => game.pass(battle, given.side)), ...bySide },
    { ...steering(SCHEMAS.concede, planConcession), ...bySide },
    steering(SCHEMAS.nextPhase, game.nextPhase),
    steering(SCHEMAS.resume, () => always(() => undefined)),
    steering(SCHEMAS.stop, () => always(game.stop)),
  ];
}

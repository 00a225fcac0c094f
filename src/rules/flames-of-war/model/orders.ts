import * as v from "valibot";
import { CONTROL_ORDERS, order, side, sides } from "../../core/orders";
import { choice, flag, group, id, integer, maybe, type Field } from "../../core/schema";
import { TEAM_KINDS } from "./team";
import { mission } from "./turn";

const MOST_TEAMS = 200;

function upTo<S extends v.GenericSchema>(most: number, item: S): Field<v.InferOutput<S>[], v.InferInput<S>[]> {
  return v.optional(v.pipe(v.array(item), v.maxLength(most)), (): v.InferInput<S>[] => []) as never;
}

const bounded = v.pipe(v.number(), v.minValue(-9999), v.maxValue(9999));
const point = { x: bounded, y: bounded };

const teamMove = v.object({
  team: id,
  /** Where the base's centre goes, without where it starts. Empty to turn on the spot. */
  path: upTo(40, v.object(point)),
  /** Left out, a vehicle faces the way it went and others keep their facing. */
  facing: maybe(bounded),
});
export type TeamMove = v.InferOutput<typeof teamMove>;

const teamPose = v.object({ team: id, ...point, facing: bounded });
export type TeamPose = v.InferOutput<typeof teamPose>;

/** An answer that moves teams. Those left out stay where they are. */
const placing = { side, poses: upTo(MOST_TEAMS, teamPose) };

/** `gun` adds the machine-guns that may fire with it; `best` is whichever should destroy more. */
export const FIRE_MODES = ["best", "gun", "machineGuns", "hold"] as const;
export type FireMode = (typeof FIRE_MODES)[number];

const shot = v.object({
  team: id,
  /** Another platoon than the order's, to split fire. */
  target: maybe(id),
  fire: choice(FIRE_MODES),
  /** FW-X91: full ROF on the move, at +1 to hit. */
  stabiliser: flag(),
});
export type Shot = v.InferOutput<typeof shot>;

export const CONCEALMENTS = ["open", "concealed", "goneToGround"] as const;
export type Concealment = (typeof CONCEALMENTS)[number];

/** The GM's word on a shot, in place of what the table shows. */
const overrule = group({
  visible: maybe(v.boolean()),
  concealment: maybe(v.picklist(CONCEALMENTS)),
  bulletproof: maybe(v.boolean()),
});
export type Overrule = v.InferOutput<typeof overrule>;

export const orderSchema = v.variant("type", [
  order("start", { sides, ...mission }),
  ...CONTROL_ORDERS,

  order("move", { unit: id, moves: upTo(MOST_TEAMS, teamMove), double: flag() }),
  order("digIn", { unit: id }),
  /** `unit` is the passengers' platoon, and `carrier` a team. */
  order("mount", { unit: id, teams: upTo(MOST_TEAMS, id), carrier: id }),
  /** In these two, no teams means all that can. */
  order("dismount", { unit: id, teams: upTo(MOST_TEAMS, id) }),
  order("sendToRear", { unit: id, teams: upTo(MOST_TEAMS, id) }),

  order("shoot", {
    unit: id,
    target: id,
    /** Only for teams that do something other than fire their best at the target. */
    shots: upTo(MOST_TEAMS, shot),
    priority: maybe(v.picklist(TEAM_KINDS)),
    asIfMoving: flag(),
    /** Added by hand to every score. */
    modifier: integer(-6, 6),
    overrule,
  }),
  order("bombard", {
    unit: id,
    /** The enemy team to aim at. Left out, last turn's bombardment is repeated. */
    aim: maybe(id),
    /** Left out, the team with the best chance. */
    spotter: maybe(id),
    /** FW-X72: the larger template, in place of re-rolling misses. */
    wide: flag(),
  }),
  /** The team that takes each of the question's hits. */
  order("allocate", { side, teams: upTo(2000, id) }),

  order("assault", { unit: id, target: id }),
  order("charge", placing),
  order("counterattack", placing),
  order("breakOff", placing),
  order("consolidate", placing),
]);

export type Order = v.InferOutput<typeof orderSchema>;
/** An order as its sender writes it, with the optional parts left out. */
export type OrderInput = v.InferInput<typeof orderSchema>;
export type OrderOf<T extends Order["type"]> = Extract<Order, { type: T }>;

export function orderOf<I extends OrderInput>(input: I): OrderOf<I["type"]> {
  return v.parse(orderSchema, input) as OrderOf<I["type"]>;
}

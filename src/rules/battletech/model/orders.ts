import * as v from "valibot";
import { CONTROL_ORDERS, order, side, sides } from "../../core/orders";
import { choice, flag, id, integer, list, maybe } from "../../core/schema";
import { switchesSchema } from "./turn";

const coordinate = v.pipe(v.number(), v.integer(), v.minValue(-9999), v.maxValue(9999));
const hex = v.object({ column: coordinate, row: coordinate });

/** A modifier that the player adds by hand. */
const modifier = integer(-12, 12);

const shot = v.object({
  weapon: id,
  /** A unit, or a building's hex. */
  target: v.union([id, hex]),
  /** Left out, the first bin that has shots left. */
  ammo: maybe(id),
  /** Shots of an Ultra or Rotary autocannon. */
  rate: integer(1, 6),
  /** BT-F3: a flamer deals heat instead of damage. */
  asHeat: flag(),
  modifier,
});
export type Shot = v.InferOutput<typeof shot>;

export const STRIKES = [
  "legAttack",
  "swarm",
  "swarmDamage",
  "letGo",
  "vibroClaw",
  "punch",
  "kick",
  "thrash",
  "brushOff",
] as const;
export type StrikeKind = (typeof STRIKES)[number];

export const MOVE_MODES = ["ground", "jump", "fly", "swim"] as const;
export type MoveMode = (typeof MOVE_MODES)[number];

export const ATTACK_SIDES = ["front", "left", "right", "rear"] as const;
export type AttackSide = (typeof ATTACK_SIDES)[number];

export const orderSchema = v.variant("type", [
  order("start", { sides, switches: switchesSchema, turnLimit: integer(0, 999), winnerAtLimit: maybe(side) }),
  ...CONTROL_ORDERS,
  order("damage", {
    amount: integer(1, 500),
    /** 0 for a single group. */
    groupSize: integer(0, 500),
    areaEffect: flag(),
    direction: choice(ATTACK_SIDES),
    units: v.optional(v.pipe(v.array(id), v.maxLength(200)), () => []),
    hex: maybe(hex),
  }),

  order("done", { unit: id }),
  order("move", {
    unit: id,
    mode: choice(MOVE_MODES),
    /** Hexes to pass through; the last is the destination. */
    waypoints: v.pipe(v.array(hex), v.minLength(1), v.maxLength(40)),
    /** Left out, whatever is cheapest. */
    facing: maybe(integer(0, 5)),
    elevation: maybe(integer(0, 200)),
    /** Lets the path include backward steps. */
    backing: flag(),
  }),
  order("stand", { unit: id, facing: maybe(integer(0, 5)) }),
  order("goProne", { unit: id }),
  order("shakeOff", { unit: id }),
  order("jettison", { unit: id, item: id }),
  order("leave", { unit: id }),
  order("ram", { unit: id, kind: v.picklist(["charge", "deathFromAbove"]), target: id }),
  order("mount", { unit: id, carrier: id, seat: v.picklist(["outside", "inside"]) }),
  /** `unit` is the carrier, on whose go it happens (BA-T6). `hex` is for setting up, outside a battle. */
  order("dismount", { unit: id, rider: id, hex: maybe(hex) }),

  order("fire", {
    unit: id,
    shots: v.pipe(v.array(shot), v.maxLength(100)),
    twist: integer(0, 5),
    /** The unit that it spots for indirect fire. */
    spot: maybe(id),
  }),
  /** Without an item, the turret. */
  order("unjam", { unit: id, item: maybe(id) }),
  order("strike", { unit: id, kind: v.picklist(STRIKES), target: id, arms: list(v.picklist(["LA", "RA"])), modifier }),
]);

export type Order = v.InferOutput<typeof orderSchema>;
/** An order as its sender writes it, with the optional parts left out. */
export type OrderInput = v.InferInput<typeof orderSchema>;
export type OrderOf<T extends Order["type"]> = Extract<Order, { type: T }>;

export function orderOf<I extends OrderInput>(input: I): OrderOf<I["type"]> {
  return v.parse(orderSchema, input) as OrderOf<I["type"]>;
}

import * as v from "valibot";
import { order } from "../../core/orders";
import { choice, flag, id, integer, maybe } from "../../core/schema";
import { planRam } from "../attacks/ramming";
import { hexSchema, MOVE_MODES, RAMS } from "../model/requests";
import { planJettison } from "../movement/jettison";
import { planLeave } from "../movement/leave";
import { planMove } from "../movement/move";
import { planGoProne, planStand } from "../movement/posture";
import { planShakeOff } from "../movement/shake-off";
import { planDismount, planMount } from "../transport/mounting";
import { unitOrder } from "./entry";

const facing = maybe(integer(0, 5));

export const MOVEMENT_ORDERS = [
  unitOrder(
    order("move", {
      unit: id,
      mode: choice(MOVE_MODES),
      /** Hexes to pass through; the last is the destination. */
      waypoints: v.pipe(v.array(hexSchema), v.minLength(1), v.maxLength(40)),
      /** Left out, whatever is cheapest. */
      facing,
      elevation: maybe(integer(0, 200)),
      /** Lets the path include backward steps. */
      backing: flag(),
    }),
    { phase: "movement", plan: planMove },
  ),
  unitOrder(order("stand", { unit: id, facing }), { phase: "movement", plan: planStand }),
  unitOrder(order("goProne", { unit: id }), { phase: "movement", plan: planGoProne }),
  unitOrder(order("shakeOff", { unit: id }), { phase: "movement", plan: planShakeOff }),
  unitOrder(order("jettison", { unit: id, item: id }), { phase: "movement", plan: planJettison }),
  unitOrder(order("leave", { unit: id }), { phase: "movement", plan: planLeave }),
  unitOrder(order("ram", { unit: id, kind: v.picklist(RAMS), target: id }), { phase: "movement", plan: planRam }),
  unitOrder(order("mount", { unit: id, carrier: id, seat: v.picklist(["outside", "inside"]) }), {
    phase: "movement",
    plan: planMount,
  }),
  // `unit` is the carrier, on whose go it happens (BA-T6). `hex` is for setting up, outside a battle.
  unitOrder(order("dismount", { unit: id, rider: id, hex: maybe(hexSchema) }), {
    phase: "movement",
    plan: planDismount,
    evenIfDone: true,
  }),
];

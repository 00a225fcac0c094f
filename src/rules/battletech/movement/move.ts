import { modifier } from "../../core/modifiers";
import { at } from "../../core/numbers";
import { isRefusal } from "../../core/refusal";
import { legActuatorHits, legsLost, legsOf, partHits } from "../anatomy/mech";
import type { Context, Plan } from "../context";
import { checkLoad } from "../damage/buildings";
import { rollOrFall } from "../damage/falls";
import { isCarrier } from "../kinds";
import { distance } from "../map/hex";
import { terrainAt } from "../map/terrain";
import { openLedger, type Battle } from "../model/battle";
import type { Carrier, Mech, Unit } from "../model/unit";
import { buildingAround, depthOf, elevationIn, isSameBuilding, positionOf } from "../sight/height";
import { isOnField, isProne } from "../units/condition";
import { settleSeats } from "../units/seats";
import { planRoute, type MoveRequest, type Route } from "./route";
import type { Step } from "./search";
import { shakeOffByJump } from "./shake-off";
import { rollSkid, turnMaySkid } from "./skids";
import { breakWall } from "./walls";

function arrive(context: Context, unit: Unit, { hex, elevation, facing }: Omit<Step, "kind" | "mp">): void {
  Object.assign(unit, { hex, facing });
  unit.state.elevation = elevation;
  settleSeats(context.battle);
}

/** BT-S1. */
function rollFooting(context: Context, mech: Mech): void {
  const depth = depthOf(context.battle, mech);
  const water = [modifier("BT-S1", "modifier.depth", Math.min(depth, 3) - 2, { depth })];
  if (depth > 0) rollOrFall(context, mech, "BT-S1", "cause.water", water);
  else if (terrainAt(context.battle, mech.hex).rubble) rollOrFall(context, mech, "BT-S1", "cause.rubble");
}

/** A 'Mech or a vehicle enters the next hex, with every roll that this takes. */
function drive(context: Context, unit: Carrier, step: Step): void {
  const { battle } = context;
  const ledger = openLedger(battle, unit);
  const { skidDirection } = ledger;
  ledger.skidDirection = null;
  if (skidDirection !== null && ledger.gait === "run" && !rollSkid(context, unit, skidDirection)) return;
  ledger.mustWalk ||= skidDirection !== null && ledger.gait === "walk";
  const left = buildingAround(battle, unit) && !isSameBuilding(battle, unit.hex, step.hex) ? unit.hex : null;
  arrive(context, unit, step);
  if (ledger.backing !== (step.kind === "back")) ledger.hexes = 0;
  ledger.backing = step.kind === "back";
  ledger.hexes++;
  ledger.mustWalk ||= ledger.gait === "walk" && (ledger.backing || (unit.type === "mech" && depthOf(battle, unit) > 0));
  if (unit.type === "mech") rollFooting(context, unit);
  if (left && isOnField(unit)) breakWall(context, unit, left, "leaving");
  if (buildingAround(battle, unit) && isOnField(unit)) breakWall(context, unit, unit.hex, "entering");
}

function land(context: Context, mech: Mech, mp: number): void {
  const lame = legsLost(mech) + partHits(mech, "hip") + partHits(mech, "gyro") > 0;
  if (lame || legsOf(mech).some((leg) => legActuatorHits(mech, leg) > 0))
    rollOrFall(context, mech, "BT-S1", "cause.landing");
  if (!mech.state.prone) rollFooting(context, mech);
  if (!mech.state.prone && isOnField(mech)) shakeOffByJump(context, mech, mp);
}

function travel(context: Context, unit: Unit, route: Route): void {
  const { battle } = context;
  const ledger = openLedger(battle, unit);
  const [spent, wasProne] = [ledger.mp, isProne(unit)];
  ledger.gait = route.gait;
  for (const step of route.steps) {
    const entering = step.kind === "enter" || step.kind === "back";
    if (step.kind === "turn" && isCarrier(unit) && turnMaySkid(battle, unit, step))
      ledger.skidDirection ??= unit.facing;
    ledger.mp = spent + step.mp;
    if (entering && isCarrier(unit) && route.gait !== "jump") drive(context, unit, step);
    else {
      if (entering) ledger.hexes += distance(unit.hex, step.hex);
      arrive(context, unit, step);
    }
    if (route.gait === "jump" && unit.type === "mech") land(context, unit, route.mp);
    const standsOn = positionOf(battle, unit).elevation;
    if (isOnField(unit)) checkLoad(context, unit);
    const interrupted = isProne(unit) !== wasProne || standsOn !== unit.state.elevation || ledger.halted;
    if (interrupted || !isOnField(unit)) break;
  }
  ledger.halted ||= route.minimum || route.gait === "jump";
  // BT-I1: a platoon with no MP moves or attacks, not both.
  ledger.inactive ||= route.gait === "walk" && unit.type === "infantry" && unit.groundMP === 0;
}

/** The GM has overridden a refusal: the unit simply arrives. */
function place(context: Context, unit: Unit, order: MoveRequest): void {
  const hex = at(order.waypoints, order.waypoints.length - 1);
  const ledger = openLedger(context.battle, unit);
  ledger.hexes = Math.min(999, ledger.hexes + distance(unit.hex, hex));
  if (ledger.gait === "still") ledger.gait = order.mode === "ground" ? "walk" : order.mode;
  const elevation = elevationIn(unit, terrainAt(context.battle, hex), order.elevation ?? unit.state.elevation);
  arrive(context, unit, { hex, elevation, facing: order.facing ?? unit.facing });
}

export function planMove(battle: Battle, unit: Unit, order: MoveRequest): Plan {
  const route = planRoute(battle, unit, order);
  return {
    refusals: [isRefusal(route) && route],
    run(context) {
      unit.state.carrier = null;
      if (isRefusal(route)) place(context, unit, order);
      else travel(context, unit, route);
    },
  };
}

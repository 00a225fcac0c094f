import { modifier } from "../../core/modifiers";
import { at } from "../../core/numbers";
import { isRefusal } from "../../core/refusal";
import { legActuatorHits, legsLost, legsOf, partHits } from "../anatomy/mech";
import type { Context, Plan } from "../context";
import { checkWreck } from "../damage/apply";
import { checkLoad } from "../damage/collapse";
import { rollOrFall, rollTriggers } from "../damage/falls";
import { meetHazards } from "../damage/mines";
import { rollLanding } from "../damage/vehicle";
import { meetWater } from "../damage/water";
import { isCarrier, isTroops } from "../kinds";
import { distance, sameHex } from "../map/hex";
import { terrainAt } from "../map/terrain";
import { speedOf } from "../mobility/speed";
import { openLedger, type Battle } from "../model/battle";
import type { Gait } from "../model/move-ledger";
import type { Carrier, Mech, Unit } from "../model/unit";
import { buildingAround, depthOf, elevationIn, isSameBuilding, positionOf, motionOf } from "../sight/height";
import { isOnField, isProne } from "../units/condition";
import { settleSeats } from "../units/seats";
import { roadBonus } from "./gaits";
import { encounterOn, flush } from "./hidden-units";
import { planRoute, type MoveRequest, type Route } from "./route";
import type { Step } from "./search";
import { shakeOffByJump } from "./shake-off";
import { holdsCourse, turnMaySkid } from "./skids";
import { breakWall, jumpThroughWindow } from "./walls";

function arrive(
  context: Context,
  unit: Unit,
  { hex, elevation, facing }: Pick<Step, "hex" | "elevation" | "facing">,
): void {
  Object.assign(unit, { hex, facing });
  unit.state.elevation = elevation;
  settleSeats(context.battle);
}

/** BT-S1, and what water does to it. A leg that floods brings it down at once. */
function rollFooting(context: Context, mech: Mech, onRoad: boolean): void {
  const { battle } = context;
  const depth = depthOf(battle, mech);
  const lost = legsLost(mech);
  const water = [modifier("BT-S1", "modifier.depth", Math.min(depth, 3) - 2, { depth })];
  const onRubble = terrainAt(battle, mech.hex).rubble && mech.state.elevation === 0 && !onRoad;
  if (depth > 0) rollOrFall(context, mech, "BT-S1", "cause.water", water);
  else if (onRubble && motionOf(mech) === "legs") rollOrFall(context, mech, "BT-S1", "cause.rubble");
  meetWater(context, mech);
  if (legsLost(mech) > lost) rollTriggers(context, mech);
}

/** A 'Mech or a vehicle enters the next hex, with every roll that this takes. */
function drive(context: Context, unit: Carrier, step: Step): void {
  const { battle } = context;
  const ledger = openLedger(battle, unit);
  if (!holdsCourse(context, unit)) return;
  const left = buildingAround(battle, unit) && !isSameBuilding(battle, unit.hex, step.hex) ? unit.hex : null;
  arrive(context, unit, step);
  if (ledger.backing !== (step.kind === "back")) ledger.hexes = 0;
  ledger.backing = step.kind === "back";
  ledger.hexes++;
  ledger.offRoad ||= !step.onRoad;
  ledger.mustWalk ||= ledger.gait === "walk" && (ledger.backing || (unit.type === "mech" && depthOf(battle, unit) > 0));
  if (unit.type === "mech") rollFooting(context, unit, step.onRoad);
  if (left && isOnField(unit)) breakWall(context, unit, left, "leaving");
  if (buildingAround(battle, unit) && isOnField(unit)) breakWall(context, unit, unit.hex, "entering");
}

function land(context: Context, mech: Mech, mp: number): void {
  const lame = legsLost(mech) + partHits(mech, "hip") + partHits(mech, "gyro") > 0;
  if (lame || legsOf(mech).some((leg) => legActuatorHits(mech, leg) > 0))
    rollOrFall(context, mech, "BT-S1", "cause.landing");
  if (!mech.state.prone) rollFooting(context, mech, false);
  if (!mech.state.prone && isOnField(mech)) shakeOffByJump(context, mech, mp);
}

/** A wall may have cost it the MP that the rest of its route needs. */
function canStillAfford(battle: Battle, unit: Unit, gait: Gait, step: Step, mp: number): boolean {
  if (gait !== "walk" && gait !== "run") return true;
  return mp <= speedOf(battle, unit)[gait] + (step.onRoad ? roadBonus(battle, unit, gait) : 0);
}

function travel(context: Context, unit: Unit, route: Route): void {
  const { battle } = context;
  const ledger = openLedger(battle, unit);
  const [spent, wasProne] = [ledger.mp, isProne(unit)];
  ledger.gait = route.gait;
  for (const step of route.steps) {
    if (!route.minimum && !canStillAfford(battle, unit, route.gait, step, spent + step.mp)) break;
    const entering = step.kind === "enter" || step.kind === "back";
    const from = unit.hex;
    if (step.kind === "turn" && isCarrier(unit) && turnMaySkid(battle, unit, step))
      ledger.skidDirection ??= unit.facing;
    ledger.mp = spent + step.mp;
    if (entering && isCarrier(unit) && route.gait !== "jump") drive(context, unit, step);
    else {
      if (entering) ledger.hexes += distance(unit.hex, step.hex);
      arrive(context, unit, step);
    }
    if (route.gait === "jump" && unit.type === "mech") land(context, unit, route.mp);
    if (route.gait === "jump" && unit.type === "vehicle") {
      rollLanding(context, unit);
      checkWreck(context, unit);
    }
    if (route.gait === "jump" && isTroops(unit)) jumpThroughWindow(context, unit);
    if (entering && sameHex(unit.hex, step.hex) && !ledger.halted) meetHazards(context, unit, from);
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
  if (unit.type === "mech") meetWater(context, unit);
}

export function planMove(battle: Battle, unit: Unit, order: MoveRequest): Plan {
  const route = planRoute(battle, unit, order);
  return {
    refusals: [isRefusal(route) && route],
    run(context) {
      unit.state.carrier = null;
      if (isRefusal(route)) return place(context, unit, order);
      const { route: open, found } = encounterOn(context.battle, unit, route);
      travel(context, unit, open);
      const hasGotThere = isOnField(unit) && sameHex(unit.hex, open.steps.at(-1)?.hex ?? unit.hex);
      for (const enemy of hasGotThere ? found : []) flush(context, enemy, unit);
    },
  };
}

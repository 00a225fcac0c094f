// BT-S12 to S15 and S17: bringing units onto the map.

import { impossible, refuse, type Refusal } from "../../core/refusal";
import type { SideId } from "../../core/sides";
import { named } from "../../core/text";
import type { Context, Plan } from "../context";
import { isCarrier, isTroops } from "../kinds";
import { FACING_FROM, isInside } from "../map/edges";
import { hexNumber, type Hex } from "../map/hex";
import { allHexes, isOnMap, terrainAt, type Ground } from "../map/terrain";
import { flyingElevation } from "../mobility/costs";
import { placementRefusal } from "../mobility/stacking";
import { type Battle, findUnit, finishGo, isOffMap, sideTermsOf, unitTermsOf } from "../model/battle";
import type { SideTerms } from "../model/terms";
import type { Unit } from "../model/unit";
import { bears, breaksBridge } from "../movement/levels";
import { floods, unitAt } from "../movement/roaming";
import { canFly, elevationIn, isAirborne, isSubmerged, positionOf, type Position } from "../sight/height";
import { seatRefusal, seatsOn } from "../transport/mounting";
import { isInBattle, isOnField, isVtol } from "../units/condition";
import { carriedBy, carrierOf, settleSeats } from "../units/seats";

const zoneCache = new WeakMap<SideTerms["zones"], Hex[]>();

export function zoneOf(battle: Battle, side: SideId): Hex[] {
  const zones = sideTermsOf(battle, side)?.zones ?? [];
  const hexes = zoneCache.get(zones) ?? allHexes(battle.map).filter((hex) => isInside(zones, hex));
  zoneCache.set(zones, hexes);
  return hexes;
}

/** BT-S17: whether something could be hidden in a hex. */
export function conceals(ground: Ground, hex: Hex): boolean {
  const { woods, rough, rubble, building, water, road, bridge, pavement } = terrainAt(ground, hex);
  return Boolean(building) || rubble || (!road && !bridge && !pavement && (woods > 0 || rough || Boolean(water)));
}

/** BT-S17. Water must cover the unit, and a roof hides nobody. */
export function canHideAt(ground: Ground, unit: Unit, position: Position): boolean {
  const { water, building } = terrainAt(ground, position.hex);
  const there = unitAt(unit, position);
  if (!conceals(ground, position.hex) || isAirborne(ground, there)) return false;
  return building ? position.elevation < building.height : !water || isSubmerged(ground, there);
}

/** On the ground, on a bridge, or for a VTOL just above whatever is there (BT-S13). */
export function usualPosition(ground: Ground, unit: Unit, hex: Hex): Position {
  const terrain = terrainAt(ground, hex);
  return {
    hex,
    elevation: isVtol(unit) ? flyingElevation(terrain, 1) : elevationIn(unit, terrain, terrain.bridge ? 1 : 0),
  };
}

/** Why a unit cannot start here, whatever its zone. */
export function siteRefusal(battle: Battle, unit: Unit, position: Position): Refusal | null {
  const { hex, elevation } = position;
  if (!isOnMap(battle.map, hex)) return impossible(null, "refusal.offMap");
  const terrain = terrainAt(battle, hex);
  const isAloft = canFly(unit) && elevation > (terrain.building?.height ?? 0);
  const exists = isAloft
    ? flyingElevation(terrain, elevation) === elevation
    : elevationIn(unit, terrain, elevation) === elevation;
  if (!exists) return impossible("BA-M7", "refusal.noSuchFloor");
  const loadsFloor = terrain.building !== null && elevation > 0 && !isAloft;
  if (loadsFloor && !bears(battle, unit, hex)) return refuse("BT-B4", "deployment.tooHeavy", { hex: hexNumber(hex) });
  if (breaksBridge(battle, unit, position)) return refuse("BT-B6", "deployment.weakBridge", { hex: hexNumber(hex) });
  return floods(battle, unit, position)
    ? refuse("BT-W3", "deployment.floods")
    : placementRefusal(battle, unit, position);
}

export const hasSiteAt = (battle: Battle, unit: Unit, hex: Hex): boolean =>
  !siteRefusal(battle, unit, usualPosition(battle, unit, hex));

/** BT-S15. Troops aboard come with their carrier. */
export function isDue(battle: Battle, unit: Unit): boolean {
  const arrives = unitTermsOf(battle, carrierOf(battle, unit) ?? unit)?.arrives ?? 0;
  return (
    unit.state.undeployed &&
    isInBattle(unit) &&
    arrives <= battle.turn.number &&
    !isOffMap(battle, carrierOf(battle, unit) ?? unit)
  );
}

/** The units to be placed now. One for which there is no room waits a turn. */
export function dueUnits(battle: Battle): Unit[] {
  return battle.units.filter(
    (unit) =>
      isDue(battle, unit) &&
      !unit.state.carrier &&
      zoneOf(battle, unit.side).some((hex) => hasSiteAt(battle, unit, hex)),
  );
}

export const usualFacing = (battle: Battle, { side }: Unit): number =>
  FACING_FROM[sideTermsOf(battle, side)?.home ?? "south"];

/** One that may hide does so if it can. */
export function deploy({ battle, log }: Context, unit: Unit, position: Position, facing: number): void {
  const hidden = unitTermsOf(battle, unit)?.hides
    ? canHideAt(battle, unit, position)
    : unit.hidden && !unit.state.carrier;
  Object.assign(unit, { hex: position.hex, facing: isCarrier(unit) ? facing : unit.facing });
  Object.assign(unit.state, { carrier: null, elevation: position.elevation });
  for (const each of [unit, ...carriedBy(battle, unit)]) {
    each.state.undeployed = false;
    if (hidden || each.hidden) each.hidden = hidden;
  }
  settleSeats(battle);
  finishGo(battle, unit);
  if (battle.turn.number > 0 && !hidden)
    log.outcome("BT-S15", "deployment.arrives", { unit: named(unit), hex: hexNumber(unit.hex) });
}

export interface DeployRequest {
  hex: Hex;
  facing: number | null;
  elevation: number | null;
}

export function planDeploy(battle: Battle, unit: Unit, { hex, facing, elevation }: DeployRequest): Plan {
  const position = elevation === null ? usualPosition(battle, unit, hex) : { hex, elevation };
  const isInZone = isInside(sideTermsOf(battle, unit.side)?.zones ?? [], hex);
  return {
    refusals: [
      !unit.state.undeployed && impossible("BT-S13", "deployment.placed", { unit: named(unit) }),
      !isInZone && isOnMap(battle.map, hex) && refuse("BT-S12", "deployment.outsideZone", { hex: hexNumber(hex) }),
      siteRefusal(battle, unit, position),
    ],
    run: (context) => deploy(context, unit, position, facing ?? usualFacing(battle, unit)),
  };
}

/** BT-S14: troops that have yet to deploy take a seat, and share the carrier's lot. */
export function planEmbark(
  battle: Battle,
  unit: Unit,
  order: { carrier: string; seat: "outside" | "inside" },
): Plan | Refusal {
  const carrier = findUnit(battle, order.carrier);
  if (
    !carrier ||
    !isCarrier(carrier) ||
    !isInBattle(carrier) ||
    !isTroops(unit) ||
    !seatsOn(carrier, unit).includes(order.seat)
  )
    return impossible("BA-T1", "refusal.notACarrier");
  const data = { unit: named(unit), carrier: named(carrier) };
  const isFresh =
    isDue(battle, carrier) ||
    (isOnField(carrier) && (unitTermsOf(battle, carrier)?.arrives ?? 0) === battle.turn.number);
  return {
    refusals: [
      !unit.state.undeployed && impossible("BT-S13", "deployment.placed", data),
      carrier.side !== unit.side && impossible("BA-T1", "refusal.enemyCarrier", data),
      !isFresh && refuse("BT-S14", "deployment.otherTurn", data),
      seatRefusal(battle, unit, carrier, order.seat),
    ],
    run({ battle: whole }) {
      Object.assign(unit.state, {
        carrier: carrier.id,
        seat: order.seat,
        elevation: 0,
        undeployed: carrier.state.undeployed,
      });
      if (unit.hidden || carrier.hidden) unit.hidden = carrier.hidden;
      settleSeats(whole);
    },
  };
}

/** As the battle starts. Troops aboard go by their carrier's terms. */
export function takeOffMap(battle: Battle): void {
  for (const unit of battle.units) {
    const leader = carrierOf(battle, unit) ?? unit;
    const terms = unitTermsOf(battle, leader);
    if (!terms) continue;
    unit.state.undeployed = !terms.fixed || terms.arrives > 0 || terms.offMap > 0;
    if (terms.hides) unit.hidden = unit.state.undeployed || canHideAt(battle, leader, positionOf(battle, leader));
  }
}

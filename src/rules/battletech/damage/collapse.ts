// BT-B4 and B6: buildings and bridges that fall.
import { sum } from "../../core/numbers";
import type { RuleId } from "../../core/refusal";
import { named } from "../../core/text";
import type { Context } from "../context";
import { isTroops, kindOf } from "../kinds/index";
import { DIRECTIONS, directionTo, type Hex, hexKey, hexNumber, neighbor, sameHex } from "../map/hex";
import { followsRoad, type Ground, type Terrain, terrainAt } from "../map/terrain";
import { type Battle, inBattle } from "../model/battle";
import type { Unit } from "../model/unit";
import { altitudeIn, depthOf, isAirborne, isSameBuilding, positionOf } from "../sight/height";
import { isOnField } from "../units/condition";
import { inGroups } from "../units/groups";
import { settleSeats, tonsOf } from "../units/seats";
import { unitsIn } from "../units/whereabouts";
import { checkWreck, damageUnit } from "./apply";
import { fallDamage } from "./fall-damage";
import { fall } from "./falls";
import { damageTroops, wipeOut } from "./troops";

export function cfAtPhaseStart(battle: Battle, hex: Hex): number {
  const buildingDamage = inBattle(battle) ? battle.turn.buildingDamageAtStart : battle.buildingDamage;
  return terrainAt({ map: battle.map, buildingDamage }, hex).building?.cf ?? 0;
}

export function markDamage(battle: Battle, hex: Hex, amount: number): void {
  const entry = battle.buildingDamage.find((damaged) => sameHex(damaged, hex));
  if (entry) entry.lost += amount;
  else battle.buildingDamage.push({ column: hex.column, row: hex.row, lost: amount });
}

/** What differs between the fall of a building and that of a bridge. */
interface Structure {
  rule: RuleId;
  stands(terrain: Terrain): boolean;
  /** Whether two neighboring hexes are parts of one. */
  joins(ground: Ground, a: Hex, b: Hex): boolean;
  collapse(context: Context, hex: Hex): void;
}

const BUILDING: Structure = {
  rule: "BT-B4",
  stands: ({ building }) => building !== null,
  joins: isSameBuilding,
  collapse: collapseBuilding,
};

const BRIDGE: Structure = {
  rule: "BT-B6",
  stands: ({ bridge }) => bridge !== null,
  joins: (ground, a, b) => terrainAt(ground, b).bridge !== null && followsRoad(ground, a, directionTo(a, b)),
  collapse: collapseBridge,
};

/** A floor, a roof or a deck gives way under more tons than the CF. */
export function checkLoad(context: Context, unit: Unit): void {
  const { battle } = context;
  const { building, bridge } = terrainAt(battle, unit.hex);
  const cf = (building ?? bridge)?.cf;
  const { elevation } = positionOf(battle, unit);
  if (cf === undefined || elevation === 0 || isAirborne(battle, unit)) return;
  const load = groundedIn(battle, unit.hex).filter((other) => positionOf(battle, other).elevation === elevation);
  if (sum(load.map((other) => tonsOf(battle, other))) <= cf) return;
  const structure = building ? BUILDING : BRIDGE;
  context.log.outcome(structure.rule, building ? "event.overloaded" : "event.bridgeOverloaded", {
    unit: named(unit),
    cf,
  });
  bringDown(context, unit.hex, structure);
}

/** Every hex of it as it was built, fallen ones included. */
function hexesOf({ map }: Battle, start: Hex, { joins }: Structure): Hex[] {
  const built = { map, buildingDamage: [] };
  const found = new Map([[hexKey(start), start]]);
  for (const hex of found.values()) {
    for (const next of DIRECTIONS.map((direction) => neighbor(hex, direction))) {
      if (joins(built, hex, next)) found.set(hexKey(next), next);
    }
  }
  return [...found.values()];
}

/** Once more than half of its hexes have fallen, the rest follow. */
export function bringDown(context: Context, hex: Hex, structure = BUILDING): void {
  structure.collapse(context, hex);
  const hexes = hexesOf(context.battle, hex, structure);
  const standing = hexes.filter((other) => structure.stands(terrainAt(context.battle, other)));
  if (standing.length * 2 < hexes.length) for (const other of standing) structure.collapse(context, other);
}

function takeInFives(context: Context, unit: Unit, amount: number, table?: "punch"): void {
  if (isTroops(unit)) damageTroops(context, unit, inGroups(amount, 5));
  else damageUnit(context, unit, inGroups(amount, 5), { side: "front", table, direct: true, physical: true });
}

/** `weight` is the CF, once for each floor that comes down. What falls on a 'Mech from above strikes as a punch. */
function crush(context: Context, unit: Unit, rule: RuleId, weight: number, isBelow: boolean): void {
  const amount = Math.ceil(weight / 10) * (isTroops(unit) ? kindOf(unit).crushFactor(unit) : 1);
  context.log.outcome(rule, "event.crushed", { unit: named(unit), amount });
  takeInFives(context, unit, amount, isBelow ? "punch" : undefined);
}

function drop(context: Context, unit: Unit, rule: RuleId, levels: number): void {
  if (!isOnField(unit)) return;
  if (unit.type === "mech") return void fall(context, unit, "cause.collapse", { levels });
  const amount = fallDamage(tonsOf(context.battle, unit), levels);
  context.log.outcome(rule, "event.fallsWithFloor", { unit: named(unit), amount });
  takeInFives(context, unit, amount);
}

const groundedIn = (battle: Battle, hex: Hex): Unit[] =>
  unitsIn(battle, hex).filter((unit) => !isAirborne(battle, unit));

function collapseBuilding(context: Context, hex: Hex): void {
  const { battle } = context;
  const { building } = terrainAt(battle, hex);
  if (!building) return;
  const cf = cfAtPhaseStart(battle, hex) || building.cf;
  const caught = groundedIn(battle, hex);
  markDamage(battle, hex, building.cf);
  context.log.outcome("BT-B4", "event.collapse", { hex: hexNumber(hex) });
  for (const unit of caught) {
    const floor = Math.min(unit.state.elevation, building.height);
    unit.state.elevation = 0;
    crush(context, unit, "BT-B4", cf * Math.max(1, building.height - floor), floor < building.height);
    if (floor > 0) drop(context, unit, "BT-B4", floor);
  }
}

function loseToWater(context: Context, unit: Unit): void {
  context.log.outcome("BT-B6", isTroops(unit) ? "event.drowns" : "event.sinks", { unit: named(unit) });
  if (isTroops(unit)) return wipeOut(context, unit);
  unit.state.destroyed = true;
  checkWreck(context, unit);
}

function collapseBridge(context: Context, hex: Hex): void {
  const { battle, log } = context;
  const terrain = terrainAt(battle, hex);
  const cf = terrain.bridge?.cf;
  if (cf === undefined) return;
  const caught = groundedIn(battle, hex).map((unit) => ({ unit, wasOnDeck: positionOf(battle, unit).elevation > 0 }));
  markDamage(battle, hex, cf);
  log.outcome("BT-B6", "event.bridgeCollapse", { hex: hexNumber(hex) });
  for (const { unit, wasOnDeck } of caught) {
    unit.state.elevation = 0;
    settleSeats(battle);
    if (depthOf(battle, unit) > 0 && !kindOf(unit).wades(unit)) loseToWater(context, unit);
    else {
      crush(context, unit, "BT-B6", cf, !wasOnDeck);
      if (wasOnDeck) drop(context, unit, "BT-B6", altitudeIn(unit, terrain, 1) - altitudeIn(unit, terrain, 0));
    }
  }
}

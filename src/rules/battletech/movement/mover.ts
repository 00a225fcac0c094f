import { isRefusal, refuse, type Refusal } from "../../core/refusal";
import { hexNumber, neighbor, type Hex } from "../map/hex";
import { terrainAt } from "../map/terrain";
import { flightStep, groundStep, swimStep, type Passage } from "../mobility/costs";
import { isOnFourLegs } from "../mobility/piloting";
import { oppositionTo, type Opposition } from "../mobility/stacking";
import type { Battle } from "../model/battle";
import type { MoveMode } from "../model/requests";
import type { Unit } from "../model/unit";
import { altitudeIn, depthIn, type Position } from "../sight/height";
import { isProne, isVtol } from "../units/condition";
import { roadBonus } from "./gaits";
import { bridgeLevels } from "./levels";

/** How one unit gets about in one gait. */
export interface Mover {
  battle: Battle;
  unit: Unit;
  flies: boolean;
  running: boolean;
  backs: boolean;
  /** BT-M8: it may step to either side of ahead or behind without turning. */
  shifts: boolean;
  /** The MP that it has beyond the budget while it keeps to the road. */
  roadBonus: number;
  opposition: Opposition;
  /** The step into the next hex: the plain way, or at `level`. */
  enter(from: Position, direction: number, backward?: boolean, level?: number): Passage | Refusal;
  /** The elevations at which it might enter the next hex, besides that of the plain step. */
  otherLevels(from: Position, direction: number, plain: Passage | Refusal): number[];
}

export interface Manner {
  running?: boolean;
  backing?: boolean;
  /** The roofs that it is willing to climb onto. */
  climbs?: (hex: Hex) => boolean;
}

export function moverOf(battle: Battle, unit: Unit, mode: MoveMode, manner: Manner = {}): Mover {
  const { running = false, backing = false, climbs } = manner;
  const flies = mode === "fly" || isVtol(unit);
  const price = flies ? flightStep : mode === "swim" ? swimStep : groundStep;
  const opposition = oppositionTo(battle, unit);
  const prone = isProne(unit);
  const keepsDry = running && unit.type === "mech";
  const altitudeAt = ({ hex, elevation }: Position): number => altitudeIn(unit, terrainAt(battle, hex), elevation);
  const above = ({ hex, elevation }: Position): number =>
    opposition.holds({ hex, elevation }) ? above({ hex, elevation: elevation + 1 }) : elevation;
  return {
    battle,
    unit,
    flies,
    running,
    backs: backing && !running,
    shifts: isOnFourLegs(unit),
    roadBonus: roadBonus(battle, unit, running ? "run" : "walk"),
    opposition,
    enter(from, direction, backward = false, level) {
      if (prone) return refuse("BT-M7", "refusal.standFirst");
      if (opposition.holds(from)) return refuse("BT-M6", "refusal.heldByEnemy", { hex: hexNumber(from.hex) });
      const step = price(battle, unit, from, direction, level);
      if (isRefusal(step)) return step;
      if (opposition.bars(step)) return refuse("BT-M6", "refusal.enemyMech", { hex: hexNumber(step.hex) });
      if (backward && !flies && altitudeAt(step) !== altitudeAt(from)) {
        return refuse("BT-M3", "refusal.backingAcrossLevels");
      }
      const wades = keepsDry && depthIn(unit, terrainAt(battle, step.hex), step.elevation) > 0;
      return wades ? refuse("BT-M3", "refusal.runIntoWater") : step;
    },
    otherLevels(from, direction, plain) {
      if (flies) return isRefusal(plain) || !opposition.holds(plain) ? [] : [above(plain)];
      const hex = neighbor(from.hex, direction);
      const terrain = terrainAt(battle, hex);
      if (terrain.building) return climbs?.(hex) ? [terrain.building.height] : [];
      return terrain.bridge ? bridgeLevels(unit, terrain) : [];
    },
  };
}

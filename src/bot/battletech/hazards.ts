import { isCarrier } from "../../rules/battletech/kinds";
import { terrainAt } from "../../rules/battletech/map/terrain";
import type { Battle } from "../../rules/battletech/model/battle";
import type { Unit } from "../../rules/battletech/model/unit";
import { bears } from "../../rules/battletech/movement/levels";
import { floods } from "../../rules/battletech/movement/roaming";
import { canFly, type Position } from "../../rules/battletech/sight/height";

/** Counts as so many rolls: what is sure to cripple a unit is worse than any chance of a fall. */
const RUIN = 100;

/** The piloting rolls that entering a position takes, or what else it risks, in rolls. */
export function hazardsIn(battle: Battle, unit: Unit, position: Position): number {
  if (!isCarrier(unit)) return 0;
  const { water, rubble, building } = terrainAt(battle, position.hex);
  // BT-B4: a roof or an upper floor gives way under more tons than its CF.
  if (position.elevation > 0) return building && !canFly(unit) && !bears(battle, unit, position.hex) ? RUIN : 0;
  if (floods(battle, unit, position)) return RUIN;
  return building ? 2 : Number(unit.type === "mech" && (Boolean(water) || rubble));
}

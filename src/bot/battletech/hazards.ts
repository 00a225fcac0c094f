import { resistsFire } from "../../rules/battletech/damage/burning";
import { triggerNumber } from "../../rules/battletech/damage/mines";
import { isBurning, isDangerous } from "../../rules/battletech/field/fires";
import { minefieldsAt } from "../../rules/battletech/field/minefields";
import { isCarrier } from "../../rules/battletech/kinds";
import { isTroops } from "../../rules/battletech/kinds/index";
import { terrainAt } from "../../rules/battletech/map/terrain";
import type { Battle } from "../../rules/battletech/model/battle";
import type { Carrier, Unit } from "../../rules/battletech/model/unit";
import { bears, breaksBridge } from "../../rules/battletech/movement/levels";
import { floods } from "../../rules/battletech/movement/roaming";
import { canFly, type Position } from "../../rules/battletech/sight/height";
import { sum } from "../../rules/core/numbers";
import { chanceOf2d6 } from "../../rules/core/probability";

/** Counts as so many rolls: what is sure to cripple a unit is worse than any chance of a fall. */
const RUIN = 100;

/** What it risks by the mines that it knows of, and by fire. */
export function dangerIn(battle: Battle, unit: Unit, { hex, elevation }: Position): number {
  if (!isDangerous(battle, hex)) return 0;
  const mines =
    elevation > 0
      ? []
      : minefieldsAt(battle, hex).map((field) => field.density * chanceOf2d6(triggerNumber(field, unit)));
  const isBurnt = isBurning(battle, hex) && !resistsFire(unit) && !(canFly(unit) && elevation > 1);
  return sum(mines) / 2 + (isBurnt ? (isTroops(unit) ? RUIN / 5 : 2) : 0);
}

/** The piloting rolls that entering a position takes, or what else it risks, in rolls. */
export function hazardsIn(battle: Battle, unit: Unit, position: Position): number {
  return dangerIn(battle, unit, position) + (isCarrier(unit) ? footingIn(battle, unit, position) : 0);
}

function footingIn(battle: Battle, unit: Carrier, position: Position): number {
  const { water, rubble, building } = terrainAt(battle, position.hex);
  if (breaksBridge(battle, unit, position)) return RUIN;
  // BT-B4: a roof or an upper floor gives way under more tons than its CF.
  if (position.elevation > 0) return building && !canFly(unit) && !bears(battle, unit, position.hex) ? RUIN : 0;
  if (floods(battle, unit, position)) return RUIN;
  return building ? 2 : Number(unit.type === "mech" && (Boolean(water) || rubble));
}

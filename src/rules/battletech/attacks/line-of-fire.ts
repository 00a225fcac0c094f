// What lies between an attacker and one target, whatever the weapon.
import { modifier, total, type Modifier } from "../../core/modifiers";
import { minBy } from "../../core/numbers";
import { refuse, type Refusal } from "../../core/refusal";
import { named } from "../../core/text";
import { distance, hexNumber } from "../map/hex";
import { ledgerOf, type Battle } from "../model/battle";
import type { Target, Unit } from "../model/unit";
import { buildingViewpoint, CLEAR_SIGHT, lineOfSight, viewpointOf, type LineOfSight } from "../sight/line-of-sight";
import { attackerMovement, indoorModifier, targetWoods } from "./modifiers";
import { areGrappling } from "./targets";

export function sightOf(battle: Battle, viewer: Unit, target: Target): LineOfSight {
  if (target.unit && areGrappling(battle, viewer, target.unit)) return CLEAR_SIGHT;
  const end = target.unit ? viewpointOf(battle, target.unit) : buildingViewpoint(battle, target.hex);
  return lineOfSight(battle, viewpointOf(battle, viewer), end);
}

export function sightRefusal({ blockedBy }: LineOfSight): Refusal | null {
  return blockedBy && refuse("BT-L1", `refusal.blocked.${blockedBy.cause}`, { hex: hexNumber(blockedBy.hex) });
}

export function terrainModifiers(battle: Battle, viewer: Unit, { hex, unit }: Target, sight: LineOfSight): Modifier[] {
  const between = modifier("BT-L1", "modifier.woodsBetween", sight.woods);
  if (!unit) return [between];
  if (sight.indoors) return [indoorModifier(distance(viewer.hex, hex), sight.floors)];
  return [between, targetWoods(battle, unit), modifier("BT-L2", "modifier.partialCover", sight.cover ? 1 : 0)];
}

/** BT-H3: the eyes through which a launcher fires indirectly, and what that adds. */
export interface Spotting {
  sight: LineOfSight;
  modifiers: Modifier[];
}

function spottingBy(battle: Battle, spotter: Unit, target: Unit): Spotting[] {
  const { spotting, tagged, firedFrom } = ledgerOf(battle, spotter);
  const hasTagged = tagged.includes(target.id);
  if (spotter.state.carrier || (spotting !== target.id && !hasTagged)) return [];
  const spotted = { hex: target.hex, unit: target };
  const sight = sightOf(battle, spotter, spotted);
  const modifiers = [
    modifier("BT-H3", "modifier.indirect", 1, { unit: named(spotter) }),
    modifier("BT-H3", "modifier.spotterFired", firedFrom.length > 0 && !hasTagged ? 1 : 0),
    modifier("BT-H3", "modifier.spotterMoved", total(attackerMovement(battle, spotter))),
    ...terrainModifiers(battle, spotter, spotted, sight),
  ];
  return sight.blockedBy ? [] : [{ sight, modifiers }];
}

/** Through the best of the friends who spot the target or have hit it with TAG. */
export function bestSpotting(battle: Battle, attacker: Unit, target: Unit): Spotting | undefined {
  const friends = battle.units.filter(({ side }) => side === attacker.side);
  const options = friends.flatMap((friend) => spottingBy(battle, friend, target));
  return minBy(options, ({ modifiers }) => total(modifiers));
}

export function podSpotting(battle: Battle, target: Unit): Spotting {
  return {
    sight: CLEAR_SIGHT,
    modifiers: [modifier("BT-H3", "modifier.indirectAtPod", 1), targetWoods(battle, target)],
  };
}

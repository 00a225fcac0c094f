// What a side knows of the battle (BT-T3).
import type { Knows } from "../core/game";
import type { SideId } from "../core/sides";
import type { Battle } from "./model/battle";
import type { Unit } from "./model/unit";
import { isSwarming } from "./units/seats";

/** Troops are as hidden as their carrier. A swarm gives away both the swarmers and whoever they cling to. */
function hiddenUnits({ units }: Battle): Set<Unit> {
  const swarmed = new Set(units.filter(isSwarming).map(({ state }) => state.carrier));
  const isHidden = (unit: Unit): boolean => Boolean(unit.hidden) && !isSwarming(unit) && !swarmed.has(unit.id);
  const carriers = new Set(units.filter(isHidden).map(({ id }) => id));
  return new Set(units.filter((unit) => isHidden(unit) || carriers.has(unit.state.carrier ?? "")));
}

/** Sets `hidden` on the units that really are, so that events name them accordingly. */
export function settleSecrets(battle: Battle): void {
  const hidden = hiddenUnits(battle);
  for (const unit of battle.units) {
    if (hidden.has(unit)) unit.hidden = true;
    else if (unit.hidden) unit.hidden = false;
  }
}

/** It shares its turn and its units with the whole battle, so a plan made against it changes that battle. */
export function seenBy(battle: Battle, knows: Knows): Battle {
  if (!battle.units.some(({ hidden }) => hidden)) return battle;
  const hidden = hiddenUnits(battle);
  return { ...battle, units: battle.units.filter((unit) => !hidden.has(unit) || knows(unit)) };
}

export const seenBySide = (battle: Battle, side: SideId): Battle => seenBy(battle, (unit) => unit.side === side);

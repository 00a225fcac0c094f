import { Context } from "../context";
import { isCarrier } from "../kinds/index";
import { type Hex, sameHex } from "../map/hex";
import type { Battle } from "../model/battle";
import type { Unit } from "../model/unit";
import { sideStruck } from "../sight/arcs";
import { buildingAround, isAirborne, isSheltered } from "../sight/height";
import { isOnField } from "../units/condition";
import { carrierOf } from "../units/seats";
import { blastUnit } from "./apply";
import { damageBuilding } from "./buildings";
import { cfAtPhaseStart } from "./collapse";
import type { Impact } from "./impact";

// BT-F1 and R3: damage that fills a hex.

/** Riders and swarmers share their carrier's lot. Passengers are safe, and a building's infantry takes only its share. */
export function isExposed(battle: Battle, unit: Unit): boolean {
  return unit.state.carrier ? unit.state.seat !== "inside" : !isSheltered(battle, unit);
}

/** Whoever a shell's blast in this hex can reach. Riders come before their carrier, whose loss would throw them off. */
export function unitsUnderBlast(battle: Battle, hex: Hex): Unit[] {
  return battle.units
    .filter((unit) => sameHex(unit.hex, hex) && isOnField(unit) && !isAirborne(battle, carrierOf(battle, unit) ?? unit))
    .filter((unit) => !unit.state.carrier || unit.state.seat !== "inside")
    .sort((a, b) => Number(isCarrier(a)) - Number(isCarrier(b)));
}

export interface Burst {
  /** Where it seems to come from. */
  from: Hex;
  table?: Impact["table"];
  /** It has had its own damage. */
  spared?: Unit;
}

export function blastHex(context: Context, hex: Hex, amount: number, { from, table, spared }: Burst): void {
  const { battle } = context;
  const walls = Math.ceil(cfAtPhaseStart(battle, hex) / 10);
  for (const unit of unitsUnderBlast(battle, hex).filter((each) => each !== spared && isExposed(battle, each))) {
    const felt = amount - (buildingAround(battle, carrierOf(battle, unit) ?? unit) ? walls : 0);
    if (felt > 0 && isOnField(unit))
      blastUnit(context, unit, felt, { side: isCarrier(unit) ? sideStruck(unit, from) : "front", table });
  }
  damageBuilding(context, hex, amount);
}

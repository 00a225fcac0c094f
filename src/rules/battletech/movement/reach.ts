import { isRefusal } from "../../core/refusal";
import { DIRECTIONS, distance, type Hex, hexesWithin, hexKey, neighbor } from "../map/hex";
import { speedOf } from "../mobility/speed";
import { stackingRefusal } from "../mobility/stacking";
import type { Battle } from "../model/battle";
import type { Gait } from "../model/move-ledger";
import type { MoveMode } from "../model/requests";
import type { Unit } from "../model/unit";
import { allowances, modeRefusal, modesOf } from "./gaits";
import { jumpsOf } from "./jump";
import { moverOf } from "./mover";
import { minimumMove } from "./route";
import { explore } from "./search";

export interface Reachable {
  hex: Hex;
  elevation: number;
  mode: MoveMode;
  gait: Gait;
  mp: number;
}

function* arrivals(battle: Battle, unit: Unit, mode: MoveMode): Generator<Reachable> {
  if (mode === "jump") {
    const jumpTo = jumpsOf(battle, unit);
    for (const hex of hexesWithin(unit.hex, speedOf(battle, unit).jump)) {
      const landing = jumpTo(hex);
      if (!isRefusal(landing))
        yield { hex, elevation: landing.elevation, mode, gait: "jump", mp: distance(unit.hex, hex) };
    }
    return;
  }
  for (const { gait, mp: budget } of allowances(battle, unit, mode)) {
    const mover = moverOf(battle, unit, mode, { running: gait === "run", backing: true });
    for (const { hex, elevation, mp } of explore(mover, budget)) yield { hex, elevation, mode, gait, mp };
  }
  for (const direction of mode === "ground" ? DIRECTIONS : []) {
    const route = minimumMove(battle, unit, neighbor(unit.hex, direction));
    for (const { hex, elevation, mp } of route?.steps ?? [])
      yield { hex, elevation, mode, gait: route?.gait ?? "walk", mp };
  }
}

/** Each hex in which a unit could end its move in one mode, by the gentlest gait that gets there. */
export function reachIn(battle: Battle, unit: Unit, mode: MoveMode): Reachable[] {
  if (modeRefusal(battle, unit, mode)) return [];

  const seen = new Set([hexKey(unit.hex)]);
  const reach: Reachable[] = [];
  for (const arrival of arrivals(battle, unit, mode)) {
    if (seen.has(hexKey(arrival.hex)) || stackingRefusal(battle, unit, arrival)) continue;
    seen.add(hexKey(arrival.hex));
    reach.push(arrival);
  }
  return reach;
}

export function reachOf(battle: Battle, unit: Unit): Reachable[] {
  return modesOf(battle, unit).flatMap((mode) => reachIn(battle, unit, mode));
}

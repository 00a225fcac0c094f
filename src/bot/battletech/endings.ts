import { isInFire } from "../../rules/battletech/damage/burning";
import { isCarrier } from "../../rules/battletech/kinds";
import { DIRECTIONS, neighbor } from "../../rules/battletech/map/hex";
import { ledgerOf, type Battle } from "../../rules/battletech/model/battle";
import type { Gait } from "../../rules/battletech/model/move-ledger";
import type { MoveMode } from "../../rules/battletech/model/requests";
import type { Unit } from "../../rules/battletech/model/unit";
import { allowances, modeRefusal, modesOf } from "../../rules/battletech/movement/gaits";
import { moverOf } from "../../rules/battletech/movement/mover";
import { reachIn } from "../../rules/battletech/movement/reach";
import { positionKey } from "../../rules/battletech/movement/roaming";
import { minimumMove } from "../../rules/battletech/movement/route";
import { explore, type Node } from "../../rules/battletech/movement/search";
import { turnMaySkid } from "../../rules/battletech/movement/skids";
import { positionOf } from "../../rules/battletech/sight/height";
import { dangerIn, hazardsIn } from "./hazards";
import { hexsidesBetween, type Ending, type Outlook } from "./outlook";

/** With no mode, the unit stays as it is. */
export interface Option extends Ending {
  mode: MoveMode | null;
}

function optionAt(battle: Battle, unit: Unit, end: Node, mode: MoveMode, gait: Gait): Option {
  let [hexes, rolls] = [0, 0];
  for (let node: Node | null = end; node; node = node.previous) {
    if (node.kind !== "enter" && node.kind !== "back") continue;
    if (node.kind === "enter" || hexes === 0 || end.kind === "back") hexes++;
    const turn = node.previous?.kind === "turn" ? node.previous : null;
    const skids = gait === "run" && turn && isCarrier(unit) && turnMaySkid(battle, unit, turn);
    rolls += hazardsIn(battle, unit, node) + (skids ? 1 : 0);
  }
  return { hex: end.hex, elevation: end.elevation, facing: end.facing, mode, gait, hexes, mp: end.mp, rolls };
}

/** For each hex, the gentlest way there, and a run as well if only that leaves it facing better. */
function* stepped(battle: Battle, unit: Unit, mode: MoveMode, outlook: Outlook): Generator<Option> {
  const best = new Map<number, { node: Node; wanted: number; gait: Gait }>();
  const askew = (facing: number, wanted: number): number => (isCarrier(unit) ? hexsidesBetween(facing, wanted) : 0);
  for (const { gait, mp } of allowances(battle, unit, mode)) {
    for (const node of explore(moverOf(battle, unit, mode, { running: gait === "run", backing: true }), mp)) {
      const key = positionKey(node);
      const held = best.get(key);
      const wanted = held?.wanted ?? (isCarrier(unit) ? outlook.bestFacing(node) : 0);
      if (!held || askew(node.facing, wanted) < askew(held.node.facing, wanted)) best.set(key, { node, wanted, gait });
    }
    for (const held of best.values()) {
      if (held.gait === gait && held.node.previous) yield optionAt(battle, unit, held.node, mode, gait);
    }
  }
  for (const direction of mode === "ground" ? DIRECTIONS : []) {
    const hex = neighbor(unit.hex, direction);
    const route = best.has(positionKey({ hex, elevation: 0 })) ? null : minimumMove(battle, unit, hex);
    for (const step of route?.steps ?? []) {
      if (!route || best.has(positionKey(step))) continue;
      yield { ...step, mode, gait: route.gait, hexes: 1, rolls: hazardsIn(battle, unit, step) };
    }
  }
}

function* jumps(battle: Battle, unit: Unit, outlook: Outlook): Generator<Option> {
  for (const landing of reachIn(battle, unit, "jump")) {
    const { hex, elevation, mp: hexes } = landing;
    const facing = isCarrier(unit) ? outlook.bestFacing(landing) : unit.facing;
    yield {
      hex,
      elevation,
      facing,
      mode: "jump",
      gait: "jump",
      hexes,
      mp: hexes,
      // BT-V2: a vehicle rolls for motive damage as it lands.
      rolls: hazardsIn(battle, unit, landing) + Number(unit.type === "vehicle"),
    };
  }
}

/** The ways in which a unit could end its move. */
export function* endingsOf(battle: Battle, unit: Unit, outlook: Outlook): Generator<Option> {
  const { gait, hexes, mp } = ledgerOf(battle, unit);
  yield {
    ...positionOf(battle, unit),
    facing: unit.facing,
    mode: null,
    gait,
    hexes,
    mp,
    rolls: isInFire(battle, unit) ? dangerIn(battle, unit, positionOf(battle, unit)) : 0,
  };
  for (const mode of modesOf(battle, unit)) {
    if (modeRefusal(battle, unit, mode)) continue;
    yield* mode === "jump" ? jumps(battle, unit, outlook) : stepped(battle, unit, mode, outlook);
  }
}

// The ways in which a unit could make a move, and what a player should know of each.
import { directionTo, type Hex, hexNumber, sameHex } from "../../../rules/battletech/map/hex";
import { bears, breaksBridge, levelsIn } from "../../../rules/battletech/movement/levels";
import { OutOfDice, tape } from "../../../rules/core/dice";
import { at, oneTo } from "../../../rules/core/numbers";
import { isRefusal, type Refusal } from "../../../rules/core/refusal";
import { battletech } from "../../../rules/battletech/game";
import { isCarrier } from "../../../rules/battletech/kinds";
import { terrainAt, terrainTop } from "../../../rules/battletech/map/terrain";
import type { Battle } from "../../../rules/battletech/model/battle";
import type { Unit } from "../../../rules/battletech/model/unit";
import { modesOf } from "../../../rules/battletech/movement/gaits";
import { planRoute, type MoveRequest, type Route } from "../../../rules/battletech/movement/route";
import { canFly, positionOf } from "../../../rules/battletech/sight/height";
import { t } from "../../base/text";
import { levelName } from "./status";

export type Goal = Pick<MoveRequest, "waypoints" | "facing" | "elevation">;

export interface Way {
  id: MoveRequest["mode"] | "back" | "shift";
  request: MoveRequest;
  route: Route | Refusal;
}

type LegalWay = Way & { route: Route };

export const isLegal = (way: Way): way is LegalWay => !isRefusal(way.route);

export const destinationOf = ({ waypoints }: Goal): Hex => at(waypoints, waypoints.length - 1);

/** Whether it enters a hex that is neither ahead of it nor behind it, as only a quad can. */
function shifts(unit: Unit, { steps }: Route): boolean {
  return steps.some(({ hex, facing }, index) => {
    const from = steps[index - 1]?.hex ?? unit.hex;
    return !sameHex(from, hex) && directionTo(from, hex) % 3 !== facing % 3;
  });
}

/** One way for each mode. Backing up is offered only where it is the cheaper, and a shift where it keeps the facing. */
export function waysTo(battle: Battle, unit: Unit, goal: Goal): Way[] {
  const wayOf = (id: Way["id"], more: Partial<MoveRequest>): Way => {
    const request: MoveRequest = { ...goal, mode: "ground", backing: false, ...more };
    return { id, request, route: planRoute(battle, unit, request) };
  };
  const ways = modesOf(battle, unit).map((mode) => wayOf(mode, { mode }));
  if (!isCarrier(unit)) return ways;
  const backward = [wayOf("back", { backing: true })]
    .filter(isLegal)
    .filter(({ route }) => route.steps.some(({ kind }) => kind === "back"));
  const mayShift = goal.facing === null && "quad" in unit && unit.quad;
  const sideways = (mayShift ? [false, true] : [])
    .map((backing) => wayOf("shift", { facing: unit.facing, backing }))
    .filter(isLegal)
    .filter(({ route }) => shifts(unit, route));
  return ways.toSpliced(1, 0, ...backward, ...sideways.sort((a, b) => a.route.mp - b.route.mp).slice(0, 1));
}

export const cheapestOf = (ways: Way[]): LegalWay | undefined =>
  ways
    .filter(isLegal)
    .sort(
      (a, b) => Number(a.request.mode !== "ground") - Number(b.request.mode !== "ground") || a.route.mp - b.route.mp,
    )[0];

/** How far above its present height or the treetops a flyer is offered to climb. */
const HEADROOM = 6;

/** The levels at which the unit could end in the hex. */
export function openLevels(battle: Battle, unit: Unit, goal: Goal): number[] {
  const hex = destinationOf(goal);
  const terrain = terrainAt(battle, hex);
  const ceiling = Math.max(terrainTop(terrain) - terrain.level, unit.state.elevation) + HEADROOM;
  const levels = canFly(unit) ? [0, ...oneTo(ceiling)] : levelsIn(battle, unit, hex, "ground");
  const isOpen = (elevation: number): boolean =>
    waysTo(battle, unit, { ...goal, facing: null, elevation }).some(isLegal);
  return levels.length > 1 ? levels.filter(isOpen) : [];
}

/** Whether the move would call for dice, found by trying it without any. */
function callsForRoll(battle: Battle, unit: Unit, request: MoveRequest): boolean {
  try {
    battletech.resolve(battle, { type: "move", unit: unit.id, ...request }, tape([]));
    return false;
  } catch (error) {
    return error instanceof OutOfDice;
  }
}

function endingNotes(battle: Battle, unit: Unit, { steps, gait }: Route): (string | false)[] {
  const { hex, elevation } = steps.at(-1) ?? positionOf(battle, unit);
  const terrain = terrainAt(battle, hex);
  const { building, bridge } = terrain;
  if (!building && !bridge) return [];

  const loadsFloor = building !== null && elevation > 0 && elevation <= building.height;
  return [
    `${levelName(unit, terrain, elevation) || t("move.ground")}.`,
    gait === "jump" && elevation < (building?.height ?? 0) && t("move.throughWindow"),
    loadsFloor && !bears(battle, unit, hex) && t("move.tooHeavy", { cf: building.cf }),
  ];
}

export function notesOn(battle: Battle, unit: Unit, { request, route }: LegalWay): string {
  const weak = route.steps.find((step) => breaksBridge(battle, unit, step));
  const notes = [
    weak && t("move.weakBridge", { hex: hexNumber(weak.hex) }),
    ...endingNotes(battle, unit, route),
    route.minimum && t("move.minimum"),
    route.roadBonus && t("move.roadBonus"),
    route.gait === "jump" && t("move.jumpHint"),
    callsForRoll(battle, unit, request) && t("move.rolls"),
  ];
  return notes.filter(Boolean).join(" ");
}

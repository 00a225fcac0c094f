import { isRefusal } from "../../../rules/core/refusal";
import { sameHex } from "../../../rules/battletech/map/hex";
import { findUnit, type Battle } from "../../../rules/battletech/model/battle";
import { planRoute } from "../../../rules/battletech/movement/route";
import type { Order } from "../../../rules/battletech/orders";
import { seenBySide } from "../../../rules/battletech/secrets";
import { aboard } from "../../../rules/battletech/units/seats";
import type { Trails } from "../../base/wargame";
import { HexGrid } from "./scene-map";

/** The hexes that a move passed through, for the unit and for all aboard it. A fall may have cut it short. */
export function trailsOf(scene: Scene, before: Battle, after: Battle, order: Order): Trails {
  const [unit, moved] = [before, after].map((battle) =>
    order.type === "move" ? findUnit(battle, order.unit) : undefined,
  );
  if (order.type !== "move" || !unit || !moved) return new Map();
  const route = planRoute(seenBySide(before, unit.side), unit, order);
  const hexes = isRefusal(route) ? [] : route.steps.map(({ hex }) => hex);
  const entered = hexes.filter((hex, index) => !sameHex(hex, hexes[index - 1] ?? unit.hex));
  const passed = entered.slice(
    0,
    Math.max(
      0,
      entered.findLastIndex((hex) => sameHex(hex, moved.hex)),
    ),
  );
  const grid = new HexGrid(scene);
  const end = grid.center(moved.hex);
  const trail = passed.map((hex) => grid.center(hex)).map(({ x, y }) => ({ x: x - end.x, y: y - end.y }));
  return new Map(
    [unit, ...aboard(before, unit)]
      .filter(({ id }) => sameHex(findUnit(after, id)?.hex ?? unit.hex, moved.hex))
      .map(({ id }) => [id, trail]),
  );
}

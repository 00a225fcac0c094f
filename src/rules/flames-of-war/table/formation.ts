import { at, clamp } from "../../core/numbers";
import { boxOf, offset, type Pose } from "../geometry";
import { cornersOf } from "../model/bases";
import type { Table } from "../model/battle";
import type { TeamData } from "../model/team";

/** Small enough for Conscripts to stay in command. */
const SPACING = 0.75;
const WIDEST_RANK = 6;

/**
 * A pose for each team, in ranks centred on a point and shifted onto the table. The ranks are staggered, so that
 * those behind can see past those in front, and the command team comes last.
 */
export function formation(
  teams: readonly Pick<TeamData, "width" | "depth" | "command">[],
  centre: Pose,
  table?: Pick<Table, "width" | "depth">,
): Pose[] {
  const ranks = Math.ceil(teams.length / WIDEST_RANK);
  const files = Math.ceil(teams.length / ranks);
  const across = Math.max(...teams.map(({ width }) => width)) + SPACING;
  const back = Math.max(...teams.map(({ depth }) => depth)) + SPACING;
  const order = [...teams.keys()].sort((a, b) => Number(at(teams, a).command) - Number(at(teams, b).command));
  const bases = teams.map(({ width, depth }, index) => {
    const rank = Math.floor(order.indexOf(index) / files);
    const file = (order.indexOf(index) % files) - (files - 1) / 2 + (ranks > 1 ? (rank % 2) / 2 - 0.25 : 0);
    return { ...offset(centre, ((ranks - 1) / 2 - rank) * back, file * across), facing: centre.facing, width, depth };
  });
  const box = boxOf(bases.flatMap(cornersOf));
  const east = table ? clamp(0, -box.left, table.width - box.right) : 0;
  const south = table ? clamp(0, -box.top, table.depth - box.bottom) : 0;
  return bases.map(({ x, y, facing }) => ({ x: x + east, y: y + south, facing }));
}

import { at, clamp } from "../../core/numbers";
import { boxOf, offset, type Pose } from "../geometry";
import { cornersOf, radiusOf } from "../model/bases";
import type { Table } from "../model/battle";
import type { TeamData } from "../model/team";

/** Small enough for Conscripts to stay in command. */
const SPACING = 0.75;
/** What is left between neighbours at the tightest point of a turn on the spot. */
const TURNING_GAP = 0.05;
const WIDEST_RANK = 6;

/**
 * A pose for each team, in ranks centred on a point and shifted onto the table. The ranks are staggered, so that
 * those behind can see past those in front, and the command team comes last. Every team has room to turn.
 */
export function formation(
  teams: readonly Pick<TeamData, "width" | "depth" | "command">[],
  centre: Pose,
  table?: Pick<Table, "width" | "depth">,
): Pose[] {
  const ranks = Math.ceil(teams.length / WIDEST_RANK);
  const files = Math.ceil(teams.length / ranks);
  const circle = Math.max(...teams.map(({ width, depth }) => Math.hypot(width, depth)));
  const apart = circle + TURNING_GAP;
  const across = Math.max(apart, ...teams.map(({ width }) => width + SPACING));
  const back = Math.max(Math.sqrt(apart ** 2 - (across / 2) ** 2), ...teams.map(({ depth }) => depth + SPACING));
  const order = [...teams.keys()].sort((a, b) => Number(at(teams, a).command) - Number(at(teams, b).command));
  const bases = teams.map(({ width, depth }, index) => {
    const rank = Math.floor(order.indexOf(index) / files);
    const file = (order.indexOf(index) % files) - (files - 1) / 2 + (ranks > 1 ? (rank % 2) / 2 - 0.25 : 0);
    return { ...offset(centre, ((ranks - 1) / 2 - rank) * back, file * across), facing: centre.facing, width, depth };
  });
  const swept = bases.map((base) => ({ ...base, facing: 0, width: 2 * radiusOf(base), depth: 2 * radiusOf(base) }));
  const box = boxOf(swept.flatMap(cornersOf));
  const east = table ? clamp(0, -box.left, table.width - box.right) : 0;
  const south = table ? clamp(0, -box.top, table.depth - box.bottom) : 0;
  return bases.map(({ x, y, facing }) => ({ x: x + east, y: y + south, facing }));
}

// What gets in a token's way: walls, and regions with one of core's behaviors.
import { CORE_BEHAVIORS } from "../core/constants";
import { clamp, getProperty, type Point } from "../core/utils";
import type { Document } from "./document";
import type { Movement, Waypoint } from "./movement";
import { fromUuidSync } from "./packs";
import type { Region } from "./scene";
import type { TokenDocument } from "./token";

type Line = [Point, Point];

/** How far along the first line, from 0 to 1, it crosses the second. */
function crossing([a, b]: Line, [c, d]: Line): number {
  const across = (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x);
  const along = ((c.x - a.x) * (d.y - c.y) - (c.y - a.y) * (d.x - c.x)) / across;
  const other = ((c.x - a.x) * (b.y - a.y) - (c.y - a.y) * (b.x - a.x)) / across;
  return along > 0 && along <= 1 && other >= 0 && other <= 1 ? along : Infinity;
}

/** The place a few pixels past the first of these lines that a step crosses, or before it if negative. */
function meeting(token: TokenDocument, from: Waypoint, to: Waypoint, lines: Line[], past: number): Waypoint | null {
  const step: Line = [token.getCenterPoint(from), token.getCenterPoint(to)];
  const first = Math.min(...lines.map((line) => crossing(step, line)));
  if (to.action === "displace" || first === Infinity) return null;
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const share = clamp(first + past / Math.hypot(dx, dy), 0, 1);
  return { ...to, x: Math.round(from.x + dx * share), y: Math.round(from.y + dy * share) };
}

export function cutAtWalls(token: TokenDocument, path: Waypoint[]): [Waypoint[], boolean] {
  const walls = token.parent.walls.map(({ c: [x0, y0, x1, y1] }): Line => [
    { x: x0, y: y0 },
    { x: x1, y: y1 },
  ]);
  for (const [index, to] of path.entries()) {
    const stop = meeting(token, path[index - 1] ?? to, to, walls, -2);
    if (stop) return [[...path.slice(0, index), { ...stop, ...token.getSnappedPosition(stop) }], true];
  }
  return [path, false];
}

const behaviorsOf = (region: Region): Document[] =>
  region.behaviors.filter(({ type, _source }) => CORE_BEHAVIORS.includes(type) && !_source.disabled);

function edgesOf(region: Region): Line[] {
  return region.polygons.flatMap(({ points }) => {
    const corners = points.flatMap((x, index) => (index % 2 ? [] : [{ x, y: points[index + 1] ?? 0 }]));
    return corners.map((corner, index): Line => [corners.at(index - 1) ?? corner, corner]);
  });
}

/** A ray from inside crosses the outline an odd number of times. */
function holds(region: Region, token: TokenDocument, at: Point): boolean {
  const ray: Line = [token.getCenterPoint(at), { x: -1e6, y: -0.123e6 }];
  return edgesOf(region).filter((edge) => crossing(ray, edge) <= 1).length % 2 === 1;
}

export function splitAtRegions(token: TokenDocument, path: Waypoint[]): Waypoint[] {
  const regions = token.parent.regions.filter((region) => behaviorsOf(region).length);
  return path.flatMap((to, index) => {
    const from = path[index - 1] ?? to;
    const edges = regions.filter((region) => !holds(region, token, from)).flatMap(edgesOf);
    const entry = meeting(token, from, to, edges, 2);
    return entry ? [{ ...entry, explicit: false, checkpoint: true }, to] : [to];
  });
}

/** Where a token goes that has walked into a teleporting region: the middle of that behavior's destination. */
export function teleportAfter(token: TokenDocument, { origin, destination, passed }: Movement): Point | null {
  if (passed.waypoints.at(-1)?.action === "displace") return null;
  const teleport = token.parent.regions
    .filter(
      (region) => behaviorsOf(region).length && holds(region, token, destination) && !holds(region, token, origin),
    )
    .flatMap(behaviorsOf)
    .find(({ type }) => type === "teleportToken");
  const exit = fromUuidSync(getProperty(teleport?._source, "system.destination") as string) as Region | null;
  if (!exit) return null;
  const corners = edgesOf(exit).map(([corner]) => corner);
  const middle = (axis: "x" | "y"): number => corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length;
  const { width, height } = token.getSize();
  return token.getSnappedPosition({ x: middle("x") - width / 2, y: middle("y") - height / 2 });
}

// Where Foundry puts tokens. Each check has rows of the scene to itself.
import { DIRECTIONS, hexNumber, neighbor, type Hex } from "../../rules/battletech/map/hex";
import { t } from "../base/text";
import { unconstrainedMovement } from "../base/version";
import { HexGrid } from "../battletech/data/scene-map";
import { idOf, writable } from "../data/documents";
import type { Waypoint } from "../data/movement";
import { compare, eventually, notTried, type Verdict } from "./verdict";
import { cornerOf, type Workbench } from "./workbench";

const west = (row: number): Hex => ({ column: 1, row });
const east = (row: number): Hex => ({ column: 7, row });

/** Sends a token along each of these rows in one update, as the referee does, and sees whether they all arrive. */
async function cross(bench: Workbench, rows: number[], size = 1): Promise<Verdict> {
  const scene = await bench.scene();
  const tokens: TokenDocument[] = [];
  for (const row of rows) tokens.push(await bench.token(west(row)));
  const poses = rows.map((row) => ({ ...cornerOf(scene, east(row)), width: size, height: size }));
  const updates = tokens.map((token, index) => ({ _id: idOf(token), ...poses[index] }));
  await writable(scene).updateEmbeddedDocuments("Token", updates, unconstrainedMovement(tokens.map(idOf)));
  const reached = (): object[] => tokens.map(({ _source: { x, y, width, height } }) => ({ x, y, width, height }));
  return eventually(() => compare(reached(), poses));
}

/** The edges of a box in the way of a token that crosses this row. */
function obstacle(scene: Scene, row: number): Record<"left" | "right" | "top" | "bottom", number> {
  const [{ x, y }, half] = [new HexGrid(scene).center({ column: 3, row }), scene.grid.size / 2];
  const [left, top] = [Math.round(x), Math.round(y - half)];
  return { left, right: left + 4 * half, top, bottom: top + 2 * half };
}

export const batch = (bench: Workbench): Promise<Verdict> => cross(bench, [1, 2], 0.5);

export async function regions(bench: Workbench): Promise<Verdict> {
  const scene = await bench.scene();
  const { left, right, top, bottom } = obstacle(scene, 3);
  const shapes = [{ type: "polygon", points: [left, top, right, top, right, bottom, left, bottom] }];
  // It names no macro, so all that it does is split the move.
  const behaviors = [{ type: "executeMacro", system: { events: ["tokenMoveIn"] } }];
  await writable(scene).createEmbeddedDocuments("Region", [{ name: t("selfCheck.menu"), shapes, behaviors }]);
  return cross(bench, [3]);
}

export async function walls(bench: Workbench): Promise<Verdict> {
  if (!(await bench.view())) return notTried("selfCheck.needsCanvas");
  const scene = await bench.scene();
  const { left, top, bottom } = obstacle(scene, 4);
  await writable(scene).createEmbeddedDocuments("Wall", [{ c: [left, top, left, bottom] }]);
  return cross(bench, [4]);
}

export async function waypoints(bench: Workbench): Promise<Verdict> {
  const [scene, token] = [await bench.scene(), await bench.token(west(5))];
  const [id, detour, end] = [idOf(token), cornerOf(scene, { column: 2, row: 6 }), cornerOf(scene, east(5))];
  const passed: Waypoint[] = [];
  const hook = Hooks.on("moveToken", (moved, movement) => {
    if (moved === token) passed.push(...movement.passed.waypoints.filter(({ intermediate }) => !intermediate));
  });
  await writable(scene)
    .updateEmbeddedDocuments("Token", [{ _id: id, ...end }], { movement: { [id]: { waypoints: [detour, end] } } })
    .finally(() => Hooks.off("moveToken", hook));
  return compare(
    passed.map(({ x, y }) => ({ x, y })),
    [detour, end],
  );
}

/** How far towards a neighbor's center the token is dropped. The hex's side is at one half. */
const OFF_CENTER = 0.2;

export async function snapping(bench: Workbench): Promise<Verdict> {
  const [scene, hex] = [await bench.scene(), { column: 2, row: 7 }];
  const token = await bench.token(hex, { width: 0.5, height: 0.5 });
  const grid = new HexGrid(scene);
  const [center, half] = [grid.center(hex), token.getCenterPoint({ x: 0, y: 0 })];
  const reached = DIRECTIONS.map((direction) => {
    const next = grid.center(neighbor(hex, direction));
    const dropped = (axis: "x" | "y"): number => center[axis] + OFF_CENTER * (next[axis] - center[axis]) - half[axis];
    return hexNumber(grid.hexOf(token, token.getSnappedPosition({ x: dropped("x"), y: dropped("y") })));
  });
  return compare([...new Set(reached)], [hexNumber(hex)]);
}

export async function firstHex(bench: Workbench): Promise<Verdict> {
  const { origin, size } = new HexGrid(await bench.scene());
  const [x, y] = [size / Math.sqrt(3), size / 2];
  return compare([origin.x, origin.y].map(Math.round), [x, y].map(Math.round));
}

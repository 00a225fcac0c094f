import { spacesBetween } from "../core/grid";
import { Hooks } from "../core/hooks";
import { options as address } from "../core/options";
import { me } from "../core/state";
import { type Data, difference, type Point, randomID, sleep } from "../core/utils";
import { isPaused } from "../world/pause";
import { splitAtRegions, teleportAfter } from "./obstacles";
import type { TokenDocument } from "./token";

export type Position = Point & { elevation: number; width: number; height: number };
export type Waypoint = Position & {
  action: string;
  snapped: boolean;
  explicit: boolean;
  checkpoint: boolean;
  intermediate: boolean;
};
type Request = {
  waypoints?: Partial<Waypoint>[];
  chain?: string[];
  method?: string;
  autoRotate?: boolean;
  showRuler?: boolean;
  constrainOptions?: Data;
};

export type Movement = Required<Omit<Request, "waypoints">> & {
  id: string;
  origin: Position;
  destination: Position;
  passed: { waypoints: Waypoint[] };
  pending: { waypoints: Waypoint[] };
  constrained: boolean;
};

export const ANIMATION_MS = 180;
export const MOVEMENT_KEYS = ["x", "y", "elevation", "width", "height"];

export const positionOf = ({ x, y, elevation, width, height }: Position): Position => ({
  x,
  y,
  elevation,
  width,
  height,
});

/** Each waypoint takes what it leaves out from the one before. */
function fillIn(token: TokenDocument, waypoints: Partial<Waypoint>[]): Waypoint[] {
  let last = positionOf(token._source);
  return waypoints.map((given) => {
    const waypoint = {
      action: "walk",
      snapped: false,
      explicit: false,
      checkpoint: false,
      intermediate: false,
      ...last,
      ...given,
    };
    last = positionOf({ ...waypoint, x: Math.round(waypoint.x), y: Math.round(waypoint.y) });
    return { ...waypoint, ...last };
  });
}

function completePath(token: TokenDocument, waypoints: Partial<Waypoint>[]): Waypoint[] {
  return fillIn(token, waypoints).flatMap((to, index, all) => {
    const from = all[index - 1];
    if (!from || to.action === "displace") return [to];
    const { width, height } = token.getSize(to);
    const steps = spacesBetween(token.parent.grid, token.getCenterPoint(from), token.getCenterPoint(to));
    const flags = { snapped: true, explicit: false, checkpoint: false, intermediate: true };
    return [
      ...steps.map(({ x, y }) => ({ ...to, ...flags, x: Math.round(x - width / 2), y: Math.round(y - height / 2) })),
      to,
    ];
  });
}

const isAt = (a: Position, b: Position): boolean => JSON.stringify(positionOf(a)) === JSON.stringify(positionOf(b));

export const movementIn = (operation: Data, id: string): Movement | undefined =>
  (operation._movement as Record<string, Movement> | undefined)?.[id];

/** Cuts an update's path at walls and at its first checkpoint, asks `preMoveToken`, and adds the automatic turn. */
export function approveMovement(token: TokenDocument, changed: Data, operation: Data): boolean {
  const own = (operation.movement as Record<string, Request> | undefined)?.[token.id];
  const { autoRotate, showRuler, constrainOptions } = (address.generation >= 14 ? operation : {}) as Request;
  const request: Request = { autoRotate, showRuler, constrainOptions, ...own };
  const origin = positionOf(token._source);
  const wanted = fillIn(token, [origin, ...(request.waypoints ?? [positionOf({ ...origin, ...changed })])]);
  if (wanted.every((waypoint) => isAt(waypoint, origin))) return true;

  // Only a token on the viewed scene meets walls.
  const [path, constrained] = token.object?.constrainMovementPath(wanted, request.constrainOptions) ?? [wanted, false];
  const pending = splitAtRegions(token, path).slice(1);
  const leg = pending.splice(0, pending.findIndex(({ checkpoint }) => checkpoint) + 1 || pending.length);
  const end = leg.at(-1);
  if (!end) return false;
  end.checkpoint = true;
  const destination = positionOf(end);
  const method = request.method ?? "api";
  const fixed = {
    id: randomID(),
    chain: request.chain ?? [],
    method,
    origin,
    destination,
    passed: { waypoints: completePath(token, [origin, ...leg]).slice(1) },
    pending: { waypoints: completePath(token, [destination, ...pending]).slice(1) },
    constrained,
    constrainOptions: request.constrainOptions ?? {},
  };
  const movement: Movement = {
    ...fixed,
    autoRotate: request.autoRotate ?? ["dragging", "keyboard"].includes(method),
    showRuler: request.showRuler ?? method === "dragging",
  };
  for (const key of Object.keys(fixed)) Object.defineProperty(movement, key, { writable: false });
  if (!Hooks.call("preMoveToken", token, Object.seal(movement), operation)) return false;

  for (const key of MOVEMENT_KEYS) Reflect.deleteProperty(changed, key);
  Object.assign(changed, difference(origin, destination));
  const from = leg.at(-2) ?? origin;
  const [dx, dy] = [destination.x - from.x, destination.y - from.y];
  // Rotation 0 faces south.
  if (movement.autoRotate && (dx || dy))
    changed.rotation = Math.round((Math.atan2(dy, dx) * 180) / Math.PI + 270) % 360;
  ((operation._movement ??= {}) as Data)[token.id] = movement;
  return true;
}

/** Whether the rest of each token's last move got to its end. */
const arrivals = new WeakMap<TokenDocument, Promise<boolean>>();

/** What follows a leg once it is animated: a region's teleport, or the next leg. */
export function carryOn(token: TokenDocument | undefined, operation: Data): void {
  const movement = token && movementIn(operation, token.id);
  if (!movement) return;
  const { id, chain, method, autoRotate, showRuler, constrainOptions, pending } = movement;
  const waypoints = pending.waypoints.filter(({ intermediate }) => !intermediate);
  const exit = teleportAfter(token, movement);
  arrivals.delete(token);
  if (!exit && !waypoints.length) return;
  const goOn = async (): Promise<boolean> => {
    await sleep(ANIMATION_MS);
    if (!token.parent.tokens.has(token.id) || (isPaused() && !me().isGM)) return false;
    if (exit) return token.move({ ...exit, action: "displace" }).then(() => false);
    // A newer move has taken this one's place.
    if (arrivals.get(token) !== rest) return false;
    const request = { waypoints, chain: [...chain, id], method, autoRotate, showRuler, constrainOptions };
    const moved = await token.update({}, { ...operation, _movement: undefined, movement: { [token.id]: request } });
    return moved ? (arrivals.get(token) ?? true) : false;
  };
  const rest = goOn();
  arrivals.set(token, rest);
}

/** Starts the moves in one update. v13 answers at the first checkpoint, v14 at the end. */
export async function moveTokens(paths: Map<TokenDocument, Partial<Waypoint>[]>, options: Data): Promise<boolean> {
  const { method, autoRotate, showRuler, constrainOptions, ...custom } = options;
  const tokens = [...paths.keys()];
  const movement = Object.fromEntries(
    [...paths].map(([{ id }, waypoints]) => [id, { waypoints, method, autoRotate, showRuler, constrainOptions }]),
  );
  const updates = tokens.map(({ id }) => ({ _id: id }));
  const moved = await tokens[0]?.parent.updateEmbeddedDocuments("Token", updates, { ...custom, movement });
  if (!moved?.length) return false;
  if (address.generation < 14) return true;
  return (await Promise.all(tokens.map(async (token) => arrivals.get(token) ?? true))).every(Boolean);
}

import { spacesBetween } from "../core/grid";
import { Hooks } from "../core/hooks";
import { options as address } from "../core/options";
import { type Data, type Point, randomID, sleep } from "../core/utils";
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
  waypoints?: Waypoint[];
  pending?: Waypoint[];
  id?: string;
  chain?: string[];
  method?: string;
  autoRotate?: boolean;
  showRuler?: boolean;
  constrainOptions?: Data;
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

/** Asks `preMoveToken` about an update that moves a token, and adds the automatic turn to it. */
export function approveMovement(token: TokenDocument, changed: Data, operation: Data): boolean {
  const own = (operation.movement as Record<string, Request> | undefined)?.[token.id];
  const { autoRotate, showRuler, constrainOptions } = (address.generation >= 14 ? operation : {}) as Request;
  const request: Request = { autoRotate, showRuler, constrainOptions, ...own };
  const origin = positionOf(token._source);
  const detour = request.waypoints?.some(({ x, y }) => x !== origin.x || y !== origin.y);
  if (!detour && !MOVEMENT_KEYS.some((key) => key in changed)) return true;

  const destination = positionOf({ ...origin, ...changed });
  const passed = completePath(token, [origin, ...(request.waypoints ?? [{ ...destination, checkpoint: true }])]).slice(
    1,
  );
  const method = request.method ?? "api";
  const fixed = {
    id: request.id ?? randomID(),
    chain: request.chain ?? [],
    method,
    origin,
    destination,
    passed: { waypoints: passed },
    pending: { waypoints: completePath(token, [destination, ...(request.pending ?? [])]).slice(1) },
    constrainOptions: request.constrainOptions ?? {},
  };
  const movement = {
    ...fixed,
    autoRotate: request.autoRotate ?? ["dragging", "keyboard"].includes(method),
    showRuler: request.showRuler ?? method === "dragging",
  };
  for (const key of Object.keys(fixed)) Object.defineProperty(movement, key, { writable: false });
  if (!Hooks.call("preMoveToken", token, Object.seal(movement), operation)) return false;

  const from = passed.findLast((waypoint, index) => !waypoint.intermediate && index < passed.length - 1) ?? origin;
  const [dx, dy] = [destination.x - from.x, destination.y - from.y];
  // Rotation 0 faces south.
  if (movement.autoRotate && (dx || dy))
    changed.rotation = Math.round((Math.atan2(dy, dx) * 180) / Math.PI + 270) % 360;
  ((operation._movement ??= {}) as Data)[token.id] = movement;
  return true;
}

/** Moves tokens together, with one batched update for each checkpoint. */
export async function moveTokens(
  paths: Map<TokenDocument, Partial<Waypoint>[]>,
  options: Data,
  chains: Record<string, string[]> = {},
): Promise<boolean> {
  const { method, autoRotate, showRuler, constrainOptions, ...custom } = options;
  const legs = [...paths].flatMap(([token, path]) => {
    const pending = fillIn(token, path);
    const waypoints = pending.splice(0, pending.findIndex(({ checkpoint }) => checkpoint) + 1 || pending.length);
    const end = waypoints.at(-1);
    if (!end || !token.parent.tokens.has(token.id)) return [];
    end.checkpoint = true;
    const request = {
      id: randomID(),
      chain: chains[token.id] ?? [],
      waypoints,
      pending,
      method,
      autoRotate,
      showRuler,
      constrainOptions,
    };
    return [{ token, end, request }];
  });
  const updates = legs.map(({ token, end }) => ({ _id: token.id, ...positionOf(end) }));
  const movement = Object.fromEntries(legs.map(({ token, request }) => [token.id, request]));
  const moved = (await legs[0]?.token.parent.updateEmbeddedDocuments("Token", updates, { ...custom, movement })) ?? [];
  const going = legs.filter(({ token, request }) => moved.includes(token) && request.pending.length);
  if (!going.length) return moved.length > 0;
  const rest = sleep(ANIMATION_MS).then(() =>
    moveTokens(
      new Map(going.map(({ token, request }) => [token, request.pending])),
      options,
      Object.fromEntries(going.map(({ token, request }) => [token.id, [...request.chain, request.id]])),
    ),
  );
  // v13 answers at the first checkpoint, v14 at the end.
  return address.generation >= 14 ? rest : true;
}

// Tokens go where the rules have put them, along the way that they took.
import { reportOnce } from "../base/fail-safe";
import { unconstrainedMovement } from "../base/version";
import type { Trails } from "../base/wargame";
import { idOf, writable } from "../data/documents";

export interface TokenUpdate {
  token: TokenDocument;
  update: Record<string, unknown>;
}

interface Place {
  x: number;
  y: number;
  width: number;
  height: number;
}

function destinationOf({ token, update }: TokenUpdate): Place {
  const { x, y, width, height } = { ...token._source, ...update } as Place;
  return { x, y, width, height };
}

function hasArrived(move: TokenUpdate): boolean {
  const { x, y } = destinationOf(move);
  return move.token._source.x === x && move.token._source.y === y;
}

async function send(moves: TokenUpdate[], waypointsOf: (move: TokenUpdate) => object[], extra: object): Promise<void> {
  const updates = moves.map(({ token, update }) => ({ ...update, _id: idOf(token) }));
  const options: { movement?: Record<string, object> } = {
    ...extra,
    ...unconstrainedMovement(updates.map(({ _id }) => _id)),
  };
  for (const move of moves) {
    const [id, waypoints] = [idOf(move.token), waypointsOf(move)];
    if (waypoints.length > 0)
      (options.movement ??= {})[id] = { ...options.movement?.[id], ...FREE_MOVEMENT, waypoints };
  }
  const scene = moves[0]?.token.parent;
  if (scene) await writable(scene).updateEmbeddedDocuments("Token", updates, options);
}

const FREE_MOVEMENT = {
  constrainOptions: { ignoreWalls: true, ignoreCost: true },
  showRuler: false,
  autoRotate: false,
};

export async function placeTokens(moves: TokenUpdate[], trails: Trails, options: object): Promise<void> {
  const alongTrail = (move: TokenUpdate): object[] => {
    const [end, trail = []] = [destinationOf(move), trails.get(idOf(move.token))];
    const passed = trail.map(({ x, y }) => ({ ...end, x: Math.round(end.x + x), y: Math.round(end.y + y) }));
    return passed.length > 0 ? [...passed, end] : [];
  };
  await send(moves, alongTrail, options);

  // A region may have split the move, or stopped it. Nothing stands in the way of a displacement.
  const late = (): TokenUpdate[] =>
    moves.filter((move) => move.token.parent?.tokens.has(idOf(move.token)) && !hasArrived(move));
  await send(late(), (move) => [{ ...destinationOf(move), action: "displace" }], options);
  const [stray] = late();
  if (stray) reportOnce("failSafe.arrival", { name: stray.token.name });
}

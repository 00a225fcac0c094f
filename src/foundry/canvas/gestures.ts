// Foundry's token hooks, reduced to the two things that a player does with a token: dragging it and turning it.
import type { TextKey } from "../../rules/core/text";
import { notify } from "../base/notices";
import { isFoughtOn, wargameOfActor, type WargameId } from "../base/wargame";
import type { Movement, Waypoint } from "../data/movement";
import { isBeingPlaced } from "../referee/writing";

/** Each returns whether Foundry may carry the gesture out. */
export interface Gestures {
  /** `together` has the ids of all the tokens that the gesture moves. */
  drag(scene: Scene, token: TokenDocument, waypoints: Waypoint[], method: string, together: string[]): boolean;
  /** It may correct the rotation. */
  turn(scene: Scene, token: TokenDocument, changes: { rotation: number }): boolean;
}

/** An update may repeat a token's position without moving it, as its configuration form does. */
const isMovedBy = ({ _source }: TokenDocument, changes: { x?: unknown; y?: unknown }): boolean =>
  (changes.x ?? _source.x) !== _source.x || (changes.y ?? _source.y) !== _source.y;

/** Foundry's other methods of movement are the token form, the HUD, pasting, undoing, macros and teleports. */
const BY_HAND = ["dragging", "keyboard"];

function refuse(key: TextKey, token: TokenDocument): false {
  notify("warn", key, { unit: token.name });
  return false;
}

/** Elevation, size and level count as movement too. Null for a movement that is a gesture. */
function mayEdit(
  token: TokenDocument,
  { method, origin, destination, passed }: Movement,
  inBattle: boolean,
): boolean | null {
  const differs = (...keys: (keyof Waypoint)[]): boolean => keys.some((key) => origin[key] !== destination[key]);
  const isShifted = differs("x", "y") || passed.waypoints.length > 1;
  if (BY_HAND.includes(method) && (isShifted || !differs("elevation"))) return null;
  if (differs("width", "height") && method !== "undo") return refuse("habit.fixedSize", token);
  if (!differs("x", "y")) {
    if (differs("elevation") && method !== "undo") notify("info", "habit.elevation");
    return true;
  }
  if (inBattle) return refuse("habit.movesByOrder", token);
  const isTeleport = method === "api" && passed.waypoints.at(-1)?.action === "displace";
  return isTeleport || null;
}

/** Hands a game what anyone but the referee does with its tokens, on a scene where it can be played. */
export function watchGestures(id: WargameId, gestures: Gestures): void {
  const governed = (token: TokenDocument): Scene | null => {
    const [scene, wargame] = [token.parent, wargameOfActor(token.actor)];
    return scene && wargame?.id === id && !wargame.sceneRefusal(scene) && !isBeingPlaced(token) ? scene : null;
  };

  Hooks.on("preMoveToken", (token, movement, ...[operation]: { movement?: object }[]) => {
    if (wargameOfActor(token.actor)?.id === id) movement.autoRotate = false;
    const scene = governed(token);
    // With a chain, it is the rest of a move that was let through, such as the referee's across a region's border.
    if (!scene || movement.chain.length > 0) return true;
    const { passed, pending, destination, method } = movement;
    const chosen = [...passed.waypoints, ...pending.waypoints].filter(({ intermediate }) => !intermediate);
    const together = Object.keys(operation?.movement ?? {});
    return (
      mayEdit(token, movement, isFoughtOn(scene, id)) ??
      gestures.drag(scene, token, chosen.length > 0 ? chosen : [destination], method, together)
    );
  });

  // Turning a token is no movement to Foundry, so it has a guard of its own.
  Hooks.on("preUpdateToken", (token, changes, operation) => {
    const scene =
      typeof changes.rotation === "number" && changes.rotation !== token._source.rotation && governed(token);
    // In a battle Ctrl+Z has a guard of its own.
    if (!scene || ("isUndo" in operation && operation.isUndo)) return true;
    const isMoved = isMovedBy(token, changes);
    if (!isMoved && gestures.turn(scene, token, changes as { rotation: number })) return true;
    // The rest of the update stands, such as a new name from the token form.
    if (!isMoved || isFoughtOn(scene, id)) delete changes.rotation;
    return true;
  });
}

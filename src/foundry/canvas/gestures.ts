// Foundry's token hooks, reduced to the two things that a player does with a token: dragging it and turning it.
import { isFoughtOn, wargameOfActor, type WargameId } from "../base/wargame";
import type { Waypoint } from "../data/movement";
import { isBeingPlaced } from "../referee/writing";

/** Each returns whether Foundry may carry the gesture out. */
export interface Gestures {
  drag(scene: Scene, token: TokenDocument, waypoints: Waypoint[], method: string): boolean;
  /** It may correct the rotation. */
  turn(scene: Scene, token: TokenDocument, changes: { rotation: number }): boolean;
}

/** An update may repeat a token's position without moving it, as its configuration form does. */
const isMovedBy = ({ _source }: TokenDocument, changes: { x?: unknown; y?: unknown }): boolean =>
  (changes.x ?? _source.x) !== _source.x || (changes.y ?? _source.y) !== _source.y;

/** Hands a game what anyone but the referee does with its tokens, on a scene where it can be played. */
export function watchGestures(id: WargameId, gestures: Gestures): void {
  const governed = (token: TokenDocument): Scene | null => {
    const [scene, wargame] = [token.parent, wargameOfActor(token.actor)];
    return scene && wargame?.id === id && !wargame.sceneRefusal(scene) && !isBeingPlaced(token) ? scene : null;
  };

  Hooks.on("preMoveToken", (token, movement) => {
    if (wargameOfActor(token.actor)?.id === id) movement.autoRotate = false;
    const scene = governed(token);
    // With a chain, it is the rest of a move that was let through, such as the referee's across a region's border.
    if (!scene || movement.chain.length > 0) return true;
    const { passed, pending, destination, method } = movement;
    const chosen = [...passed.waypoints, ...pending.waypoints].filter(({ intermediate }) => !intermediate);
    return gestures.drag(scene, token, chosen.length > 0 ? chosen : [destination], method);
  });

  // Turning a token is no movement to Foundry, so it has a guard of its own.
  Hooks.on("preUpdateToken", (token, changes) => {
    const scene =
      typeof changes.rotation === "number" && changes.rotation !== token._source.rotation && governed(token);
    if (!scene) return true;
    if (!isMovedBy(token, changes)) return gestures.turn(scene, token, changes as { rotation: number });
    // Vetoing the move may leave the rest of its update standing.
    if (isFoughtOn(scene, id)) delete changes.rotation;
    return true;
  });
}

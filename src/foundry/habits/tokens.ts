import { onRefresh } from "../base/refresh";
import { wargameOfActor } from "../base/wargame";
import { isOursThoughHidden } from "../data/secrets";

type Constraining = Parameters<Token["constrainMovementPath"]>;

export function registerTokens(): void {
  CONFIG.Token.objectClass = class UnitToken extends CONFIG.Token.objectClass {
    override get isVisible(): boolean {
      return isOursThoughHidden(this.document) || super.isVisible;
    }

    /** The rules say where a unit may go. A wall would shorten the drag before they saw it. */
    override constrainMovementPath(...[waypoints, options]: Constraining): Token.ConstrainMovementPathReturn {
      const free = wargameOfActor(this.actor) && { ignoreWalls: true, ignoreCost: true };
      return super.constrainMovementPath(waypoints, { ...options, ...free } as Constraining[1]);
    }
  };
  // Who commands a side changes with no write to its tokens.
  onRefresh(() => {
    for (const token of canvas.tokens?.placeables ?? [])
      if (token.document.hidden) token.renderFlags.set({ refreshVisibility: true });
  });
}

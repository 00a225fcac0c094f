// The ruler of a dragged unit says what the move would cost by its game's rules.
import { wargameOfActor, type WargameId } from "../base/wargame";
import type { Waypoint } from "../data/movement";

/** The label for a path, given by the token's top left corners. Null leaves Foundry's own. */
export type Measure = (scene: Scene, token: TokenDocument, corners: Waypoint[]) => string | null;

type RulerClass = typeof foundry.canvas.placeables.tokens.TokenRuler;
type RulerWaypoint = foundry.canvas.placeables.tokens.TokenRuler.Waypoint;
type RulerState = foundry.canvas.placeables.tokens.TokenRuler.State;
type LabelContext = foundry.canvas.placeables.tokens.TokenRuler.WaypointContext;

const measures = new Map<WargameId, Measure>();

export function addMeasure(id: WargameId, measure: Measure): void {
  measures.set(id, measure);
}

/** The user's own waypoints up to this one, without the place where the token stands. */
function pathTo(waypoint: RulerWaypoint): Waypoint[] {
  const { previous, stage, intermediate, x, y } = waypoint;
  if (!previous || stage !== "planned") return [];
  return [...pathTo(previous), ...(intermediate ? [] : [{ x, y }])];
}

function labelOf(token: TokenDocument, corners: Waypoint[]): string | null {
  const [scene, wargame] = [token.parent, wargameOfActor(token.actor)];
  if (!scene || !wargame || wargame.sceneRefusal(scene) || corners.length === 0) return null;
  return measures.get(wargame.id)?.(scene, token, corners) ?? null;
}

export function registerRuler(): void {
  CONFIG.Token.rulerClass = class UnitRuler extends (CONFIG.Token.rulerClass as RulerClass) {
    protected override _getWaypointLabelContext(waypoint: RulerWaypoint, state: RulerState): LabelContext | undefined {
      const context = super._getWaypointLabelContext(waypoint, state) as LabelContext | undefined;
      const label = context && labelOf(this.token.document, pathTo(waypoint));
      return label ? { ...context, cost: { total: label, units: "" } } : context;
    }
  };
}

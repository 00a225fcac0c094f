// State counts what is lost, so a profile that grows would bring the dead back, and one that shrinks would kill.
import { equal } from "../../core/plain";
import { maxStructure } from "../anatomy/mech";
import { vehicleStructure } from "../anatomy/vehicle";
import { byKind } from "../kinds";
import type { Unit } from "../model/unit";
import { isDestroyed } from "./condition";

/** The points lost, before the edit and as it gives them, of the most that there are before and after it. */
type Pair = [before: number, after: number];

/** What was gone stays gone, and what stood keeps a point. A loss that the edit itself sets is left as it is. */
function carriedOver([lost, given]: Pair, [most, newMost]: Pair): number {
  if (given !== lost || most === newMost) return given;
  return lost >= most ? newMost : Math.min(lost, newMost - 1);
}

function structureCarriedOver<Place extends string>(
  lost: Record<Place, number>,
  given: Record<Place, number>,
  mostAt: (place: Place) => Pair,
): Record<Place, number> {
  const places = Object.keys(given) as Place[];
  const entries = places.map((place) => [place, carriedOver([lost[place], given[place]], mostAt(place))]);
  return Object.fromEntries(entries) as Record<Place, number>;
}

const lossesOf = byKind<Unit, [earlier: Unit], object>({
  point(point, earlier) {
    const { armor, state } = earlier as typeof point;
    const most: Pair = [armor + 1, point.armor + 1];
    return { damage: point.state.damage.map((given, index) => carriedOver([state.damage[index] ?? 0, given], most)) };
  },
  infantry(platoon, earlier) {
    const { troopers, state } = earlier as typeof platoon;
    const staysWipedOut = state.troopersLost >= troopers && platoon.state.troopersLost === state.troopersLost;
    return staysWipedOut ? { troopersLost: platoon.troopers } : {};
  },
  mech(mech, earlier) {
    const before = earlier as typeof mech;
    const structureLost = structureCarriedOver(before.state.structureLost, mech.state.structureLost, (place) => [
      maxStructure(before, place),
      maxStructure(mech, place),
    ]);
    return { structureLost };
  },
  vehicle(vehicle, earlier) {
    const before = earlier as typeof vehicle;
    const most: Pair = [vehicleStructure(before), vehicleStructure(vehicle)];
    return { structureLost: structureCarriedOver(before.state.structureLost, vehicle.state.structureLost, () => most) };
  },
});

/** A unit whose profile has been edited, with the same troopers dead and the same locations gone as before. */
export function redesigned<U extends Unit>(before: U, edited: U): U {
  const after = { ...edited, state: { ...edited.state, ...lossesOf(edited, before) } };
  const isRevived = isDestroyed(before) && !isDestroyed(after) && equal(before.state, edited.state);
  return isRevived ? { ...after, state: { ...after.state, destroyed: true } } : after;
}

/** Whether the new profile alone leaves nothing of a unit that stood: a platoon smaller than its losses, say. */
export function isWipedOutBy(before: Unit, edited: Unit): boolean {
  return equal(before.state, edited.state) && !isDestroyed(before) && isDestroyed(redesigned(before, edited));
}

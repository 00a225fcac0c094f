import { each } from "../../core/schema";
import { gaugeAt } from "../anatomy/gauges";
import { armorLeft, isLeg, isLocationDestroyed, isMechDestroyed, maxStructure, structureLeft } from "../anatomy/mech";
import { MECH_LOCATIONS, type Location, type MechLocation } from "../model/gear";
import { ARMOR_FACES } from "../model/profiles";
import type { Mech } from "../model/unit";
import { GENERAL_RULES, type CarrierKind } from "./kind";

const FACE_TOWARD = { front: "CT", left: "LT", right: "RT", rear: "CTr" } as const;

const isHelpless = ({ state }: Mech): boolean => state.shutDown || state.unconscious;

export const MECH: CarrierKind<Mech> = {
  troops: false,
  rules: GENERAL_RULES,
  skill: ({ piloting }) => ({ field: "piloting", value: piloting }),

  height: ({ state }) => (state.prone ? 1 : 2),
  motion: () => "legs",
  flies: () => false,
  wades: () => true,
  climb: { levels: 2, cost: 1 },
  fillsHex: true,
  tons: ({ tons }) => tons,
  twists: ({ quad, state }) => (quad || state.prone ? [0] : [0, 1, 5]),

  seats: ["RT", "LT", "RTr", "LTr", "CTr", "CT"],
  frontEdge: 90,
  armorToward: (mech, side) => armorLeft(mech, FACE_TOWARD[side]),
  twistsWith: (mech, location) => !isLeg(mech, location),
  stuckAt: () => null,

  gauges: (mech) => [
    ...ARMOR_FACES.map((face) => gaugeAt(mech, "armor", face, mech.armor[face], armorLeft(mech, face))),
    ...MECH_LOCATIONS.map((place) =>
      gaugeAt(mech, "structure", place, maxStructure(mech, place), structureLeft(mech, place)),
    ),
  ],
  casualties: "numbers",
  isWrecked: isMechDestroyed,
  isHelpless,
  isImmobile: isHelpless,
  isProne: ({ state }) => state.prone,
  holds(mech, { id, location, splitLocation }) {
    const isGone = (place: Location | null): boolean =>
      place !== null && place in mech.state.structureLost && isLocationDestroyed(mech, place as MechLocation);
    return (
      !mech.state.slotsHit.some((slot) => slot.startsWith(`${id}:`)) && !isGone(location) && !isGone(splitLocation)
    );
  },
  toughened: (mech, points) => ({ ...mech, armor: each(ARMOR_FACES, () => points) }),

  repaired: ({ state }, fresh) => ({ ...fresh, pilotHits: state.pilotHits }),
  replaced: ({ state }) => ({ ...state, pilotHits: 0, unconscious: false }),
};

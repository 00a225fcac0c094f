// A carrier's armor diagram, with each rider drawn at his seat, and its critical slots.
import { placeName } from "../../../rules/battletech/damage/casualties";
import type { Battle } from "../../../rules/battletech/model/battle";
import { MECH_LOCATIONS, type MechLocation, type VehicleLocation } from "../../../rules/battletech/model/gear";
import { ARMOR_FACES, type ArmorFace } from "../../../rules/battletech/model/profiles";
import type { Carrier, Mech } from "../../../rules/battletech/model/unit";
import { riderOf, troopersAt } from "../../../rules/battletech/transport/seats";
import { trooperPoints } from "../../../rules/battletech/units/condition";
import {
  armorLeft,
  isLocationDestroyed,
  maxStructure,
  slotsIn,
  structureLeft,
} from "../../../rules/battletech/units/mech";
import {
  locationsOf,
  vehicleArmorLeft,
  vehicleStructure,
  vehicleStructureLeft,
} from "../../../rules/battletech/units/vehicle";
import { oneTo } from "../../../rules/core/numbers";
import { named, phrase } from "../../../rules/core/text";
import { say, t } from "../../text";

/** Beyond this many, pips are a blur and the number alone is shown. */
const MAX_PIPS = 70;

function gauge(
  unit: Carrier,
  kind: "armor" | "structure",
  place: ArmorFace | VehicleLocation,
  max: number,
  left: number,
): object {
  const label = t(`gauge.${kind}`, { place: placeName(unit, place) });
  return { kind, place, label, max, left, pips: max > MAX_PIPS ? [] : oneTo(max).map((pip) => ({ lost: pip > left })) };
}

export function diagramOf(battle: Battle, unit: Carrier): object[] {
  const rider = riderOf(battle, unit);
  const box = (place: ArmorFace | VehicleLocation, destroyed: boolean, gauges: object[]): object => ({
    place,
    label: say(placeName(unit, place)),
    destroyed,
    gauges,
    riders: (rider ? troopersAt(unit, rider, place) : []).map((trooper) => {
      const [left, max] = rider ? [trooperPoints(rider, trooper), rider.armor + 1] : [0, 0];
      return {
        trooper,
        left,
        img: "point",
        label: t("sheet.riderAt", { unit: rider?.name ?? "", trooper, left, max }),
      };
    }),
  });
  if (unit.type === "vehicle") {
    return locationsOf(unit).map((place) =>
      box(place, vehicleStructureLeft(unit, place) === 0, [
        gauge(unit, "armor", place, unit.armor[place], vehicleArmorLeft(unit, place)),
        gauge(unit, "structure", place, vehicleStructure(unit), vehicleStructureLeft(unit, place)),
      ]),
    );
  }
  return ARMOR_FACES.map((face) => {
    const location = face.slice(0, 2) as MechLocation;
    const structure = gauge(unit, "structure", location, maxStructure(unit, location), structureLeft(unit, location));
    return box(face, isLocationDestroyed(unit, location), [
      gauge(unit, "armor", face, unit.armor[face], armorLeft(unit, face)),
      ...(face === location ? [structure] : []),
    ]);
  });
}

export function slotViews(mech: Mech): object[] {
  return MECH_LOCATIONS.map((location) => ({
    label: say(placeName(mech, location)),
    slots: slotsIn(mech, location).map(({ id, part, gear }) => ({
      id,
      name: say(gear ? named(gear) : phrase(`part.${part}`)),
      hit: mech.state.slotsHit.includes(id),
      gone: isLocationDestroyed(mech, location),
    })),
  }));
}

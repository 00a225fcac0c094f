import { phrase, type Phrase } from "../../core/text";
import type { Location } from "../model/gear";
import type { ArmorFace } from "../model/profiles";
import type { Unit } from "../model/unit";

export function placeName(unit: Unit, place: Location | ArmorFace): Phrase {
  const isLimb = place === "LA" || place === "RA" || place === "LL" || place === "RL";
  return phrase(isLimb && unit.type === "mech" && unit.quad ? `quadLocation.${place}` : `location.${place}`);
}

export interface Gauge {
  label: Phrase;
  max: number;
  left: number;
}

export function gaugeAt(
  unit: Unit,
  layer: "armor" | "structure",
  place: Location | ArmorFace,
  max: number,
  left: number,
): Gauge {
  return { label: phrase(`gauge.${layer}`, { place: placeName(unit, place) }), max, left };
}

import { expect, test } from "vitest";
import type { Unit } from "../../../../src/rules/battletech/model/unit";
import {
  altitudeOf,
  buildingAround,
  depthOf,
  isAirborne,
  isSheltered,
  isSubmerged,
  positionOf,
} from "../../../../src/rules/battletech/sight/height";
import { building, mech, point, Table, vehicle, type TerrainInput } from "../../../support/battletech";
import { ground } from "../../../support/movement";

const UNITS = {
  mech: (elevation: number) => mech("unit", 10, { state: { elevation } }),
  prone: (elevation: number) => mech("unit", 10, { state: { elevation, prone: true } }),
  tank: (elevation: number) => vehicle("unit", 10, { state: { elevation } }),
  hover: (elevation: number) => vehicle("unit", 10, { motion: "hover", state: { elevation } }),
  vtol: (elevation: number) => vehicle("unit", 10, { motion: "vtol", state: { elevation } }),
  suits: (elevation: number) => point("unit", 10, { state: { elevation } }),
} satisfies Record<string, (elevation: number) => Unit>;

const bridge = (height: number, water: number | null) => ({ bridge: { height }, water, level: 1 });

test.each<[keyof typeof UNITS, number, TerrainInput, string]>([
  ["mech", 3, { level: 1 }, "elevation 0, level 1"],
  ["mech", 0, { water: 1 }, "elevation 0, level -1, depth 1"],
  ["prone", 0, { water: 1 }, "elevation 0, level -1, depth 1, submerged"],
  ["mech", 0, { water: 2 }, "elevation 0, level -2, depth 2, submerged"],
  ["hover", 0, { water: 2 }, "elevation 0, level 0"],
  ["vtol", 2, { water: 2 }, "elevation 2, level 2, airborne"],
  ["vtol", 0, {}, "elevation 0, level 0"],
  ["vtol", 2, building(), "elevation 2, level 2"],
  ["vtol", 3, building(), "elevation 3, level 3, airborne"],
  ["suits", 1, building(), "elevation 1, level 1, inside, sheltered"],
  ["suits", 9, building(), "elevation 2, level 2"],
  ["suits", 2, building(), "elevation 2, level 2"],
  ["mech", 0, building(), "elevation 0, level 0, inside"],
  ["mech", 1, bridge(3, 2), "elevation 1, level 4"],
  ["vtol", 1, bridge(3, 2), "elevation 1, level 2, airborne"],
  ["mech", 0, bridge(1, 1), "elevation 0, level 0, depth 1"],
  ["mech", 0, bridge(0, 1), "elevation 1, level 1"],
  ["tank", 0, bridge(1, null), "elevation 0, level 1"],
  ["tank", 0, bridge(3, 1), "elevation 1, level 4"],
  ["hover", 0, bridge(1, 1), "elevation 0, level 1"],
  ["hover", 0, bridge(0, 1), "elevation 1, level 1"],
])("a %s put at elevation %i in %j is at %s", (kind, elevation, terrain, expected) => {
  const unit = UNITS[kind](elevation);
  const { battle } = new Table([unit], ground([10, terrain]));
  const facts = [
    `elevation ${positionOf(battle, unit).elevation}`,
    `level ${altitudeOf(battle, unit)}`,
    depthOf(battle, unit) > 0 && `depth ${depthOf(battle, unit)}`,
    isSubmerged(battle, unit) && "submerged",
    isAirborne(battle, unit) && "airborne",
    buildingAround(battle, unit) && "inside",
    isSheltered(battle, unit) && "sheltered",
  ];
  expect(facts.filter(Boolean).join(", ")).toBe(expected);
});

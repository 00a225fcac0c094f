import { expect, test } from "vitest";
import { jump, moving, rolls, vehicle, type TerrainInput } from "../../../support/battletech";
import { ground } from "../../../support/movement";

test.each<[string, TerrainInput, number]>([
  ["tracked", {}, 4],
  ["wheeled", {}, 5],
  ["hover", {}, 7],
  ["tracked", { woods: 1 }, 3],
  ["hover", { rough: true }, 6],
])("BT-V2: a %s vehicle that lands in %j takes motive damage from a roll of %i", (motion, terrain, least) => {
  const faults = (roll: number) =>
    moving([vehicle("tank", 10, { motion, jumpMP: 2 })], ground([8, terrain]))
      .play(jump("tank", 8), rolls(roll))
      .state("tank").faults;
  expect([faults(least - 1), faults(least)]).toEqual([[], ["minorMotive"]]);
});

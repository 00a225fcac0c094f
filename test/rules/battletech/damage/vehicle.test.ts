import { expect, test } from "vitest";
import { aboard, firing, hurt, point, rolls, vehicle } from "../../../support/battletech";

test("a hovercraft hit from the left loses half its MP (BT-V1, BT-V2)", () => {
  const table = firing([vehicle("hover", 10, { motion: "hover", cruiseMP: 8 })]).play(
    hurt("hover", 5, { direction: "left" }),
    rolls(3, 5),
  );
  expect([table.armorLost("hover"), table.speed("hover"), table.state("hover").faults]).toEqual([
    { left: 5 },
    "4/6",
    ["heavyMotive"],
  ]);
});

test("BT-V1: a rotor takes a tenth of a hit, and loses 1 MP", () => {
  const table = firing([vehicle("vtol", 10, { motion: "vtol" })]).play(hurt("vtol", 11), rolls(10));
  expect([table.armorLost("vtol"), table.speed("vtol")]).toEqual([{ rotor: 2 }, "3/5"]);
});

test("BT-V3: a cargo hit strikes the passengers; a result that cannot apply gives way to the next", () => {
  const [apc, flank] = [vehicle("apc", 10, { compartment: 5 }), hurt("apc", 7, { direction: "left" })];
  expect(
    firing([apc, aboard(point("point", 10), "apc", "inside")])
      .play(flank, rolls(8, 6), 2)
      .wounds("point"),
  ).toEqual([0, 7, 0, 0, 0]);
  expect(firing([apc]).play(flank, rolls(8, 6)).state("apc").stunnedTurns).toBe(1);
});

import { expect, test } from "vitest";
import {
  done,
  fire,
  HIT,
  jump,
  mech,
  MISS,
  move,
  moving,
  PASS,
  point,
  ram,
  red,
  rolls,
  vehicle,
  type Table,
} from "../../../support/battletech";

function leap(target: Parameters<typeof red>[0]): Table {
  const table = moving([mech("mech", 10, { jumpMP: 4, gear: { CT: ["medium-laser"] } }), red(target)]).play(
    done("foe"),
  );
  return table
    .play(jump("mech", 8))
    .play(ram("mech", "foe", "deathFromAbove"))
    .endPhase();
}

test("BT-P1: death from above forbids fire, lands on the punch table and hurts the attacker's legs", () => {
  const table = leap(mech("foe", 7));
  expect(table.refusal(fire("mech", "medium-laser", "foe"))).toBe("BT-P1 alreadyRamming");
  table.endPhase().endPhase(HIT, [1, 2, 3], [1, 6], PASS, PASS);
  expect(table.targetNumbers).toEqual([8, 9, 7]);
  expect([table.armorLost("foe"), table.armorLost("mech")]).toEqual([
    { LA: 5, LT: 5, CT: 5 },
    { RL: 5, LL: 5 },
  ]);
});

test("BT-P3: it is 4 harder against battle armor, and a miss is a fall of two levels on the rear", () => {
  const table = leap(point("foe", 7))
    .endPhase()
    .endPhase(MISS, rolls(7, 7, 7), PASS);
  expect([table.targetNumbers, table.armorLost("mech")]).toEqual([[12, 6], { CTr: 15 }]);
});

test("BT-P3: infantry cannot be charged, nor a vehicle by a 'Mech", () => {
  const refusals = [point("foe", 7), vehicle("foe", 7)].map((target) =>
    moving([mech("mech", 10), red(target)])
      .play(done("foe"))
      .play(move("mech", 8))
      .refusal(ram("mech", "foe")),
  );
  expect(refusals).toEqual(["BT-P3 cannotBeCharged", "BT-P1 cannotBeCharged"]);
});

test("BT-L2: a submerged 'Mech cannot be jumped on from the shore", () => {
  const table = moving([mech("mech", 10, { jumpMP: 4 }), red(mech("foe", 7))], { terrain: [[7, { water: 2 }]] });
  expect(
    table
      .play(done("foe"))
      .play(jump("mech", 8))
      .refusal(ram("mech", "foe", "deathFromAbove")),
  ).toBe("BT-W1 acrossSurface");
});

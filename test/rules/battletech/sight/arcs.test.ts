import { expect, test } from "vitest";
import type { Weapon } from "../../../../src/rules/battletech/model/gear";
import type { Carrier } from "../../../../src/rules/battletech/model/unit";
import { bearsOn, sideStruck } from "../../../../src/rules/battletech/sight/arcs";
import { hex, mech, vehicle, type Spot } from "../../../support/battletech";

/** Ahead, then clockwise: between the hexsides on the right, behind, and the same on the left. */
const AROUND: Spot[] = [8, [7, 10], 12, [3, 10]];

test.each([
  [mech, "CT", [true, false, false, false]],
  [mech, "RA", [true, true, false, false]],
  [mech, "LA", [true, false, false, true]],
  [vehicle, "front", [true, false, false, false]],
  [vehicle, "right", [false, true, false, false]],
  [vehicle, "rear", [false, false, true, false]],
  [vehicle, "left", [false, false, false, true]],
])("BT-L3, case %#: a weapon bears ahead, right, behind and left as its location says", (build, location, bears) => {
  const unit: Carrier = build("unit", 10, { gear: { [location]: ["small-laser"] } });
  expect(AROUND.map((spot) => bearsOn(unit, unit.gear[0] as Weapon, 0, hex(spot)))).toEqual(bears);
});

test("BT-L4: a 'Mech's front spans three hexsides, and a vehicle's one", () => {
  const neighbors: Spot[] = [9, [6, 9], [6, 10], 11, [4, 10], [4, 9]];
  const sides = (target: Carrier) => neighbors.map((spot) => sideStruck(target, hex(spot))).join(" ");
  expect(sides(mech("mech", 10))).toBe("front front right rear left front");
  expect(sides(vehicle("tank", 10))).toBe("front right right rear left left");
});

test("BT-L4: on a boundary the side with more armor is hit, and never a 'Mech's rear", () => {
  const struck = (armor: object, from: Spot) => sideStruck(vehicle("tank", 10, { armor }), hex(from));
  expect([struck({ front: 39 }, [6, 8]), struck({ right: 39 }, [6, 8])]).toEqual(["right", "front"]);
  expect([struck({ rear: 39 }, [4, 11]), struck({ left: 39 }, [4, 11])]).toEqual(["left", "rear"]);
  const worn = mech("mech", 10, { armor: { LT: 1, RT: 1 } });
  expect([sideStruck(worn, hex([4, 11])), sideStruck(worn, hex([6, 11]))]).toEqual(["left", "right"]);
});

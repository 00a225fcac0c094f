import { expect, test } from "vitest";
import {
  FAIL,
  fallsForward,
  fire,
  hex,
  LASER,
  mech,
  move,
  moving,
  PASS,
  point,
  red,
  rolls,
  vehicle,
  type Setting,
} from "../../../support/battletech";

const paved: Setting = { terrain: [[10, { pavement: true }]] };
const corner = (id: string) => move(id, 10, { waypoints: [hex(10), hex([6, 9])] });

test("BT-S3: a 'Mech that runs round a paved corner may fall and slide half as far as it came", () => {
  const table = moving([mech("mech", 13, { tons: 40 }), red(point("foe", 6))], paved);
  table.play(corner("mech"), rolls(4), fallsForward(), rolls(6));
  expect(table.targetNumbers[0]).toBe(5);
  expect([table.unit("mech").hex, table.armorLost("mech")]).toEqual([hex(8), { CT: 4, RT: 4 }]);
  expect(table.refusal({ type: "stand", unit: "mech" })).toBe("BT-M1 moveSpent");
  const [range, moved, prone, skidded] = [2, 1, 1, 2];
  expect(table.endPhase().toHit(fire("foe", LASER, "mech"))).toBe(4 + range + moved + prone + skidded);
});

test("BT-S3: no roll is made at a walk or off pavement", () => {
  expect(moving([mech("mech", 12)], paved).play(corner("mech")).targetNumbers).toEqual([]);
  expect(moving([mech("mech", 13)]).play(corner("mech")).targetNumbers).toEqual([]);
});

test.each([
  [2, 4],
  [3, 5],
  [5, 6],
  [8, 7],
  [11, 9],
  [18, 10],
  [25, 11],
])("BT-S3: after %i hexes it needs %i", (hexes, needs) => {
  const table = moving([vehicle("car", 10 + hexes, { cruiseMP: hexes + 1 })], paved);
  expect(table.play(corner("car"), PASS).targetNumbers).toEqual([needs]);
});

test("BT-S3: a skidding vehicle rolls motive damage, and a hovercraft sideslips by its margin anywhere", () => {
  const tank = moving([vehicle("tank", 13)], paved).play(corner("tank"), FAIL, rolls(8));
  expect([tank.unit("tank").hex, tank.speed("tank")]).toEqual([hex(8), "3/5"]);
  const hover = moving([vehicle("hover", 13, { motion: "hover" })]).play(corner("hover"), rolls(2));
  expect(hover.unit("hover").hex).toEqual(hex(7));
});

import { expect, test } from "vitest";
import { fire, firing, hex, HIT, mech, platoon, point, red, rolls, times, vehicle } from "../../../support/battletech";

const SALAMANDER = red(point("foe", 6, { armorType: "fireResistant" }));
const [POINT, MECH, TANK] = [red(point("foe", 6)), red(mech("foe", 6)), red(vehicle("foe", 6))];
const PLATOON = red(platoon("foe", 6));
const INFERNO = "srm-6-inferno-ammo";

/** A 'Mech hits a target that stands in woods. */
function hit(target: Parameters<typeof red>[0], weapon: string, ammo: string | null, ...dice: (number | number[])[]) {
  const gunner = mech("mech", 9, { gear: { RA: ammo ? [weapon, ammo] : [weapon] } });
  return firing([gunner, target], { terrain: [[6, { woods: 1 }]] }).play(fire("mech", weapon, "foe"), HIT, ...dice);
}

test("the trooper die is rerolled for the dead and the absent (BA-D2)", () => {
  const squad = red(point("foe", 6, { troopers: 4, armor: 9, state: { damage: [0, 10] } }));
  const table = firing([mech("mech", 10, { gear: { RA: ["ppc"] } }), squad])
    .moved("mech", 1)
    .moved("foe", 3, "jump");
  table.play(fire("mech", "ppc", "foe"), rolls(8), 6, 2, 3);
  expect([table.targetNumbers, table.wounds("foe")]).toEqual([[8], [0, 10, 10, 0]]);
});

test("what a trooper cannot absorb is wasted (BA-D3)", () => {
  const table = hit(POINT, "clan-lrm-20", "lrm-20-ammo", rolls(9), 1, 1, 1, 4);
  expect([table.wounds("foe"), table.wasted]).toEqual([[11, 0, 0, 1, 0], 4]);
});

test("area effect strikes every trooper in full, and others in fives (BA-D4, BT-F1)", () => {
  const units = [point("point", 10, { state: { damage: [1] } }), mech("mech", 10), red(platoon("foot", 10))];
  const table = firing(units, { terrain: [[10, { woods: 1 }]] });
  table.play({ type: "damage", amount: 10, areaEffect: true, hex: hex(10) }, rolls(7, 6));
  expect([table.wounds("point"), table.armorLost("mech")]).toEqual([[11, 10, 10, 10, 10], { CT: 5, RT: 5 }]);
  expect(table.state("foot").troopersLost).toBe(20);
});

test("a plasma rifle deals 10 + 2D6 and a cannon 3D6, in fives (BA-D5)", () => {
  const table = hit(POINT, "plasma-rifle", "plasma-rifle-ammo", rolls(7), 2, 2, 5, 2);
  expect([table.wounds("foe"), table.wasted]).toEqual([[0, 11, 0, 0, 5], 1]);
  expect(hit(POINT, "plasma-cannon", "plasma-cannon-ammo", [4, 4, 4], 1, 2, 3).groups).toEqual([5, 5, 2]);
});

test("BA-D5, BT-F4: fire-resistant armor ignores plasma dice, flamers and infernos", () => {
  expect(hit(SALAMANDER, "plasma-rifle", "plasma-rifle-ammo", 1, 2).groups).toEqual([5, 5]);
  const harmless = [
    hit(SALAMANDER, "plasma-cannon", "plasma-cannon-ammo"),
    hit(SALAMANDER, "flamer", null),
    hit(SALAMANDER, "srm-6", INFERNO),
  ];
  expect(harmless.flatMap((table) => table.groups)).toEqual([]);
});

test("every third inferno of a phase kills, whoever fired it (BA-D6)", () => {
  const launcher = (id: string, row: number) => mech(id, row, { gear: { RA: [id, `${id}-inferno-ammo`] } });
  const units = [launcher("srm-6", 9), launcher("srm-4", 8), POINT];
  const [six, four] = [fire("srm-6", "srm-6", "foe"), fire("srm-4", "srm-4", "foe")];
  expect(firing(units).play(six, HIT, rolls(6), 3).play(four, HIT, rolls(4), 3, 5).wounds("foe")).toEqual([
    0, 0, 11, 0, 11,
  ]);
  expect(firing(units).play(four, HIT, rolls(4)).skipTo("weapon").play(four, HIT, rolls(4)).groups).toEqual([]);
});

test("plasma and infernos on 'Mechs, vehicles and platoons (BT-F2, BT-F3)", () => {
  const rifle = hit(MECH, "plasma-rifle", "plasma-rifle-ammo", 4, rolls(7));
  expect([rifle.groups, rifle.ledger("foe").outsideHeat]).toEqual([[10], 4]);
  expect(hit(TANK, "plasma-rifle", "plasma-rifle-ammo", rolls(3, 7, 7, 7)).groups).toEqual([5, 5, 3]);
  expect(hit(MECH, "srm-6", INFERNO, rolls(7)).ledger("foe").outsideHeat).toBe(8);
  const tank = hit(TANK, "srm-6", INFERNO, rolls(2), rolls(7, 7), rolls(7, 8));
  expect([tank.groups, tank.state("foe").faults]).toEqual([[], ["driver"]]);
  for (const foot of [PLATOON, red(platoon("foe", 6, { motion: "tracked" }))]) {
    expect(hit(foot, "plasma-rifle", "plasma-rifle-ammo", rolls(7)).groups).toEqual([8]);
    expect(hit(foot, "srm-6", INFERNO).groups).toEqual([18]);
  }
});

test.each([
  ["ac-20", "ac-20-ammo", [], 2, 4],
  ["lb-x-10", "lb-x-10-cluster-ammo", [], 2, 4],
  ["medium-pulse-laser", null, [], 3, 6],
  ["srm-6", "srm-6-ammo", [], 3, 6],
  ["machine-gun", "machine-gun-ammo", [4, 4], 8, 4],
])("BT-I3: a %s against foot and mechanized platoons", (weapon, ammo, dice, ...losses) => {
  const platoons = [PLATOON, red(platoon("foe", 6, { motion: "tracked" }))];
  expect(platoons.flatMap((target) => hit(target, weapon, ammo, dice).groups)).toEqual(losses);
});

test("BT-I2: a platoon rolls for its troopers and deals its damage in twos", () => {
  const table = firing([platoon("foot", 8), MECH]).play(
    fire("foot", "platoon", "foe"),
    HIT,
    rolls(7),
    times(5, rolls(7)),
  );
  expect([table.targetNumbers, table.groups]).toEqual([[6], [2, 2, 2, 2, 1]]);
});

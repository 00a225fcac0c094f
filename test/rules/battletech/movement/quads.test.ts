import { expect, test } from "vitest";
import { hex, mech, move, moving, PASS, type Options, type Spot } from "../../../support/battletech";
import { ground, told } from "../../../support/movement";

const quad = (options: Options<"mech"> = {}) => mech("quad", 10, { quad: true, ...options });
const shift = (to: Spot, backing = false) => move("quad", to, { facing: 0, backing });
const STAND = { type: "stand", unit: "quad" } as const;

test.each<[Spot, boolean]>([
  [[6, 9], false],
  [[4, 9], false],
  [[6, 10], true],
  [[4, 10], true],
])("BT-M8: a quad shifts to %j for 1 MP extra, keeping its facing", (to, backing) => {
  const table = moving([quad()]).play(shift(to, backing));
  expect(table.unit("quad")).toMatchObject({ hex: hex(to), facing: 0 });
  expect(table.ledger("quad")).toMatchObject({ mp: 2, hexes: 1, backing, mustWalk: backing });
});

test("BT-M8: a biped, or a quad that has lost a leg, must turn, step and turn back", () => {
  expect(moving([quad({ quad: false })]).cost(shift([6, 9]))).toBe(3);
  expect(moving([quad({ state: { structureLost: { RA: 12 } } })]).cost(shift([6, 9]))).toBe(3);
});

test("BT-M8: a shift pays for terrain, may be made at a run, and risks no skid", () => {
  expect(moving([quad()], ground([[6, 9], { woods: 2 }])).cost(shift([6, 9]))).toBe(4);
  const table = moving([quad({ walkMP: 3 })], ground([10, { pavement: true }], [[6, 9], { pavement: true }]));
  expect(table.play(shift([7, 9])).ledger("quad")).toMatchObject({ gait: "run", mp: 4, hexes: 2 });
});

test("BT-M8: a shift to the rear is backing up, so it is level and at a walk", () => {
  expect(
    moving([quad({ walkMP: 3 })], ground([[6, 10], { level: 1 }]))
      .play(shift([6, 10], true))
      .ledger("quad"),
  ).toMatchObject({ backing: false, gait: "run", mp: 5 });
  expect(moving([quad({ walkMP: 3 })]).refusal(shift([7, 11], true))).toBe("BT-M2 tooFar");
});

test("BT-M8: with no facing asked for, it turns as any 'Mech would", () => {
  expect(
    moving([quad()])
      .play(move("quad", [6, 9]))
      .unit("quad").facing,
  ).toBe(1);
});

test("BT-M8: on four legs it stands with no roll, and on three it rolls", () => {
  const table = moving([quad({ state: { prone: true } })]).play(STAND);
  expect([told(table), table.state("quad").prone]).toEqual([["BT-M7 event.stands unit=quad"], false]);
  expect(table.ledger("quad")).toMatchObject({ mp: 2, gait: "walk", halted: false });
  const lame = moving([quad({ state: { prone: true, structureLost: { LL: 12 } } })]).play(STAND, PASS);
  expect([lame.targetNumbers, told(lame)[0]]).toEqual([[5], "BT-M7 test.piloting unit=quad cause=(cause.standing)"]);
});

test("BT-M8: on two legs it has one try, at a run, and on one none", () => {
  const down = (structureLost: object) => moving([quad({ state: { prone: true, structureLost } })]);
  expect(down({ LA: 12, RA: 12 }).play(STAND, PASS).ledger("quad")).toMatchObject({ gait: "run", halted: true });
  expect(down({ LA: 12, RA: 12, LL: 12 }).refusal(STAND)).toBe("BT-M2 tooFewMP");
});

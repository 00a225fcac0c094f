import { expect, it } from "vitest";
import { Allocation } from "../../../../src/rules/battletech/odds/allocation";
import type { Outcome } from "../../../../src/rules/battletech/odds/stages";
import { finish, Pace } from "../../../../src/rules/battletech/odds/steps";
import { seededRandom } from "../../../../src/rules/core/dice";
import { oneTo } from "../../../../src/rules/core/numbers";

/** BA-D2 and D3 as the rulebook has them: every outcome, and every trooper for every group, one after another. */
function walk(points: number[], groups: number[], later: Outcome[][], chance: number, odds: number[]): void {
  const alive = [...points.keys()].filter((trooper) => points[trooper]! > 0);
  const [group, ...rest] = groups;
  if (group !== undefined && alive.length > 0) {
    for (const trooper of alive)
      walk(points.with(trooper, points[trooper]! - group), rest, later, chance / alive.length, odds);
  } else if (later[0]) {
    for (const outcome of later[0]) walk(points, outcome.groups, later.slice(1), chance * outcome.chance, odds);
  } else odds[points.length - alive.length]! += chance;
}

it("matches a plain walk through every allocation, whatever it sorts, shares and rounds", () => {
  const random = seededRandom(1);
  const upTo = (most: number) => 1 + Math.floor(random() * most);
  for (let round = 0; round < 150; round++) {
    const points = oneTo(upTo(6)).map(() => upTo(14));
    const attacks = oneTo(upTo(3)).map(() => {
      const size = upTo(9);
      const groups = [[], [size], [size, upTo(4)], [size, size]];
      return groups.map((each, index) => ({ groups: each, chance: (index + 1) / 10, next: "" }));
    });
    const expected = Array<number>(points.length + 1).fill(0);
    walk(points, [], attacks, 1, expected);
    const stages = attacks.map((outcomes) => new Map([["", outcomes]]));
    expect(finish(new Allocation(points, new Pace()).deaths(stages))).toEqual(
      expected.map((chance) => expect.closeTo(chance, 10)),
    );
  }
});

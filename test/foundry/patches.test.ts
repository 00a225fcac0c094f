import fc from "fast-check";
import { expect, test } from "vitest";
import { compacted, diff, reversed, updatesOf } from "../../src/foundry/data/changes";
import { patchOf } from "../../src/foundry/data/patches";

const entry = fc.record({
  unit: fc.constantFrom("a", "b", "c"),
  acted: fc.boolean(),
  triggers: fc.array(fc.constantFrom("hip", "gyro"), { maxLength: 3 }),
  state: fc.option(fc.dictionary(fc.constantFrom("heat", "damage", "lost"), fc.nat(3)).map((state) => ({ ...state }))),
});
const history = fc.array(
  fc.array(
    entry.map((each) => ({ ...each })),
    { maxLength: 5 },
  ),
  { minLength: 2, maxLength: 6 },
);

const asPatch = (before: unknown, after: unknown) => ({
  uuid: "C",
  path: "list",
  before: patchOf(after, before),
  after: patchOf(before, after),
  patch: true as const,
});
const written = (changes: ReturnType<typeof asPatch>[], list: unknown) =>
  updatesOf(JSON.parse(JSON.stringify(changes)), () => ({ list })).get("C")!.list;

test("patches give each list in turn, and taken back give the first, also when either is written twice", () => {
  const check = (lists: unknown[][]) => {
    const changes = lists.slice(1).map((list, index) => asPatch(lists[index], list));
    changes.forEach((change, index) => {
      expect(written([change], lists[index])).toEqual(lists[index + 1]);
      expect(written([change], lists[index + 1])).toEqual(lists[index + 1]);
    });
    expect(written(reversed(changes), lists.at(-1))).toEqual(lists[0]);
    expect(written(reversed(changes), lists[0])).toEqual(lists[0]);
  };
  fc.assert(fc.property(history, check), { seed: 11, numRuns: 300 });
});

test("a change to one entry of a long list holds only that, and a short list stays whole", () => {
  const list = Array.from({ length: 80 }, (_, unit) => ({ unit, acted: false }));
  const [change] = diff("C", { list }, { list: list.with(41, { unit: 41, acted: true }) }).map(compacted);
  expect(change).toMatchObject({ before: { 41: { acted: false } }, after: { 41: { acted: true } }, patch: true });
  expect(JSON.stringify(change).length).toBeLessThan(130);
  expect(diff("C", { list: [1] }, { list: [2] }).map(compacted)).toEqual([
    { uuid: "C", path: "list", before: [1], after: [2] },
  ]);
});

import { expect, test } from "vitest";
import fc from "fast-check";
import {
  centerOf,
  DIRECTIONS,
  directionTo,
  distance,
  hexAt,
  hexesBetween,
  neighbor,
  straightPath,
} from "../../../../src/rules/battletech/map/hex";

const hexes = fc.record({ column: fc.integer({ min: 1, max: 40 }), row: fc.integer({ min: 1, max: 40 }) });
const holds = <T>(property: fc.IProperty<T>) => fc.assert(property, { seed: 1, numRuns: 500 });

test("neighbors are 1 apart, and a center lies in its own hex", () => {
  holds(
    fc.property(hexes, fc.constantFrom(...DIRECTIONS), (a, direction) => {
      const b = neighbor(a, direction);
      expect([distance(a, b), directionTo(a, b), neighbor(b, (direction + 3) % 6)]).toEqual([1, direction, a]);
      expect(hexAt(centerOf(a).x, centerOf(a).y)).toEqual(a);
    }),
  );
});

test("distance is a metric, and a straight path closes it one hex at a time", () => {
  holds(
    fc.property(hexes, hexes, hexes, (a, b, c) => {
      expect(distance(a, b)).toBe(distance(b, a));
      expect(distance(a, c)).toBeLessThanOrEqual(distance(a, b) + distance(b, c));
      straightPath(a, b).forEach((step, index) =>
        expect([distance(a, step), distance(step, b)]).toEqual([index + 1, distance(a, b) - index - 1]),
      );
    }),
  );
});

test("a sight line crosses the same hexes in both directions", () => {
  holds(
    fc.property(hexes, hexes, (a, b) => {
      expect(hexesBetween(a, b, 1)).toEqual(hexesBetween(b, a, -1).reverse());
    }),
  );
});

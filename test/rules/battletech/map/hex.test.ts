import { expect, test } from "vitest";
import fc from "fast-check";
import {
  bearing,
  centerOf,
  DIRECTIONS,
  directionTo,
  distance,
  hexAt,
  hexesBetween,
  hexKey,
  hexNumber,
  neighbor,
  runsAlongHexsides,
  turned,
  straightPath,
} from "../../../../src/rules/battletech/map/hex";

const hexes = fc.record({ column: fc.integer({ min: 1, max: 40 }), row: fc.integer({ min: 1, max: 40 }) });
const holds = <T>(property: fc.IProperty<T>) => fc.assert(property, { seed: 1, numRuns: 500, endOnFailure: true });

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

const at = (number: string) => ({ column: +number.slice(0, 2), row: +number.slice(2) });

test("even columns sit half a hex lower", () => {
  const around = (number: string) =>
    DIRECTIONS.map((direction) => hexNumber(neighbor(at(number), direction))).join(" ");
  expect([around("0505"), around("0605")]).toEqual(["0504 0604 0605 0506 0405 0404", "0604 0705 0706 0606 0506 0505"]);
  expect([centerOf(at("0101")), centerOf(at("0202"))]).toEqual([
    { x: 0, y: 0 },
    { x: Math.sqrt(3) / 2, y: 1.5 },
  ]);
  expect([turned(0, -1), turned(5, 2), turned(1, -14)]).toEqual([5, 1, 5]);
  expect([bearing(at("0505"), at("0705")), bearing(at("0505"), at("0705"), 2)]).toEqual([90, 330]);
});

test("a point belongs to the hex with the nearest center, and no two hexes share a key", () => {
  const nudge = fc.integer({ min: -34, max: 34 }).map((hundredths) => hundredths / 100);
  holds(
    fc.property(hexes, hexes, nudge, nudge, (a, b, x, y) => {
      expect(hexAt(centerOf(a).x + x, centerOf(a).y + y)).toEqual(a);
      expect(hexKey(a) === hexKey(b)).toBe(distance(a, b) === 0);
    }),
  );
});

test.each([
  ["0505", "0505", "", ""],
  ["0505", "0506", "", ""],
  ["0505", "0508", "0506 0507", "0506 0507"],
  ["0505", "0705", "0605", "0604"],
  ["0505", "0603", "0604", "0504"],
  ["0502", "0406", "0503 0403 0504 0404 0505 0405", "0503 0403 0504 0404 0505 0405"],
])("BT-L1: from %s to %s the line meets [%s] or [%s]", (from, to, one, other) => {
  const between = (side: 1 | -1) => hexesBetween(at(from), at(to), side).map(hexNumber).join(" ");
  expect([between(1), between(-1)]).toEqual([one, other]);
  expect(runsAlongHexsides(at(from), at(to))).toBe(one !== other || from === to);
});

test("BT-L1: a line meets exactly the hexes that have a corner on it or corners on both sides of it", () => {
  const near = fc.record({ column: fc.integer({ min: 3, max: 12 }), row: fc.integer({ min: 3, max: 12 }) });
  const all = Array.from({ length: 196 }, (_, index) => ({
    column: 1 + (index % 14),
    row: 1 + Math.floor(index / 14),
  }));
  const centers = all.map(centerOf);
  fc.assert(
    fc.property(near, near, (a, b) => {
      const [start, end] = [centerOf(a), centerOf(b)];
      const [dx, dy] = [end.x - start.x, end.y - start.y];
      const met = all.filter((_hex, index) => {
        const [x, y] = [centers[index]!.x - start.x, centers[index]!.y - start.y];
        const sides = DIRECTIONS.map((corner) => (corner * Math.PI) / 3).map(
          (angle) => (x + Math.cos(angle) / Math.sqrt(3)) * dy - (y + Math.sin(angle) / Math.sqrt(3)) * dx,
        );
        const along = x * dx + y * dy;
        return Math.min(...sides) < 1e-9 && Math.max(...sides) > -1e-9 && along > 0 && along < dx * dx + dy * dy;
      });
      const walked = new Set([...hexesBetween(a, b, 1), ...hexesBetween(a, b, -1)].map(hexNumber));
      expect([...walked].sort()).toEqual(met.map(hexNumber).sort());
    }),
    { seed: 1, numRuns: 100, endOnFailure: true },
  );
});

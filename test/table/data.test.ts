import { describe, expect, test, vi } from "vitest";
import { Grid, spacesBetween } from "../../table/core/grid";
import { guardTree } from "../../table/core/guard";
import { Emitter } from "../../table/core/hooks";
import { fill } from "../../table/core/i18n";
import { loaded, Roll } from "../../table/core/roll";
import { difference, expandObject, merge } from "../../table/core/utils";
import { ArrayField, NumberField, SchemaField, StringField } from "../../table/data/fields";
import { check, locate, type Operation, reduce } from "../../table/world/operations";

describe("fields", () => {
  const schema = new SchemaField({
    armor: new NumberField({ integer: true, min: 0, max: 10, initial: 5 }),
    side: new StringField({ choices: ["red"], initial: "red" }),
    list: new ArrayField(new NumberField({ initial: 0 })),
    ride: new SchemaField({ seat: new NumberField({ initial: 1 }) }, { nullable: true, initial: null }),
  });

  test("cast, round, clamp, trim and strip before validating", () => {
    expect(schema.clean({ armor: "3.6", side: " red ", extra: 1 })).toEqual({
      armor: 4,
      side: "red",
      list: [],
      ride: null,
    });
    expect(schema.clean({ armor: 99, ride: {} })).toMatchObject({ armor: 10, ride: { seat: 1 } });
  });

  test("refuse what cleaning cannot repair", () => {
    expect(schema.problems(schema.clean({ armor: "many", side: "green" }), "unit")).toHaveLength(2);
  });

  test("lose the rest of an array on a dotted write", () => {
    expect(schema.clean(merge({ list: [7, 8, 9] }, expandObject({ "list.1": 2 })))).toMatchObject({ list: [0, 2] });
  });
});

test("dotted keys expand at any depth, and an empty object changes nothing", () => {
  expect(expandObject({ flags: { "Actor.a": 1 } })).toEqual({ flags: { Actor: { a: 1 } } });
  expect(difference({ a: { b: 1 } }, merge({ a: { b: 1 } }, { a: {} }))).toEqual({});
});

test("hooks are not awaited and survive a callback that throws", () => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => undefined);
  const hooks = new Emitter();
  hooks.on("pre", async () => false);
  hooks.once("pre", () => JSON.parse(""));
  expect(hooks.call("pre")).toBe(true);
  hooks.on("pre", () => false);
  expect(hooks.call("pre")).toBe(false);
  expect(logged).toHaveBeenCalledOnce();
  logged.mockRestore();
});

test("a missing member throws with its whole name", () => {
  expect(() => guardTree("foundry", { utils: {} }).utils.mergeObject).toThrow("foundry.utils.mergeObject");
});

test("formatting does not expand what it inserted", () => {
  expect(fill("{a} {b}", { a: "{b}", b: "$&" })).toBe("{b} $&");
});

test("a roll takes loaded dice and evaluates once", async () => {
  loaded.dice = [2, 5];
  const roll = await new Roll("2d6").evaluate();
  expect(roll.total).toBe(7);
  await expect(roll.evaluate()).rejects.toThrow("already");
});

test.each([
  [5, false, 50],
  [5, true, 0],
  [4, false, 0],
])("hex type %i, flipped %s, centres its first hex at y %i and walks by neighbours", (type, flipped, y) => {
  const grid = new Grid({ type, size: 100, distance: 1, units: "", alpha: 1, color: "" }, flipped);
  expect(grid.getCenterPoint({ i: 0, j: 0 }).y).toBe(y);
  const start = grid.getCenterPoint({ i: 3, j: 3 });
  for (let i = 0; i < 8; i++) {
    for (let j = 0; j < 8; j++) {
      const end = grid.getCenterPoint({ i, j });
      expect(grid.getOffset({ x: end.x + 30, y: end.y - 30 })).toEqual({ i, j });
      if (i === 3 && j === 3) continue;
      const path = [start, ...spacesBetween(grid, start, end), end];
      path.slice(1).forEach((to, n) => expect(Math.hypot(to.x - path[n]!.x, to.y - path[n]!.y)).toBeCloseTo(100));
    }
  }
});

test("an unlinked token keeps its own changes and inherits the rest", () => {
  const world = {
    Actor: [{ _id: "a", system: { armor: 5, heat: 0 }, items: [{ _id: "i" }] }],
    Scene: [{ _id: "s", tokens: [{ _id: "t", actorId: "a" }] }],
  };
  const token = "Scene.s.Token.t";
  const operation = (action, documentName, parent, entry): Operation => ({
    action,
    documentName,
    parent,
    data: [entry],
    options: {},
    userId: "",
  });
  const removal = operation("delete", "Item", `${token}.Actor.a`, { _id: "i" });
  reduce(world, operation("update", "Actor", token, { _id: "a", system: { armor: 1 } }));
  reduce(world, operation("update", "Actor", null, { _id: "a", system: { armor: 9, heat: 2 } }));
  reduce(world, removal);
  expect(locate(world, token, "Actor").list).toEqual([{ _id: "a", system: { armor: 1, heat: 2 }, items: [] }]);
  expect(world.Actor[0]!.items).toHaveLength(1);
  expect(() => check(world, removal)).toThrow("does not exist");
});

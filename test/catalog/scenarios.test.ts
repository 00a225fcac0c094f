import { expect, it } from "vitest";
import { scenarioBattle, SCENARIOS, scenarioStart, type ScenarioId } from "../../src/catalog/battletech/scenarios";
import { battletech } from "../../src/rules/battletech/game";
import { isOnMap } from "../../src/rules/battletech/map/terrain";
import { placementRefusal } from "../../src/rules/battletech/mobility/stacking";
import type { Carrier, Troops, Unit } from "../../src/rules/battletech/model/unit";
import { positionOf } from "../../src/rules/battletech/sight/height";
import { seatRefusal } from "../../src/rules/battletech/transport/mounting";
import { carrierOf } from "../../src/rules/battletech/units/seats";
import { canSwarm, hasClamps, vibroClaws } from "../../src/rules/battletech/units/suit";
import { RULEBOOK } from "../support/battletech";

const IDS = Object.keys(SCENARIOS) as ScenarioId[];

it.each(IDS)("%s puts every unit where the rules allow, under both presets", (id) => {
  for (const switches of [{}, RULEBOOK]) {
    const battle = scenarioBattle(id, switches);
    expect(new Set(battle.units.map((unit) => unit.id)).size).toBe(battle.units.length);
    battle.units.forEach((unit, index) => {
      const { seat } = SCENARIOS[id].units[index]!;
      const carrier = carrierOf(battle, unit);
      const others = { ...battle, units: battle.units.filter((other) => other !== unit) };
      expect(isOnMap(battle.map, unit.hex)).toBe(true);
      expect(carrier?.side).toBe(seat && unit.side);
      expect(
        seat === "inside" || seat === "outside"
          ? seatRefusal(others, unit as Troops, carrier as Carrier, seat)
          : placementRefusal(battle, unit, positionOf(battle, unit)),
      ).toBeNull();
    });
    expect(battletech.check(battle, scenarioStart(id, switches))).toBeNull();
  }
});

it("first-contact sets Elementals against Inner Sphere suits", () => {
  expect(SCENARIOS["first-contact"].units[0]!.starter).toBe("elemental-laser");
  for (const unit of scenarioBattle("first-contact").units) {
    expect(unit).toMatchObject({ type: "point", clan: unit.side === "friendly" });
  }
});

it("river-crossing shows all three ways to carry battle armor", () => {
  const battle = scenarioBattle("river-crossing");
  const wayOf = (unit: Unit) => {
    const carrier = carrierOf(battle, unit);
    if (unit.type !== "point" || !carrier) return null;
    return unit.state.seat === "inside"
      ? "compartment"
      : carrier.omni
        ? "omni"
        : hasClamps(unit) && `clamps on a ${carrier.type}`;
  };
  expect(battle.units.map(wayOf)).toEqual(expect.arrayContaining(["omni", "clamps on a mech", "compartment"]));
});

it("old-town has swarmers, vibro-claws, infernos, conventional infantry and a 'Mech", () => {
  const { units } = scenarioBattle("old-town");
  const points = units.filter((unit) => unit.type === "point");
  expect(points.some(canSwarm)).toBe(true);
  expect(points.some((unit) => vibroClaws(unit) > 0)).toBe(true);
  expect(units.flatMap(({ gear }) => gear)).toContainEqual(expect.objectContaining({ munition: "inferno" }));
  expect(units.map(({ type }) => type)).toEqual(expect.arrayContaining(["infantry", "mech"]));
});

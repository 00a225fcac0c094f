import { describe, expect, test } from "vitest";
import { placeName } from "../../../../src/rules/battletech/anatomy/gauges";
import {
  armorLeft,
  engineHits,
  faceOf,
  isLocationDestroyed,
  isMechDestroyed,
  legActuatorHits,
  legsLost,
  maxStructure,
  partHits,
  partsIn,
  slotsIn,
  structureLeft,
} from "../../../../src/rules/battletech/anatomy/mech";
import { liveTrooperNumbers, trooperPoints } from "../../../../src/rules/battletech/anatomy/troopers";
import {
  addFault,
  isTurretStuck,
  isVehicleDestroyed,
  isVehicleImmobile,
  locationsOf,
  vehicleArmorLeft,
  vehicleStructure,
  vehicleStructureLeft,
} from "../../../../src/rules/battletech/anatomy/vehicle";
import { MECH_LOCATIONS, VEHICLE_LOCATIONS } from "../../../../src/rules/battletech/model/gear";
import { mech, point, vehicle, type Options } from "../../../support/battletech";

const mechWith = (options: Options<"mech">) => mech("mech", 1, options);
const hit = (...slotsHit: string[]) => mechWith({ state: { slotsHit } });

describe("a 'Mech", () => {
  test.each([
    [20, [3, 6, 5, 5, 3, 3, 4, 4]],
    [55, [3, 18, 13, 13, 9, 9, 13, 13]],
    [100, [3, 31, 21, 21, 17, 17, 21, 21]],
  ])("BT-E3: of %i tons has the structure %j", (tons, structure) => {
    expect(MECH_LOCATIONS.map((place) => maxStructure(mechWith({ tons }), place))).toEqual(structure);
  });

  test("BT-E3: a quad's front legs have the structure and the name of legs", () => {
    const [quad, biped] = [mechWith({ quad: true }), mechWith({})];
    expect([maxStructure(quad, "LA"), maxStructure(quad, "RA")]).toEqual([12, 12]);
    expect(MECH_LOCATIONS.map((place) => placeName(quad, place).key.split(".")[0])).toEqual([
      ...Array(4).fill("location"),
      ...Array(4).fill("quadLocation"),
    ]);
    expect([placeName(biped, "LA").key, placeName(point("point", 1, { quad: true }), "LA").key]).toEqual([
      "location.LA",
      "location.LA",
    ]);
  });

  test("BT-D1: only a torso has a rear face, and nothing falls below zero", () => {
    expect(MECH_LOCATIONS.map((place) => faceOf(place, true))).toEqual([
      "HD",
      "CTr",
      "LTr",
      "RTr",
      "LA",
      "RA",
      "LL",
      "RL",
    ]);
    const worn = mechWith({ state: { armorLost: { CT: 15, LT: 50 }, structureLost: { CT: 6, LA: 20 } } });
    expect([
      armorLeft(worn, "CT"),
      armorLeft(worn, "LT"),
      structureLeft(worn, "CT"),
      structureLeft(worn, "LA"),
    ]).toEqual([25, 0, 10, 0]);
  });

  test.each([
    [{ LT: 11 }, []],
    [{ LT: 12 }, ["LT", "LA"]],
    [{ RT: 12 }, ["RT", "RA"]],
    [{ RA: 8, LL: 12 }, ["RA", "LL"]],
  ])("BT-D2: with %j structure lost, %j are gone", (structureLost, gone) => {
    expect(
      MECH_LOCATIONS.filter((place) => isLocationDestroyed(mechWith({ state: { structureLost } }), place)),
    ).toEqual(gone);
  });

  test("BT-D4: the standard slots", () => {
    const unit = mechWith({
      engineSideSlots: 2,
      engineCenterSlots: 3,
      gyroSlots: 2,
      lifeSupportSlots: 1,
      leftArm: "upperArm",
    });
    expect(MECH_LOCATIONS.map((place) => partsIn(unit, place).join(" "))).toEqual([
      "lifeSupport sensors sensors cockpit",
      "engine engine engine gyro gyro",
      "engine engine",
      "engine engine",
      "shoulder upperArm",
      "shoulder upperArm lowerArm hand",
      "hip upperLeg lowerLeg foot",
      "hip upperLeg lowerLeg foot",
    ]);
  });

  test("BT-D3: every slot has an id of its own, those of a split weapon too", () => {
    const unit = mechWith({
      gear: { LT: [["ppc", { slots: 2, splitLocation: "HD", splitSlots: 1 }]], RT: ["small-laser"] },
    });
    const ids = (place: "HD" | "LT") => slotsIn(unit, place).map(({ id }) => id);
    expect(ids("LT")).toEqual(["ppc:LT:0", "ppc:LT:1"]);
    expect(ids("HD")).toEqual([
      "lifeSupport:HD:0",
      "lifeSupport:HD:1",
      "sensors:HD:0",
      "sensors:HD:1",
      "cockpit:HD:0",
      "ppc:HD:0",
    ]);
  });

  test("BT-D4: hits are counted by part and by place, and a hip replaces its leg's actuators", () => {
    const unit = hit("upperLeg:LL:0", "lowerLeg:LL:0", "foot:LL:0", "foot:RL:0", "hip:RL:0");
    expect([partHits(unit, "foot"), partHits(unit, "foot", "LL"), partHits(unit, "hip", "LL")]).toEqual([2, 1, 0]);
    expect([legActuatorHits(unit, "LL"), legActuatorHits(unit, "RL")]).toEqual([3, 0]);
  });

  test("BT-D2: engine hits add up over the torsos, and a lost side counts all its slots", () => {
    const slotsHit = ["engine:CT:0", "engine:LT:0", "engine:RT:0", "engine:RT:1"];
    expect(engineHits(mechWith({ engineSideSlots: 3, state: { slotsHit } }))).toBe(4);
    expect(engineHits(mechWith({ engineSideSlots: 3, state: { slotsHit, structureLost: { LT: 12 } } }))).toBe(6);
  });

  test.each([
    [{ structureLost: { HD: 2, CT: 15 }, pilotHits: 5, slotsHit: ["engine:CT:0", "engine:CT:1"] }, false],
    [{ structureLost: { HD: 3 } }, true],
    [{ structureLost: { CT: 16 } }, true],
    [{ slotsHit: ["engine:CT:0", "engine:CT:1", "engine:CT:2"] }, true],
    [{ slotsHit: ["cockpit:HD:0"] }, true],
    [{ pilotHits: 6 }, true],
  ])("BT-D2: with %j, destroyed is %j", (state, destroyed) =>
    expect(isMechDestroyed(mechWith({ state }))).toBe(destroyed),
  );

  test("BT-D4: a quad counts its front legs among those lost", () => {
    const state = { structureLost: { LA: 12, RA: 12, LL: 12, RL: 12 } };
    expect([legsLost(mechWith({ state })), legsLost(mechWith({ state, quad: true }))]).toEqual([2, 4]);
  });
});

describe("a vehicle", () => {
  test("BT-V1: has a turret and a rotor only if it is built with them", () => {
    const extras = (options: Options<"vehicle">) => locationsOf(vehicle("tank", 1, options)).slice(4);
    expect([extras({}), extras({ turret: true }), extras({ motion: "vtol" })]).toEqual([[], ["turret"], ["rotor"]]);
  });

  test("BT-V1: has a tenth of its tons as structure, rounded up, and is lost with any location", () => {
    expect([20, 21].map((tons) => vehicleStructure(vehicle("tank", 1, { tons })))).toEqual([2, 3]);
    const worn = (place: string, lost: number) =>
      vehicle("tank", 1, { state: { structureLost: { [place]: lost }, armorLost: { left: 15, rear: 50 } } });
    expect(VEHICLE_LOCATIONS.map((place) => [1, 2].map((lost) => isVehicleDestroyed(worn(place, lost))))).toEqual(
      Array(6).fill([false, true]),
    );
    expect([1, 5].map((lost) => vehicleStructureLeft(worn("front", lost), "front"))).toEqual([1, 0]);
    expect([vehicleArmorLeft(worn("front", 0), "left"), vehicleArmorLeft(worn("front", 0), "rear")]).toEqual([25, 0]);
  });

  test.each([
    ["immobilized", true, false],
    ["engine", true, true],
    ["turretJammed", false, true],
    ["turretLocked", false, true],
    ["heavyMotive", false, false],
  ] as const)("BT-V3: with the fault %s, immobile is %j and a stuck turret %j", (fault, immobile, stuck) => {
    const tank = vehicle("tank", 1);
    addFault(tank, fault);
    addFault(tank, fault);
    expect([tank.state.faults, isVehicleImmobile(tank), isTurretStuck(tank)]).toEqual([[fault], immobile, stuck]);
  });
});

test("BA-D2: a trooper has his armor and one point more", () => {
  const unit = point("point", 1, { state: { damage: [10, 11, 20] } });
  expect([1, 2, 3, 5, 6].map((trooper) => trooperPoints(unit, trooper))).toEqual([1, 0, 0, 11, 0]);
  expect(liveTrooperNumbers(unit)).toEqual([1, 4, 5]);
});

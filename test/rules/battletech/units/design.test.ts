import { expect, test } from "vitest";
import { STARTER_UNITS } from "../../../../src/catalog/battletech/starters";
import { placeUnit } from "../../../../src/rules/battletech/model/unit";
import { designWarnings, placesOf } from "../../../../src/rules/battletech/units/design";
import { canCarry, placeFor, recounted } from "../../../../src/rules/battletech/units/fitting";
import { hex, mech, point, times, vehicle } from "../../../support/battletech";

const starter = (id) => placeUnit(STARTER_UNITS[id](), { id, side: "friendly", hex: hex(5), facing: 0 });
const faults = (unit) => designWarnings(unit).map(({ reason }) => reason.key.replace("design.", ""));
const BARE = { HD: 0, CT: 0, LT: 0, RT: 0, LA: 0, RA: 0, LL: 0, RL: 0, CTr: 0, LTr: 0, RTr: 0 };
const frame = ({ armor = {}, ...options } = {}) =>
  mech("mech", 5, { tons: 50, walkMP: 4, jumpMP: 0, gear: {}, ...options, armor: { ...BARE, ...armor } });
const hull = ({ armor = {}, ...options } = {}) =>
  vehicle("tank", 5, {
    tons: 20,
    gear: {},
    ...options,
    armor: { front: 0, left: 0, right: 0, rear: 0, turret: 0, rotor: 0, ...armor },
  });
const sinks = (count) => times(count, ["heat-sink"]);
const piece = (id) => ({ ...frame({ gear: { CT: [id] } }).gear[0], location: "body" });

test("BT-E6: no unit that comes with the system has a warning", () => {
  expect(Object.keys(STARTER_UNITS).flatMap((id) => faults(starter(id)).map((fault) => `${id} ${fault}`))).toEqual([]);
});

test.each([
  ["tons", { tons: 55 }, { tons: 52 }],
  ["armor", { armor: { HD: 9 } }, { armor: { HD: 10 } }],
  ["armor", { armor: { CT: 24, CTr: 8 } }, { armor: { CT: 24, CTr: 9 } }],
  ["armor", { armor: { LA: 24 }, quad: true }, { armor: { LA: 17 } }],
  ["slots", { heatSinks: 20, gear: { LT: sinks(12) } }, { heatSinks: 20, gear: { LT: sinks(13) } }],
  ["slots", { gear: { HD: sinks(1), LL: sinks(2) } }, { gear: { HD: sinks(2) } }],
  ["slots", { gear: { LA: sinks(8) } }, { quad: true, gear: { LA: sinks(3) } }],
  ["jump", { jumpMP: 4 }, { jumpMP: 5 }],
  ["jump", { jumpMP: 6, gear: { LT: ["improved-jump-jet"] } }, { jumpMP: 7, gear: { LT: ["improved-jump-jet"] } }],
  ["jetPlace", { jumpMP: 1, gear: { LL: ["jump-jet"] } }, { jumpMP: 1, gear: { LA: ["jump-jet"] } }],
  ["uncounted", { heatSinks: 2, gear: { LT: sinks(2) } }, { heatSinks: 1, gear: { LT: sinks(2) } }],
  ["doubleSink", { doubleHeatSinks: true, gear: { LT: ["double-heat-sink"] } }, { gear: { LT: ["double-heat-sink"] } }],
  ["noSuchPlace", { gear: { RT: ["medium-laser"] } }, { gear: { turret: ["medium-laser"] } }],
])("BT-E6: a 'Mech is warned of %s past the limit, and not at it", (fault, sound, faulty) => {
  expect([faults(frame(sound)), faults(frame(faulty))]).toEqual([[], [fault]]);
});

test.each([
  ["tooHeavy", { motion: "hover", tons: 50 }, { motion: "hover", tons: 51 }],
  ["totalArmor", { armor: { front: 100, rear: 10 } }, { armor: { front: 100, rear: 11 } }],
  ["armor", { motion: "vtol", armor: { rotor: 2 } }, { motion: "vtol", armor: { rotor: 3 } }],
  [
    "noSuchPlace",
    { turret: true, gear: { turret: ["medium-laser"] } },
    { turret: false, gear: { turret: ["medium-laser"] } },
  ],
])("BT-E6: a vehicle is warned of %s past the limit, and not at it", (fault, sound, faulty) => {
  expect([faults(hull(sound)), faults(hull(faulty))]).toEqual([[], [fault]]);
});

test("BT-E6: added gear goes where the unit has room for it", () => {
  expect(placesOf(frame())).not.toContain("turret");
  expect(placeFor(frame({ gear: { CT: sinks(1) } }), piece("medium-laser"))).toBe("CT");
  expect(placeFor(frame({ gear: { CT: sinks(2) } }), { ...piece("medium-laser"), location: "rotor" })).toBe("RT");
  expect(placeFor(frame({ gear: { CT: sinks(2), LT: sinks(12), RT: sinks(12) } }), piece("jump-jet"))).toBe("RL");
  expect(placeFor(frame(), { ...piece("medium-laser"), location: "LA" })).toBe("LA");
  expect(placeFor(hull(), { ...piece("medium-laser"), location: "LA" })).toBe("front");
});

test("BT-E6: heat sinks and jump jets are counted as they come and go", () => {
  const unit = frame({ heatSinks: 10, jumpMP: 3 });
  expect(recounted(unit, piece("heat-sink"), 1)).toEqual({ heatSinks: 11 });
  expect(recounted(unit, piece("jump-jet"), -1)).toEqual({ jumpMP: 2 });
  expect(recounted(frame(), piece("jump-jet"), -1)).toEqual({ jumpMP: 0 });
  expect(recounted(unit, piece("medium-laser"), 1)).toEqual({});
  expect([unit, point("suits", 5)].map((each) => canCarry(each, piece("heat-sink")))).toEqual([true, false]);
});

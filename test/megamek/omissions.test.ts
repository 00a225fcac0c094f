import { describe, expect, it } from "vitest";
import { STARTER_UNITS } from "../../src/catalog/battletech/starters";
import { english } from "../../src/catalog/english";
import { accepted, board, entity, force, gear, list, mapOf, mech, platoon, refusal } from "./fixtures";
import { suit, tank, times, unit, warnings } from "./fixtures";

const hex = (features: string) => board("1 1", `0101 0 "${features}" ""`);
const FILES = { suit: suit(), tank: tank(), platoon: platoon(), mech: mech(), board: hex("woods:1") };

it("refuses any two files that were joined into one", () => {
  for (const [first, one] of Object.entries(FILES))
    for (const [second, other] of Object.entries({ ...FILES, list: list(entity("Heron")) }))
      expect(refusal(`${one}\n${other}`), `${first} and ${second}`).toContain("more than one unit, board or list");
});

describe("what is left out is named", () => {
  it.each([
    [
      "a 13th line in a torso",
      mech().replace("\n\nRight Torso:", "\nPPC\n\nRight Torso:"),
      /^Left torso has 12 .*: PPC\.$/,
    ],
    ["a 7th line in a leg", `${mech()}-Empty-\nFlamer\n`, /^Right leg has 6 .*: Flamer\.$/],
    ["a table that a stray colon ends", mech({ "Left Torso": ["Flamer", "PPC:x"] }), /^Left torso .* gives 1\./],
    ["a table that it has no place for", `${mech()}Center Leg:Hip\n`, /"Center Leg".*: Hip\.$/],
    ["a third item in one slot", mech({ Head: ["Flamer|Flamer|TAG"] }), /left out: TAG\.$/],
    ["a second walking speed", `Walk MP:5\n${mech()}`, /^"Walk MP" is given more than once.*: 4\.$/],
    ["a kind of heat sink", mech({}, { "Heat Sinks": "10 Triple" }), /Heat sinks: Triple/],
    ["a second block of gear", `${tank()}<Turret Equipment>\nPPC\n</Turret Equipment>`, /more than once.*: PPC\.$/],
    ["a second value in a block", tank({ cruiseMP: ["5", "6"] }), /^"cruiseMP" .*: 6\.$/],
    ["a misspelled block of gear", tank({ "Turet Equipment": ["PPC"] }), /"Turet Equipment".*: PPC\.$/],
    ["a line between blocks", tank().replace("<tonnage>", "PPC\n<tonnage>"), /left out: PPC\.$/],
    ["a misspelled compartment", tank({ transporters: ["trupspace:4"] }), /left out: trupspace:4\.$/],
    ["rotor gear on a tank", tank({ "Rotor Equipment": ["Flamer"] }), /no rotor/],
    ["the gear of a fifth trooper of four", suit({ "Trooper 5 Equipment": ["ISBATaser"] }), /: ISBATaser\.$/],
    ["a hex after the end", `${hex("")}hex 0101 3 "" ""`, /left out: hex 0101 3/],
    ["a hex given twice", board("2 1", "0101 0", "0201 0", "0101 1"), /could not be read: 1\.$/],
    ["more secondaries than troopers", platoon({ secondn: 8, Secondary: "InfantryMG" }), /is 8, .* 7 is used/],
    ["secondaries with no name", platoon({ secondn: 2 }), /names none/],
    ["woods:abc", hex("woods:abc"), /^Hex 0101: the level of "woods:abc" is not a whole number/],
    ["water:1.5", hex("water:1.5"), /"water:1.5" is not a whole number/],
    ["water:-3", hex("water:-3"), /"water:-3" is out of range, so 0 is used/],
    ["building:0", hex("building:0"), /"building:0" is out of range, so 1 is used/],
    ["a road's exits", hex("road:1:64"), /"road:1:64" is not a number of exits/],
    ["woods given twice", hex("woods:1;woods:2"), /given twice, and "woods:2" is used/],
    ["a height with no building", hex("bldg_elev:2"), /with no building/],
    ["jungle", hex("jungle:1"), /nearest woods/],
  ])("%s", (_, text, warning) => expect(warnings(text)).toEqual([expect.stringMatching(warning)]));

  it("but not padding, nor a block that only repeats itself", () => {
    expect(warnings(`${mech()}${times(6, "-Empty-").join("\n")}`)).toEqual([]);
    expect(warnings(`${tank()}<cruiseMP>\n5\n</cruiseMP>`)).toEqual([]);
    expect(warnings(hex("water:0;road:1:63;building:4;bldg_cf:1"))).toEqual([]);
  });

  it("in a list, units outside its sections", () => {
    const { warnings } = force(list(entity("Hunchback"), `<lance>${entity("Locust")}</lance>`), [
      [STARTER_UNITS.hunchback()],
    ]);
    expect(warnings.map(english)).toEqual([expect.stringMatching(/left out: 1\.$/)]);
  });
});

it.each([0, -5])("gives a building of CF %i the usual CF, and says so once for all such hexes", (cf) => {
  const text = board("3 1", "0101 0", ...["0201", "0301"].map((number) => `${number} 0 "building:2;bldg_cf:${cf}"`));
  expect(mapOf(text).palette[1]!.building!.cf).toBe(40);
  expect(warnings(text)).toEqual([
    `Hex 0201 and 1 more: a building with a CF of ${cf} cannot stand, so it gets the usual CF of 40.`,
  ]);
});

it.each([
  [tank({ omni: "yes" }), '"omni" cannot be "yes"'],
  [tank({ type: "Klan Level 2" }), '"type" cannot be'],
  [platoon({ squad_size: -7, squadn: -4 }), '"squad_size" cannot be "-7"'],
])("refuses a value that it would have to guess at, case %#", (text, cause) => expect(refusal(text)).toContain(cause));

describe("armor that is listed as gear", () => {
  it.each([
    ["BA-Fire Resistant Armor", "fireResistant"],
    ["IS BA Stealth (Basic):Body", "basicStealth"],
    ["Clan BA Stealth", "standardStealth"],
    ["BA Stealth (Improved)", "improvedStealth"],
    ["IS BA Mimetic", "mimetic"],
    ["CLAdvancedSRM2OS", "standard"],
  ])("makes a suit with %s %s", (line, armorType) => {
    expect(unit(suit({ "Squad Equipment": [line] })).system).toMatchObject({ armorType });
  });

  it("is no item, and yields to a stated special kind with a warning", () => {
    const text = suit({ "Squad Equipment": ["IS BA Mimetic"], armor_type: 35 });
    expect([gear(text), unit(text).system]).toMatchObject([[], { armorType: "fireResistant" }]);
    expect(warnings(text)).toEqual([expect.stringContaining('"Fire-resistant" is used, and "Mimetic" is not')]);
  });

  it("counts on a 'Mech and on a vehicle too", () => {
    expect(unit(mech({ Head: ["IS Reactive"] })).system).toMatchObject({ armorKind: "reactive" });
    expect(unit(tank({ "Front Equipment": ["IS Vehicular Stealth"] })).system).toMatchObject({ armorKind: "stealth" });
  });
});

it.each([
  [tank({ barrating: 7 }), { barrierRating: 7 }],
  [tank({ armor_type: 47 }), { barrierRating: 6 }],
  [tank({ armor_type: 4 }), { armorKind: "hardened" }],
  [mech({}, { Engine: "200 XXL (Clan) Engine(IS)" }), { engine: "xxl" }],
  [platoon({ specialization: 64 }), { specialties: ["marines"] }],
  [platoon({ specialization: 8 + 1024 }), { specialties: ["engineers", "mineEngineers", "tag"] }],
])("keeps what the rules play, with no warning, case %#", (text, system) => {
  expect(accepted(text)).toMatchObject({ warnings: [], data: { system } });
});

it.each([
  [tank({ armor_type: 7 }), "Kind of armor: Patchwork"],
  [hex("planted_fields:1;bldg_basement_type:2"), "basements, planted fields"],
])("reports in words that are translated, case %#", (text, words) => {
  expect(warnings(text)).toEqual([expect.stringContaining(words)]);
  expect(JSON.stringify(accepted(text).warnings)).not.toMatch(/"(field|value|list|next)":"/);
});

it.each([
  ["combining marks", (count: number) => suit({ Name: `a${"\u0301".repeat(count)}` }), 30],
  ["characters", (count: number) => suit({ Name: "a".repeat(count) }), 120],
])("takes a name of as many %s as the limit, and refuses more", (what, make, limit) => {
  expect(refusal(`\uFEFF${make(limit)}`)).toBe("accepted");
  for (const count of [limit + 1, 400_000])
    expect(refusal(`\uFEFF${make(count)}`)).toContain(`limit of ${limit} ${what}`);
});

it("refuses floods of lines and elements by their limits", () => {
  expect(refusal(tank({ "Body Equipment": times(5000, "Endo Steel") }))).toContain("limit of 5000 lines");
  expect(refusal("#\n".repeat(200_001))).toContain("limit of 200000 lines");
  expect(refusal(hex("mud:1;".repeat(200)))).toContain("limit of 1000 characters");
  expect(() => force(list(entity("Heron", "", "<slot/>".repeat(1001))), [])).toThrow("limit of 1000 XML elements");
});

it("shows 200 warnings, and counts the rest", () => {
  const hexes = Array.from({ length: 250 }, (_, index) => `${index + 1}01 0 "woods:x${index}"`);
  expect(warnings(board("250 1", ...hexes)).slice(200)).toEqual(["Further warnings that are not shown: 50."]);
});

it("reads a 'Mech's breached location from a list", () => {
  const text = list(entity("Heron", "HN-1", '<location index="7"><breached/></location>'));
  const { members, warnings } = force(text, [[unit(mech())]]);
  expect([members[0]!.source.system.state, warnings]).toMatchObject([{ breached: ["LL"] }, []]);
});

it("imports a large engine, which has eight slots in the center torso", () => {
  expect(unit(mech({ "Center Torso": times(2, "Fusion Engine") })).system).toMatchObject({ engineCenterSlots: 8 });
});

it.each([
  ["bridge:2:9;bridge_cf:55", 55, []],
  ["bridge:3:9", 90, []],
  ["bridge:1:9;bridge_cf:0", 15, ["Hex 0101: a bridge with a CF of 0 cannot stand, so it gets the usual CF of 15."]],
])("reads the CF of %s", (features, cf, told) => {
  expect([mapOf(hex(features)).palette[0]!.bridge!.cf, warnings(hex(features))]).toEqual([cf, told]);
});

it("says that ultra rough and ultra rubble are played as the ordinary kind", () => {
  const count = (features: string) => warnings(hex(features)).filter((text) => text.includes("ultra rough")).length;
  expect(["rough:1", "rough:2", "rubble:5", "rubble:6"].map(count)).toEqual([0, 1, 0, 1]);
});

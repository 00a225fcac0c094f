import { existsSync } from "node:fs";
import { expect, it } from "vitest";
import { CATALOG, catalogEntry, gearSource } from "../../src/catalog/battletech/gear";
import { recognise } from "../../src/catalog/battletech/recognise";
import { stableId } from "../../src/catalog/ids";
import { PACKS } from "../../src/catalog/packs";
import { EFFECTS } from "../../src/rules/battletech/model/gear";

function named(name: string, wearer: "suit" | "carrier") {
  const found = recognise(name, { wearer, clan: false });
  return found.is === "entry" ? { ...found.entry.system, ...found.overrides } : found;
}

function ranges(text: string) {
  const [minimumRange, shortRange, mediumRange, longRange] = text.split("/").map(Number);
  return { minimumRange, shortRange, mediumRange, longRange };
}

it.each([
  ["CLBALightMG", 1, "0/2/4/6", { burst: 0.5, traits: ["machineGun"] }],
  ["ISBAHeavyMachineGun", 3, "0/1/2/2", { burst: 2 }],
  ["Machine Gun (Bearhunter AC)", 3, "0/0/1/2", { burst: 3, toHit: 1 }],
  ["CLBAHeavyFlamer", 4, "0/2/3/4", { burst: 6 }],
  ["ISBAHeavyMortar", 3, "2/2/4/6", { burst: 1 }],
  ["ISBAGrandMaulerGaussCannon", 1, "0/2/4/5", {}],
  ["ISBAPlasmaRifle", 2, "0/2/4/6", { traits: ["energy"] }],
  ["CLBAHeavyMediumLaser", 10, "0/3/6/9", { toHit: 1 }],
  ["CLBAERSmallLaser", 5, "0/2/4/6", {}],
  ["ISBAERSmallLaser", 3, "0/2/4/5", {}],
  ["CLBASRM3 (OS)", 2, "0/3/6/9", { rack: 3, oneShot: true, ammoFamily: "" }],
  ["CLAdvancedSRM5", 2, "0/4/8/12", { rack: 5, clusterBonus: 1 }],
  ["ISBALRM4", 1, "6/7/14/21", { groupSize: 0 }],
  ["CLBALRM4", 1, "0/7/14/21", { ammoFamily: "ba-lrm-4" }],
  ["BARL2", 1, "0/3/7/12", { toHit: 1, oneShot: true }],
])("BT-E1: %s", (name, damage, range, more) => {
  expect(named(name, "suit")).toMatchObject({ heat: 0, damage, ...ranges(range), ...more });
});

it.each([
  ["ISERLargeLaser", 12, 8, "0/7/14/19", {}],
  ["CLLargePulseLaser", 10, 10, "0/6/14/20", { toHit: -2, traits: ["energy", "pulse"] }],
  ["CLERPPC", 15, 15, "0/7/14/23", {}],
  ["ISSNPPC", 10, 10, "0/9/13/15", { damageMedium: 8, damageLong: 5 }],
  ["CLPlasmaCannon", 7, 0, "0/6/12/18", { traits: ["energy", "plasmaCannon"] }],
  ["ISVehicleFlamer", 3, 2, "0/1/2/3", { burst: 4, traits: ["flamer"] }],
  ["AC/2", 1, 2, "4/8/16/24", { rack: 1 }],
  ["CLLBXAC5", 1, 5, "3/8/15/24", { kind: "direct" }],
  ["ISUltraAC20", 8, 20, "0/3/7/10", { traits: ["ultra"] }],
  ["ISHeavyGaussRifle", 2, 25, "4/6/13/20", { damageLong: 10, explosion: 25 }],
  ["CLHAG30", 6, 1, "2/8/16/24", { kind: "cluster", rack: 30, groupSize: 5 }],
  ["CLStreakSRM4", 3, 2, "0/4/8/12", { groupSize: 0 }],
  ["ISMML7", 4, 1, "6/7/14/21", { rack: 7, traits: ["indirect"] }],
  ["CLATM9", 6, 2, "4/5/10/15", { clusterBonus: 2 }],
  ["RL15", 4, 1, "0/4/9/15", { oneShot: true, toHit: 1 }],
])("BT-E2: %s", (name, heat, damage, range, more) => {
  expect(named(name, "carrier")).toMatchObject({ heat, damage, ...ranges(range), ...more });
});

it.each([
  ["Clan Ammo LRM-20 (Clan) Artemis-capable", { shots: 6, explosion: 20, guidance: "artemis" }],
  ["ISSRM6 Ammo Narc-capable", { shots: 15, explosion: 12, guidance: "narc" }],
  ["IS Ammo SRM-2 Inferno", { shots: 50, munition: "inferno" }],
  ["ISMML5 SRM Ammo", { shots: 20, explosion: 10, munition: "srm" }],
  ["ISMML5 LRM Ammo", { shots: 24, explosion: 5, munition: "standard" }],
  ["CLATM6 HE Ammo", { shots: 10, explosion: 18 }],
  ["ISLBXAC10 CL Ammo", { shots: 10, munition: "cluster" }],
  ["IS Gauss Ammo", { shots: 8, explosion: 0 }],
  ["CLAMS Ammo", { shots: 24 }],
  ["ISMG Ammo (100)", { shots: 100 }],
  ["IS Ammo LRM-15 Swarm", { is: "manual", type: "ammo" }],
  ["IS Doom Cannon Ammo", { is: "unknown", type: "ammo" }],
])("BT-E2, BT-D5: %s", (name, expected) => expect(named(name, "carrier")).toMatchObject(expected));

it.each([
  ["BAArmoredGlove", "glove"],
  ["BABasicManipulatorMineClearance", "manipulator"],
  ["BAHeavyBattleClaw", "claw"],
  ["BAHeavyBattleClawMagnets", "magneticClaw"],
  ["BABattleClawVibro", "vibroClaw"],
  ["BASalvageArm", "none"],
])("BT-E5: %s counts as %s", (name, effect) => expect(named(name, "suit")).toMatchObject({ effect }));

it("has equipment for every effect, and ammunition for every weapon that needs it", () => {
  const effects = CATALOG.flatMap((entry) => (entry.type === "equipment" ? [entry.system.effect] : []));
  expect(new Set(effects)).toEqual(new Set(EFFECTS));
  const families = (type: string) =>
    new Set(
      CATALOG.flatMap(({ type: its, system }) => (its === type && "ammoFamily" in system && system.ammoFamily) || []),
    );
  expect(families("ammo")).toEqual(families("weapon"));
});

it("names entries in plain English", () => {
  expect(["ba-srm-2", "clan-er-large-laser", "lb-x-10-cluster-ammo"].map((id) => catalogEntry(id)?.name)).toEqual([
    "SRM 2",
    "ER Large Laser (Clan)",
    "LB 10-X AC Ammo (Cluster)",
  ]);
});

it("makes items that share nothing with the catalog", () => {
  const item = gearSource("medium-laser", "id", { location: "RA", name: "Betsy" });
  expect(item).toMatchObject({ _id: "id", name: "Betsy", system: { location: "RA", damage: 5 } });
  if (item.type === "weapon") item.system.traits.pop();
  expect(catalogEntry("medium-laser")?.system).toMatchObject({ location: "body", traits: ["energy"] });
  expect(() => gearSource("doom-laser", "id")).toThrow("doom-laser");
});

it.each(Object.entries(PACKS))("fills the %s pack with distinct documents that have art", (_, sources) => {
  const documents = sources();
  for (const key of ["_id", "name"] as const)
    expect(new Set(documents.map((source) => source[key])).size).toBe(documents.length);
  for (const { _id, name, img } of documents) {
    expect(_id).toMatch(/^[A-Za-z0-9]{16}$/);
    expect(name).not.toMatch(/[{}]|gear\.|starter\./);
    expect(existsSync(img.replace("systems/combined-arms/", "")), img).toBe(true);
  }
});

it("gives different slugs different ids", () => {
  expect(new Set(Array.from({ length: 5000 }, (_, index) => stableId(`item ${index}`))).size).toBe(5000);
});

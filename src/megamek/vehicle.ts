import { recognise } from "../catalog/battletech/recognise";
import { squash } from "../catalog/battletech/spelling";
import { phrase } from "../rules/core/text";
import type { Location, VehicleLocation } from "../rules/battletech/model/gear";
import type { UnitData } from "../rules/battletech/model/profiles";
import { blkName } from "./blk";
import { Draft, type ImportedUnit } from "./draft";
import { isClan, toNumber, type Fields } from "./fields";
import { readGearLine } from "./gear-line";
import { excerpt, Refused } from "./refusal";

type Motion = UnitData<"vehicle">["motion"];

const MOTIONS: readonly Motion[] = ["tracked", "wheeled", "hover", "vtol"];
/** Above these tons a combat vehicle is superheavy, and its armor values mean other sides. */
const HEAVIEST: Record<Motion, number> = { tracked: 100, wheeled: 80, hover: 50, vtol: 100 };
const FUSION_ENGINES = [0, 2, 3, 4, 5];
/** Standard armor, the kinds of ferro-fibrous, and BAR 10: they differ only in weight. */
const PLAIN_ARMORS = [-1, 0, 1, 5, 6, 51];
const FULL_BAR = 10;

const PLACES: Record<string, Location> = {
  Body: "body",
  Slotless: "body",
  Front: "front",
  Right: "right",
  Left: "left",
  Rear: "rear",
  Rotor: "rotor",
  Turret: "turret",
  "Front Turret": "turret",
  "Rear Turret": "turret",
  "Front Right": "right",
  "Front Left": "left",
  "Rear Right": "right",
  "Rear Left": "left",
};

function readMotion(fields: Fields): Motion {
  const kind = fields.text("motion_type");
  const motion = MOTIONS.find((option) => option === squash(kind));
  if (!motion) throw new Refused("outOfScope", { kind });
  return motion;
}

function readArmor(fields: Fields, motion: Motion): Partial<Record<VehicleLocation, number>> {
  const sides = ["front", "right", "left", "rear", ...(motion === "vtol" ? ["rotor"] : []), "turret"];
  const values = fields.lines("armor");
  if (values.length === 0) throw new Refused("missing", { field: "armor" });
  if (values.length === sides.length + 1) throw new Refused("twoTurrets");
  if (values.length > sides.length || values.length < sides.length - 1) {
    throw new Refused("badValue", { field: "armor", value: excerpt(values.join(" ")) });
  }
  return Object.fromEntries(values.map((value, index) => [sides[index], toNumber("armor", value)]));
}

function readCompartment(fields: Fields, draft: Draft): number {
  let tons = 0;
  for (const line of fields.lines("transporters")) {
    const [kind = "", size = ""] = line.split(":");
    if (squash(kind) === "troopspace") tons += toNumber("troopspace", size.trim());
    // A bay's size is not in tons.
    if (/^(infantry|battlearmor)bay$/.test(squash(kind)))
      draft.warn(phrase("import.warning.bay", { value: excerpt(line) }));
  }
  return tons;
}

function warnOfConstruction(fields: Fields, draft: Draft): void {
  const bar = fields.number("barrating", FULL_BAR);
  if (bar < FULL_BAR) draft.notPlayed("barrating", bar);
  const armor = fields.number("armor_type", 0);
  if (!PLAIN_ARMORS.includes(armor)) draft.notPlayed("armor_type", armor);
  const structure = fields.number("internal_type", 0);
  if (structure > 0) draft.notPlayed("internal_type", structure);
}

function addGear(fields: Fields, draft: Draft, turret: boolean): void {
  const owner = { wearer: "carrier", clan: isClan(fields.optional("type")) } as const;
  for (const [place, location] of Object.entries(PLACES)) {
    const homeless = location === "turret" && !turret;
    for (const line of fields.lines(`${place} Equipment`)) {
      const { name } = readGearLine(line);
      if (homeless) draft.warn(phrase("import.warning.noTurret"));
      draft.add(name, recognise(name, owner), { location: homeless ? "front" : location });
    }
  }
}

export function importVehicle(fields: Fields): ImportedUnit {
  const draft = new Draft();
  const name = blkName(fields);
  const motion = readMotion(fields);
  const tons = fields.number("tonnage");
  if (tons > HEAVIEST[motion]) throw new Refused("superheavy", { tons });
  const armor = readArmor(fields, motion);
  const turret = "turret" in armor;
  warnOfConstruction(fields, draft);
  addGear(fields, draft, turret);
  return draft.finish("vehicle", name, {
    tons,
    motion,
    turret,
    armor,
    omni: /^(1|true)$/i.test(fields.optional("omni")),
    fusion: FUSION_ENGINES.includes(fields.number("engine_type", 0)),
    cruiseMP: fields.number("cruiseMP"),
    jumpMP: fields.number("jumpingMP", draft.count("jumpJet")),
    compartment: readCompartment(fields, draft),
  });
}

import { recognise } from "../catalog/battletech/recognise";
import { anyOf, readings, squash } from "../catalog/battletech/spelling";
import { each } from "../rules/core/schema";
import { MECH_LOCATIONS, type MechLocation } from "../rules/battletech/model/gear";
import { ARMOR_FACES, type ArmorFace, type UnitData } from "../rules/battletech/model/profiles";
import { Draft, MAX_ITEMS, type ImportedUnit } from "./draft";
import { isClan, toNumber, type Fields } from "./fields";
import { readGearLine } from "./gear-line";
import { addSlotGear, type SlotTables } from "./mech-slots";
import { TABLE_HEADINGS, type Mtf } from "./mtf";
import { Refused } from "./refusal";

/** Other names of a face in the keys of armor values. */
const ARMOR_ALIASES: Partial<Record<ArmorFace, string>> = {
  CTr: "RTC",
  LTr: "RTL",
  RTr: "RTR",
  LA: "FLL",
  RA: "FRL",
  LL: "RLL",
  RL: "RRL",
};

/** Kinds that differ only in weight and slots, or that the profile records. Any other is left to the GM. */
const PLAYED = {
  Armor: anyOf("standard (light|heavy)?ferrofibrous(prototype)? patchwork"),
  Structure: anyOf("standard endo(steel|composite)(prototype)? industrial"),
  Myomer: anyOf("standard masc"),
  Cockpit: anyOf("standard"),
  Gyro: anyOf("standard xl extralight compact"),
  Engine: anyOf(String.raw`\d*(large|primitive)?(fusion|xl|light|compact)*`),
};

function warnOfConstruction(fields: Fields, draft: Draft): void {
  for (const [field, played] of Object.entries(PLAYED)) {
    const value = fields.optional(field);
    const kind = squash(value.replace(/\([^)]*\)+/g, "")).replace(squash(field), "");
    if (kind && !readings(kind).some(({ key }) => played.test(key))) draft.notPlayed(field, value);
  }
}

function readArmor(fields: Fields, face: ArmorFace, draft: Draft): number {
  const alias = ARMOR_ALIASES[face];
  const key = `${alias && (face.endsWith("r") || fields.has(`${alias} Armor`)) ? alias : face} Armor`;
  // Patchwork armor names its kind before the points.
  const [points = "", kind] = fields.text(key).split(":").reverse();
  if (kind && !/standard|ferro.?fibrous/i.test(kind)) draft.notPlayed(key, kind.trim());
  return toNumber(key, points.trim());
}

function readTable({ fields, lastList }: Mtf, location: MechLocation, quad: boolean): string[] {
  const headings = TABLE_HEADINGS[location];
  const heading = headings.find((option) => fields.lines(option).length > 0);
  if (!heading) throw new Refused("missing", { field: headings.at(quad ? -1 : 0) ?? location });
  const size = location.endsWith("T") || (location.endsWith("A") && !quad) ? 12 : 6;
  const lines = fields.lines(heading);
  if (squash(heading) === squash(lastList ?? "") && endsEarly(lines, size))
    throw new Refused("truncated", { part: heading });
  return lines.slice(0, size);
}

/** Whether the table that ends the file lacks slots, or breaks off in the middle of a name. */
function endsEarly(lines: readonly string[], size: number): boolean {
  const { name } = readGearLine(lines.at(-1) ?? "");
  const whole = recognise(name, { wearer: "carrier", clan: false }).is !== "unknown";
  return lines.length < size || (!whole && (lines.length === size || name.startsWith("-")));
}

function countSlots(lines: readonly string[], system: RegExp): number {
  return lines.filter((line) => system.test(squash(readGearLine(line).name))).length;
}

function outermostActuator(lines: readonly string[]): UnitData<"mech">["leftArm"] {
  if (countSlots(lines, /^(hand|foot)/)) return "hand";
  return countSlots(lines, /^lowerarm/) ? "lowerArm" : "upperArm";
}

function readSystems(tables: SlotTables): Partial<UnitData<"mech">> {
  return {
    engineCenterSlots: countSlots(tables.CT, /engine$/),
    engineSideSlots: Math.max(countSlots(tables.LT, /engine$/), countSlots(tables.RT, /engine$/)),
    gyroSlots: countSlots(tables.CT, /gyro$/),
    lifeSupportSlots: Math.min(2, countSlots(tables.HD, /^lifesupport$/)),
    leftArm: outermostActuator(tables.LA),
    rightArm: outermostActuator(tables.RA),
  };
}

function mechName(fields: Fields): string {
  const clanName = fields.optional("clanname");
  return [fields.text("chassis"), clanName && `(${clanName})`, fields.optional("model")].filter(Boolean).join(" ");
}

export function importMech(mtf: Mtf): ImportedUnit {
  const { fields } = mtf;
  const draft = new Draft();
  const config = fields.text("Config");
  if (!/^(biped|quad(?! ?vee))/i.test(config)) throw new Refused("outOfScope", { kind: config });
  const tons = fields.number("Mass");
  if (tons < 20 || tons > 100 || tons % 5 !== 0) throw new Refused("mechWeight", { tons });
  const [quad, clan] = [/^quad/i.test(config), isClan(fields.text("TechBase"))];
  const [sinks = "", ...sinkKind] = fields.text("Heat Sinks").split(" ");
  const armor = each(ARMOR_FACES, (face) => readArmor(fields, face, draft));
  const tables = each(MECH_LOCATIONS, (location) => readTable(mtf, location, quad));
  warnOfConstruction(fields, draft);
  addSlotGear(tables, fields.lines("Weapons").slice(0, MAX_ITEMS), clan, draft);
  // Newer files list gear that fills no slot as "nocrit:name:location".
  for (const line of fields.repeats("nocrit").flat()) {
    const { name } = readGearLine(line.replace(/:[^:]*$/, ""));
    draft.add(name, recognise(name, { wearer: "carrier", clan }), { location: "CT", slots: 0 });
  }
  return draft.finish("mech", mechName(fields), {
    ...readSystems(tables),
    tons,
    quad,
    clan,
    armor,
    omni: /omni/i.test(config),
    industrial: /industrial/i.test(fields.optional("Structure")),
    walkMP: fields.number("Walk MP"),
    jumpMP: fields.number("Jump MP", 0),
    heatSinks: toNumber("Heat Sinks", sinks),
    doubleHeatSinks: /double|laser/i.test(sinkKind.join(" ")),
  });
}

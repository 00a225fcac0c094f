import { english } from "../../src/catalog/english";
import { importFile, importFileOrList, type Imported } from "../../src/megamek";
import { muster, type Force } from "../../src/megamek/force";
import type { HexMap } from "../../src/rules/battletech/map/terrain";
import type { UnitSource } from "../../src/rules/battletech/model/unit";

type Blocks = Record<string, string | number | string[] | undefined>;

function blk(blocks: Blocks): string {
  const given = Object.entries(blocks).filter(([, value]) => value !== undefined);
  return given.map(([key, value]) => [`<${key}>`, ...[value].flat(), `</${key}>\n`].join("\n")).join("\n");
}

export const suit = (changes: Blocks = {}): string =>
  blk({
    UnitType: "BattleArmor",
    Name: "Jäger’s Suit",
    Model: "(Sqd4)",
    type: "IS Level 2",
    motion_type: "Jump",
    cruiseMP: 1,
    "Squad Equipment": ["ISBASmallLaser:RA", "ISBASRM2:Body", "BA-SRM2 Ammo:Body:Shots3#", "BABattleClaw:LA"],
    chassis: "biped",
    jumpingMP: 3,
    armor: 8,
    "Trooper Count": 4,
    weightclass: 2,
    ...changes,
  });

export const tank = (changes: Blocks = {}): string =>
  blk({
    UnitType: "Tank",
    Name: "Mule",
    type: "IS Level 1",
    motion_type: "Wheeled",
    cruiseMP: 5,
    engine_type: 1,
    armor: ["20", "15", "14", "10", "12"],
    "Turret Equipment": ["Machine Gun"],
    "Body Equipment": ["IS Machine Gun Ammo - Half"],
    tonnage: "25.0",
    ...changes,
  });

export const platoon = (changes: Blocks = {}): string =>
  blk({
    UnitType: "Infantry",
    Name: "Militia",
    motion_type: "Leg",
    squad_size: 7,
    squadn: 4,
    Primary: "Auto-Rifle",
    ...changes,
  });

export const times = (count: number, line: string): string[] => Array<string>(count).fill(line);

const ARM = ["Shoulder", "Upper Arm Actuator"];
const LEG = ["Hip", "Upper Leg Actuator", "Lower Leg Actuator", "Foot Actuator"];
const SYSTEMS = {
  "Left Arm": [...ARM, "Lower Arm Actuator", "Hand Actuator"],
  "Right Arm": ARM,
  "Left Torso": [],
  "Right Torso": [],
  "Center Torso": [...times(3, "Fusion Engine"), ...times(4, "Gyro"), ...times(3, "Fusion Engine")],
  Head: ["Life Support", "Sensors", "Cockpit", "Sensors", "Life Support"],
  "Left Leg": LEG,
  "Right Leg": LEG,
};
const ARMOR = { LA: 11, RA: 12, LT: 13, RT: 14, CT: 20, HD: 9, LL: 15, RL: 16, RTL: 3, RTR: 4, RTC: 5 };

export function mech(
  gear: Partial<Record<keyof typeof SYSTEMS, string[]>> = {},
  changes: Record<string, string | number> = {},
): string {
  const keys = {
    chassis: "Heron",
    model: "HN-1",
    Config: "Biped",
    TechBase: "Inner Sphere",
    Mass: 50,
    "Heat Sinks": "11 Single",
    "Walk MP": 4,
    "Jump MP": 0,
    ...Object.fromEntries(Object.entries(ARMOR).map(([face, points]) => [`${face} Armor`, points])),
    ...changes,
  };
  const tables = Object.entries(SYSTEMS).map(([heading, systems]) => {
    const slots = [...systems, ...(gear[heading as keyof typeof SYSTEMS] ?? []), ...times(12, "-Empty-")];
    return `\n${heading}:\n${slots.slice(0, /Leg|Head/.test(heading) ? 6 : 12).join("\n")}`;
  });
  return `${[...Object.entries(keys).map(([key, value]) => `${key}:${value}`), ...tables].join("\n")}\n`;
}

export const board = (size: string, ...hexes: string[]): string =>
  [`size ${size}`, ...hexes.map((hex) => `hex ${hex}`), "end\n"].join("\n");

export const read = (content: string | Uint8Array, file = "test.file"): ReturnType<typeof importFile> =>
  importFile(file, typeof content === "string" ? Buffer.from(content) : content);

export function accepted(content: string | Uint8Array, file?: string): Imported {
  const result = read(content, file);
  if ("error" in result) throw new Error(english(result.error));
  return result;
}

export function refusal(content: string | Uint8Array): string {
  const result = read(content);
  return "error" in result ? english(result.error) : "accepted";
}

export const unit = (text: string): UnitSource => accepted(text).data as UnitSource;
export const mapOf = (text: string): HexMap => (accepted(text).data as { map: HexMap }).map;
export const gear = (text: string): object[] =>
  unit(text).items.map(({ name, type, system }) => ({ name, type, ...system }));
export const warnings = (text: string): string[] => accepted(text).warnings.map(english);

export const entity = (chassis: string, model = "", inside = ""): string =>
  `<entity chassis="${chassis}" model="${model}">${inside}</entity>`;

export const list = (...entities: string[]): string =>
  ['<?xml version="1.0" encoding="UTF-8"?>', '<unit version="0.50" >', ...entities, "</unit>\n"].join("\n");

export function force(content: string | Uint8Array, shelves: UnitSource[][]): Force {
  const result = importFileOrList("test.mul", Buffer.from(content));
  if ("error" in result) throw new Error(english(result.error));
  if (result.type !== "list") throw new Error(`This is a ${result.type}, not a list.`);
  return muster(result, shelves);
}

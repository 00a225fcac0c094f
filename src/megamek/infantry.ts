import { platoon, type PlatoonMotion } from "../catalog/battletech/platoons";
import { recognise } from "../catalog/battletech/recognise";
import { squash } from "../catalog/battletech/spelling";
import { phrase } from "../rules/core/text";
import { sum } from "../rules/core/numbers";
import { BODY_ARMOR_TRAITS, SPECIALTIES } from "../rules/battletech/model/construction";
import type { PlatoonWeapon, UnitData } from "../rules/battletech/model/profiles";
import { blkName } from "./blk";
import { Draft, type ImportedUnit } from "./draft";
import type { Fields } from "./fields";
import { readGearLine } from "./gear-line";
import { Refused } from "./refusal";

/** Patterns over squashed names. The first that fits counts; `nearest` rows only resemble the file's. */
type Guesses<T> = readonly (readonly [pattern: RegExp, value: T, nearest?: true])[];

const MOTIONS: Guesses<PlatoonMotion> = [
  [/^(leg|foot)$/, "foot"],
  [/^jump$/, "jump"],
  [/^motorized$/, "motorized"],
  [/^hover$/, "hover"],
  [/^wheeled$/, "wheeled"],
  [/^tracked$/, "tracked"],
  [/^(beast|motorizedscuba)/, "motorized", true],
  [/^(vtol|microlite|microcopter)/, "hover", true],
  [/^submarine$/, "tracked", true],
  [/umu|scuba/, "foot", true],
];

/** The rows of BT-I2. */
const WEAPONS: Guesses<PlatoonWeapon> = [
  [/lrm/, "lrm"],
  [/srm/, "srm"],
  [/flamer/, "flamer"],
  [/(?<!sub)machinegun|(?<!s)mg$/, "machineGun"],
  [/^(infantry)?laserrifle$/, "energy"],
  [/^(infantry)?(auto|assault)?rifle(moderngeneric)?$/, "ballistic"],
  [/laser|ppc|particle|blazer|plasma|mauser/, "energy", true],
  [/mortar|mrm/, "lrm", true],
  [/grenade|recoilless|rocket|launcher|law$/, "srm", true],
  [/autocannon|bearhunter|gatling|support/, "machineGun", true],
  [/^/, "ballistic", true],
];

type Platoon = UnitData<"infantry">;

const BODY_ARMOR_KEYS: Record<Platoon["bodyArmor"][number], string> = {
  encumbering: "encumberingarmor",
  infiltration: "dest",
  sneakCamo: "sneakcamo",
  sneakInfrared: "sneakir",
  sneakEcm: "sneakecm",
};

/** Engineers have a bit for each of six trades. */
const SPECIALTY_BITS: Record<Platoon["specialties"][number], number> = {
  engineers: 63,
  marines: 64,
  mountain: 128,
  paratroops: 512,
  hostileEnvironment: 2048,
  scuba: 4096,
};

const UNTRAINED = 8;
const TRAINED = 5;

function guess<T extends PlatoonMotion | PlatoonWeapon>(guesses: Guesses<T>, name: string, draft: Draft): T {
  const [, value, nearest] = guesses.find(([pattern]) => pattern.test(squash(name))) ?? [];
  if (!value) throw new Refused("outOfScope", { kind: name });
  if (nearest) draft.playedAs(name, phrase(`import.platoon.${value as PlatoonMotion | PlatoonWeapon}`));
  return value;
}

/** Two support weapons a squad make it that kind of platoon. A single one is left to the GM. */
function readWeapon(fields: Fields, supportWeapons: number, draft: Draft): PlatoonWeapon {
  const primary = fields.text("Primary");

  if (supportWeapons >= 2) return guess(WEAPONS, fields.text("Secondary"), draft);
  if (supportWeapons > 0) draft.add(fields.text("Secondary"), { is: "manual", type: "weapon" }, {});
  return guess(WEAPONS, primary, draft);
}

/** BT-I3 knows no body armor, and no rule fires field guns. */
function addGear(fields: Fields, draft: Draft): void {
  for (const line of ["Field Guns Equipment", "Troopers Equipment", "Platoon Equipment", "armorKit"].flatMap((key) =>
    fields.lines(key),
  )) {
    const { name } = readGearLine(line);
    const found = recognise(name, { wearer: "carrier", clan: false });
    if (found.is === "filler") continue;
    const type = found.is === "entry" ? found.entry.type : found.type;
    const kit = fields.lines("armorKit").includes(line) || /kit|armor|suit|vest|jacket|clothing|fatigues/i.test(name);
    draft.add(name, { is: found.is === "unknown" && !kit ? "unknown" : "manual", type }, {});
  }
}

function readTraining(fields: Fields, draft: Draft): Partial<Platoon> {
  const armorDivisor = fields.number("armordivisor", 1);
  const bodyArmor = BODY_ARMOR_TRAITS.filter((trait) => !/^(|0|false)$/i.test(fields.optional(BODY_ARMOR_KEYS[trait])));
  const bits = fields.count("specialization", 0);
  const specialties = SPECIALTIES.filter((specialty) => bits & SPECIALTY_BITS[specialty]);
  if (armorDivisor !== 1) draft.notPlayed(phrase("field.armorDivisor"), armorDivisor);
  for (const trait of bodyArmor) draft.notPlayed(phrase("field.bodyArmor"), phrase(`bodyArmor.${trait}`));
  for (const specialty of specialties) draft.notPlayed(phrase("field.specialties"), phrase(`specialties.${specialty}`));
  if (bits & ~sum(Object.values(SPECIALTY_BITS)))
    draft.notPlayed(phrase("field.specialties"), phrase("import.part.otherSpecialty"));
  if (fields.lines("augmentation").length > 0) draft.warn(phrase("import.warning.augmented"));
  return { armorDivisor, bodyArmor, specialties };
}

/** In each squad. */
function secondariesOf(fields: Fields, squadSize: number, draft: Draft): number {
  const value = fields.count("secondn", 0);
  const used = Math.min(value, squadSize);
  if (used < value) draft.warn(phrase("import.warning.clamped", { field: phrase("field.secondaryArms"), value, used }));
  if (used === 0 || fields.optional("Secondary")) return used;
  draft.warn(phrase("import.warning.noSecondary"));
  return 0;
}

export function importInfantry(fields: Fields): ImportedUnit {
  const draft = new Draft(fields);
  const name = blkName(fields);
  const motion = guess(MOTIONS, fields.text("motion_type"), draft);
  const [squadSize, squads] = [fields.count("squad_size"), fields.count("squadn")];
  const secondaries = secondariesOf(fields, squadSize, draft);
  const weapon = readWeapon(fields, secondaries, draft);
  const equipped = fields.lines("Troopers Equipment").some((line) => squash(line) === "antimekgear");
  addGear(fields, draft);
  const antiMech = fields.number("antimek", equipped ? TRAINED : UNTRAINED);
  return draft.finish("infantry", name, {
    ...platoon(motion, weapon, squadSize * squads, antiMech < UNTRAINED),
    ...readTraining(fields, draft),
    antiMech,
    primaryArm: fields.text("Primary"),
    secondaryArm: fields.optional("Secondary"),
    secondaryArms: secondaries * squads,
  });
}

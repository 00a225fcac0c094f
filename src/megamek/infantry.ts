import { platoon, type PlatoonMotion } from "../catalog/battletech/platoons";
import { recognise } from "../catalog/battletech/recognise";
import { squash } from "../catalog/battletech/spelling";
import { phrase } from "../rules/core/text";
import type { PlatoonWeapon } from "../rules/battletech/model/profiles";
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

const UNTRAINED = 8;
const TRAINED = 5;

function guess<T extends PlatoonMotion | PlatoonWeapon>(guesses: Guesses<T>, name: string, draft: Draft): T {
  const [, value, nearest] = guesses.find(([pattern]) => pattern.test(squash(name))) ?? [];
  if (!value) throw new Refused("outOfScope", { kind: name });
  if (nearest) draft.playedAs(name, phrase(`import.platoon.${value as PlatoonMotion | PlatoonWeapon}`));
  return value;
}

/** Two support weapons a squad make it that kind of platoon. A single one is left to the GM. */
function readWeapon(fields: Fields, draft: Draft): PlatoonWeapon {
  const primary = fields.text("Primary");
  const supportWeapons = fields.number("secondn", 0);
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
  if (fields.number("armordivisor", 1) !== 1) draft.notPlayed("armordivisor", fields.text("armordivisor"));
  if (fields.number("specialization", 0) !== 0) draft.notPlayed("specialization", fields.text("specialization"));
}

export function importInfantry(fields: Fields): ImportedUnit {
  const draft = new Draft();
  const name = blkName(fields);
  const motion = guess(MOTIONS, fields.text("motion_type"), draft);
  const troopers = fields.number("squad_size") * fields.number("squadn");
  const weapon = readWeapon(fields, draft);
  const equipped = fields.lines("Troopers Equipment").some((line) => squash(line) === "antimekgear");
  addGear(fields, draft);
  const antiMech = fields.number("antimek", equipped ? TRAINED : UNTRAINED);
  return draft.finish("infantry", name, { ...platoon(motion, weapon, troopers, antiMech < UNTRAINED), antiMech });
}

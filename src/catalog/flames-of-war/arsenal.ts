// Late-war teams, from players' data. Base sizes and capacities are our own choice.
import * as v from "valibot";
import { phrase, type Phrase } from "../../rules/core/text";
import {
  teamSchema,
  type Mobility,
  type TeamData,
  type TeamSource,
  type TeamTrait,
} from "../../rules/flames-of-war/model/team";
import { english } from "../english";
import { stableId } from "../ids";
import { teamImage, type Picture } from "./art";
import { weaponOf, type WeaponId } from "./weapons";

type Design = Partial<TeamData> & { picture: Picture; arms: WeaponId[] };

const SMALL_BASE = { width: 1.25, depth: 1 };

const infantry = (arm: WeaponId, more: Partial<Design> = {}): Design => ({ picture: "infantry", arms: [arm], ...more });
const tankHunters = (arm: WeaponId, tankAssault: number): Design => infantry(arm, { ...SMALL_BASE, tankAssault });
const command = (arm: WeaponId): Design => infantry(arm, { ...SMALL_BASE, picture: "command", command: true });
const commander = (arm: WeaponId): Design => ({ ...command(arm), warrior: true });
const second = (arm: WeaponId): Design => ({ ...commander(arm), command: false });

function manPacked(arm: WeaponId, picture: Picture): Design {
  return { picture, arms: [arm], kind: "gun", mobility: "manPacked" };
}

function gun(arm: WeaponId, mobility: Mobility): Design {
  const base = mobility === "lightGun" ? { width: 1.25, depth: 2 } : { width: 2, depth: 2.5 };
  return { picture: "gun", arms: [arm], kind: "gun", mobility, traits: ["gunShield"], ...base };
}

function tank(
  mobility: Mobility,
  [front, side, top]: [number, number, number],
  arms: WeaponId[],
  ...traits: TeamTrait[]
): Design {
  return {
    picture: "tank",
    kind: "tank",
    mobility,
    armour: { front, side, top },
    width: 1.2,
    depth: 2.4,
    arms,
    traits,
  };
}

const turret = (...arms: WeaponId[]): WeaponId[] => [...arms, "coaxial-mg", "hull-mg"];
const casemate = (design: Design): Design => ({ ...design, picture: "assault-gun" });

function halfTrack(...arms: WeaponId[]): Design {
  return { ...tank("halfTracked", [1, 0, 0], arms), picture: "half-track", kind: "transport", width: 1, capacity: 3 };
}

const DESIGNS = {
  rifle: infantry("rifles"),
  "us-rifle": infantry("automatic-rifles"),
  carbine: infantry("carbines"),
  "rifle-mg": infantry("rifles-and-mg"),
  mg: infantry("light-mgs"),
  smg: infantry("smgs"),
  bazooka: tankHunters("bazooka", 4),
  panzerschreck: tankHunters("panzerschreck", 5),
  panzerfaust: tankHunters("panzerfaust", 6),
  "command-rifle": command("rifles"),
  "command-us-rifle": command("automatic-rifles"),
  "command-carbine": command("carbines"),
  "command-rifle-mg": command("rifles-and-mg"),
  "command-mg": command("light-mgs"),
  "command-smg": command("smgs"),
  "commander-rifle": commander("rifles"),
  "commander-carbine": commander("carbines"),
  "commander-smg": commander("smgs"),
  "second-rifle": second("rifles"),
  "second-carbine": second("carbines"),
  "second-smg": second("smgs"),
  observer: { ...command("rifles"), command: false, traits: ["independent"] },
  hmg: manPacked("hmg", "machine-gun"),
  mortar: manPacked("mortar", "mortar"),
  pak40: gun("pak40", "mediumGun"),
  "m1-57mm": gun("m1-57mm", "mediumGun"),
  "45mm": gun("45mm", "lightGun"),
  "zis-3": gun("zis-3", "heavyGun"),
  "panzer-iv": tank("standardTank", [6, 3, 1], turret("kwk40"), "protectedAmmo", "schurzen"),
  stug: casemate(tank("standardTank", [7, 3, 1], ["stuk40", "hull-mg"], "protectedAmmo", "schurzen")),
  tiger: { ...tank("slowTank", [9, 8, 2], turret("kwk36"), "protectedAmmo", "wideTracks"), width: 1.5, depth: 2.5 },
  sherman: tank("standardTank", [6, 4, 1], turret("m3-75mm", "fifty-cal")),
  "sherman-76": tank("standardTank", [7, 4, 1], turret("m1-76mm", "fifty-cal"), "protectedAmmo"),
  stuart: { ...tank("lightTank", [4, 2, 1], turret("m6-37mm")), width: 1, depth: 1.8 },
  "t-34": tank("standardTank", [6, 5, 1], turret("f-34"), "fastTank", "wideTracks"),
  "t-34-85": tank("standardTank", [7, 5, 1], turret("zis-s-53")),
  "su-85": casemate(tank("standardTank", [5, 5, 1], ["d-5s"])),
  "sdkfz-251": halfTrack("hull-mg", "passenger-mg"),
  "m3-half-track": halfTrack("passenger-mg"),
  "m3-half-track-50": halfTrack("passenger-fifty-cal"),
  truck: { picture: "truck", arms: [], kind: "transport", mobility: "wheeled", width: 1, depth: 2.4, capacity: 6 },
} satisfies Record<string, Design>;

export type TeamId = keyof typeof DESIGNS;
export const TEAM_IDS = Object.keys(DESIGNS) as TeamId[];

export function teamLabel(id: TeamId): Phrase {
  return phrase(`fow.team.${id}`);
}

/** Each call gives a fresh team, named in English. Without an id, it has that of its compendium entry. */
export function teamSource(id: TeamId, _id = stableId(`fow-team-${id}`)): TeamSource {
  const { picture, arms, ...design }: Design = DESIGNS[id];
  const system = v.parse(teamSchema, { ...design, catalogId: `fow-team-${id}`, weapons: arms.map(weaponOf) });
  const img = teamImage(picture);
  return { _id, name: english(teamLabel(id)), type: "team", img, system };
}

export function arsenal(): TeamSource[] {
  return TEAM_IDS.map((id) => teamSource(id));
}

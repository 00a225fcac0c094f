// A platoon is a profile that play never changes, plus `state`, in which all defaults mean fresh.
import * as v from "valibot";
import { choice, flag, formatVersion, group, integer, list, maybe, text } from "../../core/schema";
import type { SideId } from "../../core/sides";
import type { Pose } from "../geometry";
import { MOTIVATIONS, SKILLS, type TeamData, type TeamSource } from "./team";

export const NATIONS = ["other", "german", "american", "soviet", "british"] as const;
export type Nation = (typeof NATIONS)[number];

export const ROLES = ["combat", "weapons", "support", "headquarters"] as const;
export type Role = (typeof ROLES)[number];

export const teamStateSchema = v.object({
  /** The team's item id. */
  item: text(),
  destroyed: flag(),
  /** It fled with its platoon, or was sent to the rear. */
  withdrawn: flag(),
  bailedOut: flag(),
  boggedDown: flag(),
  dugIn: flag(),
  /** Degrees clockwise from the hull's facing (FW-X29). */
  turret: integer(0, 359),
  /** The token id of the team that carries or tows it. */
  carrier: maybe(v.string()),
});
export type TeamState = v.InferOutput<typeof teamStateSchema>;

export const platoonSchema = v.object({
  format: formatVersion(),
  catalogId: text(),
  notes: text(),
  nation: choice(NATIONS),
  role: choice(ROLES),
  skill: choice(SKILLS, "trained"),
  motivation: choice(MOTIVATIONS, "confident"),
  state: group({
    pinned: flag(),
    /** It failed a morale test, and counts as Destroyed. */
    fled: flag(),
    /** The item id of the team that took over from a lost command team (FW-X6). */
    leader: maybe(v.string()),
    /** A team without an entry is fresh. */
    teams: list(teamStateSchema),
  }),
});
export type PlatoonData = v.InferOutput<typeof platoonSchema>;

/** A platoon as Foundry stores it, and as the catalog produces it. */
export interface PlatoonSource {
  name: string;
  type: "platoon";
  img: string;
  system: PlatoonData;
  items: TeamSource[];
}

/** A team's token: its id, the id of the item that it stands for, and where it is. */
export interface TeamPlacement extends Pose {
  id: string;
  item: string;
}

export interface Placement {
  /** The actor's id. */
  id: string;
  side: SideId;
  hidden?: boolean;
}

/** Its number is its place on the platoon's sheet, from 1. */
export type Team = TeamData & TeamPlacement & { name: string; number: number };
export type Platoon = PlatoonData & Placement & { name: string; teams: Team[] };

/** A team with its platoon, which holds its ratings and its state. */
export interface Member {
  platoon: Platoon;
  team: Team;
}

/** Teams keep the order of the items. An item without a token, or a token without an item, is left out. */
export function placePlatoon(
  { name, system, items }: Pick<PlatoonSource, "name" | "system" | "items">,
  placement: Placement,
  tokens: readonly TeamPlacement[],
): Platoon {
  const teams = items.flatMap((item, index) => {
    const token = tokens.find((candidate) => candidate.item === item._id);
    return token ? [{ ...item.system, ...token, name: item.name, number: index + 1 }] : [];
  });
  return { ...system, ...placement, name, teams };
}

export function membersOf(platoon: Platoon): Member[] {
  return platoon.teams.map((team) => ({ platoon, team }));
}

const FRESH = v.parse(teamStateSchema, {});

export function stateOf({ platoon, team }: Member): Readonly<TeamState> {
  return platoon.state.teams.find(({ item }) => item === team.item) ?? FRESH;
}

export function mark({ platoon, team }: Member, change: Partial<TeamState>): void {
  const entry = platoon.state.teams.find(({ item }) => item === team.item);
  if (entry) Object.assign(entry, change);
  else platoon.state.teams.push({ ...FRESH, item: team.item, ...change });
}

// FW-X11 to X13. A team is in the terrain that the centre of its base is in.

import type { Context } from "../context";
import { areaCuts, bearing, between, contains, distance, spansOf, type Point } from "../geometry";
import { baseAt, type Base } from "../model/bases";
import { noteTeam, type Battle, type Table } from "../model/battle";
import { mark, stateOf, type Member } from "../model/platoon";
import { isOnFoot, type TeamData } from "../model/team";
import { GOINGS, isWork, propertiesOf, type Feature, type Going } from "../model/terrain";
import { DISTANCE, SPEEDS } from "../model/values";
import { putAt, Room } from "../table/room";
import { hazardsOf, isFullyTracked, passageThrough } from "./hazards";

/** A straight part of a path, over one kind of ground. */
export interface Leg {
  from: Point;
  to: Point;
  length: number;
  going: Going;
  features: Feature[];
}

export function worse(a: Going, b: Going): Going {
  return GOINGS.indexOf(a) > GOINGS.indexOf(b) ? a : b;
}

export function isRough(going: Going): boolean {
  return going !== "road" && going !== "open";
}

/** A road carries a team through whatever it crosses, except fortifications. */
export function groundAt({ terrain }: Table, point: Point): Pick<Leg, "going" | "features"> {
  const here = terrain.filter((feature) => contains(feature, point));
  const isRoad = here.some((feature) => propertiesOf(feature).going === "road");
  const features = isRoad ? here.filter(isWork) : here;
  const goings = features.map((feature) => propertiesOf(feature).going);
  return { going: goings.reduce(worse, isRoad ? "road" : "open"), features };
}

export function legsOf(table: Table, start: Point, path: readonly Point[]): Leg[] {
  return path.flatMap((end, index) => {
    const origin = path[index - 1] ?? start;
    if (distance(origin, end) === 0) return [];
    return spansOf(table.terrain.flatMap((feature) => areaCuts(feature, origin, end))).map(([first, last]) => {
      const from = between(origin, end, first);
      const to = between(origin, end, last);
      return { from, to, length: distance(from, to), ...groundAt(table, between(from, to, 0.5)) };
    });
  });
}

/** The worst going on the straight way to a point. */
export function goingBetween(table: Table, from: Point, to: Point): Going {
  return legsOf(table, from, [to]).reduce<Going>((worst, { going }) => worse(worst, going), "road");
}

/** FW-X11 and X15: a whole move, if this is the worst going that it touches. */
export function speedOf(team: TeamData, going: Going, double = false): number {
  const speed = SPEEDS[team.mobility][going === "road" || going === "open" ? going : "rough"];
  if (!double) return speed;
  return team.traits.includes("fastTank") ? DISTANCE.fastTankDouble : speed * 2;
}

export function canEnter(team: TeamData, going: Going): boolean {
  if (going === "veryDifficult") return isOnFoot(team) || isFullyTracked(team);
  return going !== "impassable";
}

/** How far into a feature a team gets before it sticks, and how far it may be nudged to find room there. */
const FOOTHOLD = 0.1;
const NUDGE = 4;

/**
 * Moves a team along its legs, checking once for each hazard not in `checked`, and stops it where it fails.
 * True if it arrives.
 * When several teams move at once, `room` has them all at their ends, so that it does not stop where one will stand.
 */
export function travel(
  context: Context,
  member: Member,
  legs: readonly Leg[],
  end: Base,
  checked: string[],
  room = new Room(context.battle),
): boolean {
  const { battle } = context;
  const { team } = member;
  if (legs.length > 0) noteMove(battle, member);
  for (const leg of legs)
    for (const feature of hazardsOf(team, leg)) {
      if (checked.includes(feature.id)) continue;
      checked.push(feature.id);
      const passage = passageThrough(context, member, feature);
      if (passage === "through") continue;
      const facing = leg.length > 0 ? bearing(leg.from, leg.to) : team.facing;
      const share = Math.min(0.5, FOOTHOLD / leg.length) * (passage === "stuck" ? 1 : -1);
      const stuck = baseAt(team, between(leg.from, leg.to, share), facing);
      putAt(team, room.nearest(team, stuck, NUDGE, facing + 180) ?? team);
      room.put(team, team);
      return false;
    }
  putAt(team, end);
  return true;
}

/** A team that moves leaves its foxholes (FW-X16), and turns its turret to the front (FW-X29). */
export function noteMove(battle: Battle, member: Member): void {
  noteTeam(battle, member, { moved: true });
  const { dugIn, turret } = stateOf(member);
  if (dugIn || turret !== 0) mark(member, { dugIn: false, turret: 0 });
}

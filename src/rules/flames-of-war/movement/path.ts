// FW-X11 to X13. A team is in the terrain that the centre of its base is in.

import { phrase } from "../../core/text";
import { fixed, type Context } from "../context";
import { areaCuts, bearing, between, contains, distance, spansOf, type Point } from "../geometry";
import { baseAt, type Base } from "../model/bases";
import { noteTeam, type Battle, type Table } from "../model/battle";
import { mark, stateOf, type Member } from "../model/platoon";
import { isOnFoot, type TeamData } from "../model/team";
import { GOINGS, propertiesOf, type Feature, type Going } from "../model/terrain";
import { DISTANCE, SCORE, SPEEDS } from "../model/values";
import { teamName } from "../platoons/condition";
import { skillScore } from "../skill-tests";
import { putAt, Room } from "../table/room";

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

/** A road carries a team through whatever it crosses. */
export function groundAt({ terrain }: Table, point: Point): Pick<Leg, "going" | "features"> {
  const features = terrain.filter((feature) => contains(feature, point));
  const goings = features.map((feature) => propertiesOf(feature).going);
  return goings.includes("road") ? { going: "road", features: [] } : { going: goings.reduce(worse, "open"), features };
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
  if (going === "veryDifficult") return isOnFoot(team) || team.mobility.endsWith("Tank");
  return going !== "impassable";
}

/** The features of a leg that call for a bogging check. */
export function hazardsOf(team: TeamData, { features }: Pick<Leg, "features">): Feature[] {
  if (isOnFoot(team)) return [];
  return features.filter((feature) => ["difficult", "veryDifficult"].includes(propertiesOf(feature).going));
}

/** FW-X13 and X90. */
function bogsDown(context: Context, member: Member, feature: Feature): boolean {
  const { platoon, team } = member;
  const data = { team: teamName(member), terrain: phrase(`fow.terrain.${feature.kind}`) };
  const usual = fixed(team.traits.includes("overloaded") ? SCORE.overloaded : SCORE.difficultGoing);
  const modifiers = propertiesOf(feature).going === "difficult" ? usual : [skillScore(context.battle, platoon)];
  const passes =
    context.test({ rule: "FW-X13", text: phrase("fow.test.bogging", data), modifiers, purpose: "skill" }) ||
    (team.traits.includes("wideTracks") &&
      context.test({
        rule: "FW-X90",
        text: phrase("fow.test.wideTracks", data),
        modifiers: fixed(SCORE.wideTracks),
        purpose: "skill",
      }));
  if (passes) return false;
  mark(member, { boggedDown: true });
  context.log.outcome("FW-X13", "fow.event.boggedDown", data);
  return true;
}

/** How far into a feature a team gets before it sticks, and how far it may be nudged to find room there. */
const FOOTHOLD = 0.1;
const NUDGE = 4;

/**
 * Moves a team along its legs, checking once for each hazard not in `checked`, and stops it where it bogs down.
 * When several teams move at once, `room` has them all at their ends, so that it does not stop where one will stand.
 */
export function travel(
  context: Context,
  member: Member,
  legs: readonly Leg[],
  end: Base,
  checked: string[],
  room = new Room(context.battle),
): void {
  const { battle } = context;
  const { team } = member;
  if (legs.length > 0) noteMove(battle, member);
  for (const leg of legs)
    for (const feature of hazardsOf(team, leg)) {
      if (checked.includes(feature.id)) continue;
      checked.push(feature.id);
      if (!bogsDown(context, member, feature)) continue;
      const facing = leg.length > 0 ? bearing(leg.from, leg.to) : team.facing;
      const stuck = baseAt(team, between(leg.from, leg.to, Math.min(0.5, FOOTHOLD / leg.length)), facing);
      putAt(team, room.nearest(team, stuck, NUDGE, facing + 180) ?? team);
      return room.put(team, team);
    }
  putAt(team, end);
}

/** A team that moves leaves its foxholes (FW-X16), and turns its turret to the front (FW-X29). */
export function noteMove(battle: Battle, member: Member): void {
  noteTeam(battle, member, { moved: true });
  const { dugIn, turret } = stateOf(member);
  if (dugIn || turret !== 0) mark(member, { dugIn: false, turret: 0 });
}

import { sum } from "../../core/numbers";
import { verdictOn, type Objections } from "../../core/orders";
import { impossible, refuse, type Refusal } from "../../core/refusal";
import { named, phrase } from "../../core/text";
import type { Plan } from "../context";
import { bearing, between, distance } from "../geometry";
import { baseAt, inches, nearestGap, radiusOf, TOLERANCE, type Base } from "../model/bases";
import { findMember, ledgerOf, noteTeam, openLedger, teamLedgerOf, type Battle } from "../model/battle";
import { mark, membersOf, stateOf, type Member, type Platoon } from "../model/platoon";
import type { TeamMove } from "../model/requests";
import { isVehicle } from "../model/team";
import type { Feature, Going } from "../model/terrain";
import { DISTANCE } from "../model/values";
import { leaderOf, outOfCommand } from "../platoons/command";
import { basesOf, enemiesOf, isOnTable, isPinned, isStranded, teamName, teamsOnTable } from "../platoons/condition";
import { skillTest } from "../skill-tests";
import { fitsTable, Room } from "../table/room";
import { Survey } from "../table/sight";
import { canEnter, hazardsOf, isRough, legsOf, speedOf, travel, worse, type Leg } from "./path";

export interface MoveRequest {
  moves: TeamMove[];
  double: boolean;
}

/** One team's move, priced. */
export interface Route {
  member: Member;
  legs: Leg[];
  end: Base;
  length: number;
  /** The worst going of its whole move this turn, and the inches that this left it before setting out. */
  going: Going;
  allowance: number;
  /** FW-X12: it stops short, at the edge of ground that it has gone too far to enter. */
  halts: boolean;
  /** What it must check for bogging in. */
  hazards: Feature[];
  refusals: Objections;
  refusal: Refusal | null;
}

export interface MovePlan extends Plan {
  routes: Route[];
  /** The ids of the teams that the move leaves out of command: a warning, not a refusal. */
  strays: string[];
}

/** Why a team cannot move at all. */
export function immobility(battle: Battle, member: Member): Refusal | null {
  const data = { team: teamName(member) };
  if (!isOnTable(member)) return impossible("FW-X17", "fow.refusal.notOnTable", data);
  if (isStranded(member)) return refuse("FW-X14", "fow.refusal.stranded", data);
  if (teamLedgerOf(battle, member).halted) return refuse("FW-X12", "fow.refusal.halted", data);
  return null;
}

/** The inches that a team may still move this turn, if it meets no worse going than the one given. */
export function allowanceOf(battle: Battle, member: Member, going: Going = "open", double = false): number {
  if (immobility(battle, member)) return 0;
  const done = teamLedgerOf(battle, member);
  const { doubled, digging } = ledgerOf(battle, member.platoon);
  if (digging && !isVehicle(member.team)) return 0;
  return Math.max(0, speedOf(member.team, worse(going, done.going), double || doubled) - done.distance);
}

/** Whether a path takes a base nearer to the others than the limit, and than it was. */
function encroaches(start: Base, legs: readonly Leg[], end: Base, others: readonly Base[], limit: number): boolean {
  const floor = nearestGap(start, others, limit) - TOLERANCE;
  const reach = sum(legs.map(({ length }) => length)) + radiusOf(start) + limit;
  const nearby = others.filter((other) => distance(start, other) <= reach + radiusOf(other));
  const tooNear = (base: Base): boolean => nearestGap(base, nearby, limit) < floor;
  const passesTooNear = ({ from, to, length }: Leg): boolean => {
    for (let gone = 0.5; gone < Math.min(length, 200); gone += 0.5) {
      const point = between(from, to, gone / length);
      if ([start.facing, end.facing].every((facing) => tooNear(baseAt(start, point, facing)))) return true;
    }
    return false;
  };
  return legs.length > 0 && nearby.length > 0 && (tooNear(end) || legs.some(passesTooNear));
}

/** FW-X34 and X6: whether it ends nearer to the enemy that it can see. */
function advances(survey: Survey, member: Member, end: Base, enemies: readonly Member[]): boolean {
  const seen = basesOf(enemies.filter((enemy) => survey.sight(member, enemy).visible));
  return distance(member.team, end) > 0 && nearestGap(end, seen) < nearestGap(member.team, seen) - TOLERANCE;
}

export function routeOf(survey: Survey, member: Member, move: TeamMove, double: boolean): Route {
  const { battle } = survey;
  const { platoon, team } = member;
  const done = teamLedgerOf(battle, member);
  const wanted = legsOf(battle, team, move.path);
  const legs: Leg[] = [];
  let { going } = done;
  let length = 0;
  for (const leg of wanted) {
    const pastCap = done.distance + length > speedOf(team, worse(going, leg.going), double) + TOLERANCE;
    if (pastCap && legs.length > 0 && isRough(leg.going) && !isRough(going)) break;
    going = worse(going, leg.going);
    length += leg.length;
    legs.push(leg);
  }
  const last = legs.at(-1);
  const facing = move.facing ?? (last && isVehicle(team) ? bearing(last.from, last.to) : team.facing);
  const end = baseAt(team, last?.to ?? team, facing);
  const allowance = allowanceOf(battle, member, going, double);
  const enemies = enemiesOf(battle, platoon.side);
  const keepAway = double ? DISTANCE.keepAwayDoubling : DISTANCE.keepAway;
  const data = { team: teamName(member), unit: named(platoon) };
  const refusals = [
    immobility(battle, member),
    !fitsTable(battle, end) && refuse("FW-X12", "fow.refusal.offTable", data),
    legs.some((leg) => !canEnter(team, leg.going)) && refuse("FW-X13", "fow.refusal.cannotEnter", data),
    double && isRough(going) && refuse("FW-X15", "fow.refusal.doubleInRough", data),
    double && isPinned(member) && refuse("FW-X15", "fow.refusal.pinned", data),
    length > allowance + TOLERANCE &&
      refuse("FW-X11", "fow.refusal.tooFar", { ...data, length: inches(length), most: inches(allowance) }),
    (encroaches(team, legs, end, basesOf(enemies), keepAway) ||
      (double && nearestGap(team, basesOf(enemies)) < keepAway - TOLERANCE)) &&
      refuse(double ? "FW-X15" : "FW-X12", "fow.refusal.tooNear", { ...data, least: inches(keepAway) }),
    isPinned(member) && advances(survey, member, end, enemies) && refuse("FW-X34", "fow.refusal.pinnedAdvance", data),
    !leaderOf(platoon) && advances(survey, member, end, enemies) && refuse("FW-X6", "fow.refusal.leaderless", data),
  ];
  const hazards = [...new Set(legs.flatMap((leg) => hazardsOf(team, leg)))].filter((f) => !done.checked.includes(f.id));
  const halts = legs.length < wanted.length;
  return { member, legs, end, length, going, allowance, halts, hazards, refusals, refusal: verdictOn({ refusals }) };
}

/** Prices a move of some or all of a platoon's teams. A team may move in several orders, which add up. */
export function planMove(battle: Battle, platoon: Platoon, order: MoveRequest): MovePlan | Refusal {
  const survey = new Survey(battle);
  const room = new Room(battle);
  // FW-X15: once part of a platoon has gone at the double, all of its move is.
  const double = order.double || ledgerOf(battle, platoon).doubled;
  const routes: Route[] = [];
  for (const move of order.moves) {
    const member = findMember([platoon], move.team);
    if (!member || routes.some((route) => route.member.team === member.team))
      return impossible(null, "fow.refusal.noSuchTeam");
    const route = routeOf(survey, member, move, double);
    room.put(member.team, route.end);
    routes.push(route);
  }
  for (const route of routes) {
    if (room.isFree(route.member.team, route.end)) continue;
    route.refusals.push(refuse("FW-X12", "fow.refusal.noRoom", { team: teamName(route.member) }));
    route.refusal = verdictOn({ refusals: route.refusals });
  }
  const teams = membersOf(platoon).map((member) => {
    const mover = stateOf(member).carrier ?? member.team.id;
    const { x, y, facing } = routes.find((route) => route.member.team.id === mover)?.end ?? member.team;
    return { ...member.team, x, y, facing };
  });
  const dug = ledgerOf(battle, platoon).digging && routes.find(({ member }) => !isVehicle(member.team));
  return {
    routes,
    strays: outOfCommand({ ...platoon, teams }).map(({ team }) => team.id),
    refusals: [
      routes.length === 0 && impossible(null, "fow.refusal.nobodyCan"),
      !!dug && refuse("FW-X16", "fow.refusal.digging", { unit: named(platoon) }),
      ...routes.flatMap((route) => route.refusals),
    ],
    run(context) {
      if (order.double) openLedger(battle, platoon).doubled = true;
      for (const { member, legs, end, length, going, halts } of routes) {
        const done = teamLedgerOf(battle, member);
        const checked = [...done.checked];
        travel(context, member, legs, end, checked, room);
        noteTeam(battle, member, { distance: done.distance + length, going, checked, halted: halts });
      }
    },
  };
}

/** FW-X16. */
export function planDigIn(battle: Battle, platoon: Platoon): Plan {
  const diggers = teamsOnTable(platoon).filter(
    (member) => !isVehicle(member.team) && !stateOf(member).dugIn && !teamLedgerOf(battle, member).moved,
  );
  const data = { unit: named(platoon) };
  return {
    refusals: [
      ledgerOf(battle, platoon).digging && refuse("FW-X16", "fow.refusal.digging", data),
      diggers.length === 0 && impossible("FW-X16", "fow.refusal.nobodyCan"),
    ],
    run(context) {
      openLedger(battle, platoon).digging = true;
      for (const member of diggers) noteTeam(battle, member, { moved: true });
      if (!skillTest(context, platoon, "FW-X16", phrase("fow.test.digIn", data))) return;
      for (const member of diggers) mark(member, { dugIn: true });
      context.log.outcome("FW-X16", "fow.event.dugIn", data);
    },
  };
}

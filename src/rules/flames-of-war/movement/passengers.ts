// FW-X17.
import { sum } from "../../core/numbers";
import { verdictOn, type Objections } from "../../core/orders";
import { impossible, refuse, type Refusal } from "../../core/refusal";
import type { Plan } from "../context";
import { baseAt, gap, inches, TOLERANCE, within } from "../model/bases";
import { findMember, inBattle, ledgerOf, noteTeam, teamLedgerOf, type Battle } from "../model/battle";
import { mark, stateOf, type Member, type Platoon } from "../model/platoon";
import { isOnFoot, isVehicle } from "../model/team";
import type { Going } from "../model/terrain";
import { SPEEDS } from "../model/values";
import {
  basesOf,
  friendsOf,
  isOnTable,
  passengersOf,
  teamName,
  teamsInPlay,
  teamsOnTable,
} from "../platoons/condition";
import { capacityOf, mountedAssaultOf, takesRiders } from "../platoons/specialists";
import { putAt, Room } from "../table/room";
import { Survey } from "../table/sight";
import { advanceRefusals, distanceRefusal, isNearEnemy, type Way } from "./enemy";
import { workRefusal } from "./hazards";
import { canEnter, goingBetween, groundAt, type Leg, legsOf, noteMove, travel, worse } from "./path";
import { allowanceOf, immobility, paceRefusals } from "./route";
import { isStorming } from "./special-moves";

/** A team this near to a transport gets on without moving, which is how an immobile gun is limbered. */
const ALONGSIDE = 1;
const FARTHEST_SET_DOWN = 8;
/** No passenger goes farther in a turn than cavalry at the double. */
const FARTHEST_BOARDING = 2 * SPEEDS.cavalry.open;

export function carrierOf(battle: Battle, member: Member): Member | undefined {
  return findMember(battle.platoons, stateOf(member).carrier);
}

/** Puts a passenger on the table beside its transport, behind it if there is room. */
export function setDown(battle: Battle, member: Member): void {
  const { team } = member;
  const firm = (spot: { x: number; y: number }): boolean => canEnter(team, groundAt(battle, spot).going);
  const room = new Room(battle);
  const carrier = carrierOf(battle, member)?.team;
  if (carrier) room.put(carrier, carrier);
  mark(member, { carrier: null });
  putAt(team, room.nearest(team, team, FARTHEST_SET_DOWN, team.facing + 180, firm) ?? team);
}

/** Passengers go where their transport is, and get off one that is no longer there. */
export function settlePassengers(battle: Battle): void {
  for (const member of battle.platoons.flatMap(teamsInPlay)) {
    if (!stateOf(member).carrier) continue;
    const carrier = carrierOf(battle, member);
    if (carrier && isOnTable(carrier)) putAt(member.team, carrier.team);
    else setDown(battle, member);
  }
}

/** The named teams among the candidates, or all of them if none is named. */
export function namedAmong(candidates: Member[], ids: readonly string[]): Member[] | Refusal {
  const members = candidates.filter(({ team }) => ids.length === 0 || ids.includes(team.id));
  return members.length < Math.max(1, new Set(ids).size) ? impossible("FW-X17", "fow.refusal.nobodyCan") : members;
}

/** The straight way to the transport. */
function wayAboard(battle: Battle, member: Member, { team: carrier }: Member): Way & { going: Going } {
  const { team } = member;
  const going = worse(teamLedgerOf(battle, member).going, goingBetween(battle, team, carrier));
  return { member, legs: legsOf(battle, team, [carrier]), end: baseAt(team, carrier, team.facing), going };
}

const legsAboard = ({ member, legs }: Way, carrier: Member): readonly Leg[] =>
  gap(member.team, carrier.team) > ALONGSIDE ? legs : [];

/** Getting on is a move like any other. */
function boardingRefusals(survey: Survey, member: Member, carrier: Member): Objections {
  const { battle } = survey;
  const way = wayAboard(battle, member, carrier);
  const { doubled } = ledgerOf(battle, member.platoon);
  const length = gap(member.team, carrier.team);
  const most = Math.max(ALONGSIDE, canEnter(member.team, way.going) ? allowanceOf(battle, member, way.going) : 0);
  const data = { team: teamName(member) };
  return [
    teamLedgerOf(battle, member).dismounted && refuse("FW-X17", "fow.refusal.offAndOn", data),
    immobility(battle, member, !isStorming(battle, member.platoon)),
    ...paceRefusals(battle, member, way.going, doubled),
    length > most + TOLERANCE &&
      refuse("FW-X17", "fow.refusal.tooFar", { ...data, length: inches(length), most: inches(most) }),
    length > ALONGSIDE && distanceRefusal(battle, way, doubled),
    ...legsAboard(way, carrier).flatMap(({ features }) => features.map((feature) => workRefusal(member, feature))),
    ...advanceRefusals(survey, way),
  ];
}

export function planMount(
  battle: Battle,
  platoon: Platoon,
  order: { teams: string[]; carrier: string },
): Plan | Refusal {
  const carrier = findMember(battle.platoons, order.carrier);
  if (!carrier || !isOnTable(carrier) || !isVehicle(carrier.team) || carrier.platoon.side !== platoon.side)
    return impossible("FW-X17", "fow.refusal.noTransport");
  const members = namedAmong(
    teamsOnTable(platoon).filter(({ team }) => !isVehicle(team)),
    order.teams,
  );
  if (!Array.isArray(members)) return members;
  const survey = new Survey(battle);
  const capacity = capacityOf(carrier.team);
  const aboard = [...passengersOf(battle, carrier.team), ...members];
  const load = sum(aboard.map(({ team }) => (isOnFoot(team) ? 1 : Math.max(1, capacity))));
  return {
    refusals: [
      takesRiders(carrier.team) &&
        (load > capacity || !members.every(({ team }) => isOnFoot(team))) &&
        refuse("FW-Y24", "fow.refusal.riders", { team: teamName(carrier), capacity }),
      load > capacity && refuse("FW-X17", "fow.refusal.full", { team: teamName(carrier), capacity }),
      ...(inBattle(battle) ? members.flatMap((member) => boardingRefusals(survey, member, carrier)) : []),
    ],
    run(context) {
      for (const member of members) {
        const way = wayAboard(battle, member, carrier);
        const done = teamLedgerOf(battle, member);
        const [checked, nearEnemy] = [[...done.checked], done.nearEnemy || isNearEnemy(battle, way)];
        const arrives = !inBattle(battle) || travel(context, member, legsAboard(way, carrier), way.end, checked);
        noteMove(battle, member);
        noteTeam(battle, member, { halted: true, going: way.going, checked, nearEnemy });
        if (arrives) mark(member, { carrier: carrier.team.id });
      }
    },
  };
}

/** For each transport in reach, as many of these teams as it has room for, the nearest first. */
export function boardingParties(
  battle: Battle,
  platoon: Platoon,
  willing: readonly Member[],
): { carrier: Member; teams: string[] }[] {
  const riders = basesOf(willing).filter((team) => !isVehicle(team));
  const carriers = friendsOf(battle, platoon.side).filter(({ team }) => capacityOf(team) > 0);
  return carriers.flatMap((carrier) => {
    const teams: string[] = [];
    const near = riders.filter((team) => !inBattle(battle) || within(team, carrier.team, FARTHEST_BOARDING));
    for (const { id } of near.toSorted((a, b) => gap(a, carrier.team) - gap(b, carrier.team))) {
      if (teams.length === capacityOf(carrier.team)) break;
      if (!verdictOn(planMount(battle, platoon, { carrier: carrier.team.id, teams: [...teams, id] }))) teams.push(id);
    }
    return teams.length > 0 ? { carrier, teams } : [];
  });
}

function dismountRefusal(battle: Battle, member: Member): Refusal | false {
  const data = { team: teamName(member) };
  const carrier = carrierOf(battle, member);
  if (teamLedgerOf(battle, member).halted) return refuse("FW-X17", "fow.refusal.offAndOn", data);
  const done = carrier && teamLedgerOf(battle, carrier);
  // A Stormtroopers' move is a new one, whatever the transport did in its Movement Step (FW-Y35).
  const hasMoved =
    isStorming(battle, member.platoon) && carrier?.platoon === member.platoon ? !!done?.distance : !!done?.moved;
  return hasMoved && refuse("FW-X17", "fow.refusal.transportMoved", data);
}

/** Those of the passengers that may get off. If none may, all of them, so that their refusals say why. */
export function landingParty(battle: Battle, passengers: Member[]): Member[] {
  const able = passengers.filter((member) => !dismountRefusal(battle, member));
  return able.length > 0 ? able : passengers;
}

/** FW-Y25: each team gets off by itself. */
export function planDismount(battle: Battle, platoon: Platoon, { teams }: { teams: string[] }): Plan | Refusal {
  const passengers = teamsInPlay(platoon).filter((member) => stateOf(member).carrier);
  const members = namedAmong(teams.length > 0 ? passengers : landingParty(battle, passengers), teams);
  if (!Array.isArray(members)) return members;
  return {
    refusals: members.map((member) => dismountRefusal(battle, member)),
    run() {
      for (const member of members) {
        const carrier = carrierOf(battle, member);
        if (carrier && !mountedAssaultOf(battle, carrier)) noteTeam(battle, carrier, { unloaded: true });
        setDown(battle, member);
        noteTeam(battle, member, { moved: true, dismounted: true });
      }
    },
  };
}

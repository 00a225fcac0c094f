// FW-X17.
import { sum } from "../../core/numbers";
import { verdictOn } from "../../core/orders";
import { impossible, refuse, type Refusal } from "../../core/refusal";
import type { Context, Plan } from "../context";
import { gap, inches, TOLERANCE } from "../model/bases";
import { findMember, inBattle, noteTeam, teamLedgerOf, type Battle } from "../model/battle";
import { mark, stateOf, type Member, type Platoon } from "../model/platoon";
import { isOnFoot, isVehicle } from "../model/team";
import {
  basesOf,
  friendsOf,
  isOnTable,
  passengersOf,
  teamName,
  teamsInPlay,
  teamsOnTable,
} from "../platoons/condition";
import { putAt, Room } from "../table/room";
import { allowanceOf } from "./move";
import { canEnter, goingBetween, groundAt, noteMove } from "./path";

/** A team this near to a transport gets on without moving, which is how an immobile gun is limbered. */
const ALONGSIDE = 1;
const FARTHEST_SET_DOWN = 8;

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
function chosen(candidates: Member[], ids: readonly string[]): Member[] | Refusal {
  const members = candidates.filter(({ team }) => ids.length === 0 || ids.includes(team.id));
  return members.length < Math.max(1, new Set(ids).size) ? impossible("FW-X17", "fow.refusal.nobodyCan") : members;
}

function boardingRefusal(battle: Battle, member: Member, carrier: Member): Refusal | false {
  const data = { team: teamName(member) };
  if (teamLedgerOf(battle, member).dismounted) return refuse("FW-X17", "fow.refusal.offAndOn", data);
  const length = gap(member.team, carrier.team);
  const going = goingBetween(battle, member.team, carrier.team);
  const most = Math.max(ALONGSIDE, canEnter(member.team, going) ? allowanceOf(battle, member, going) : 0);
  const distances = { length: inches(length), most: inches(most) };
  return length > most + TOLERANCE && refuse("FW-X17", "fow.refusal.tooFar", { ...data, ...distances });
}

export function planMount(
  battle: Battle,
  platoon: Platoon,
  order: { teams: string[]; carrier: string },
): Plan | Refusal {
  const carrier = findMember(battle.platoons, order.carrier);
  if (!carrier || !isOnTable(carrier) || !isVehicle(carrier.team) || carrier.platoon.side !== platoon.side)
    return impossible("FW-X17", "fow.refusal.noTransport");
  const members = chosen(
    teamsOnTable(platoon).filter(({ team }) => !isVehicle(team)),
    order.teams,
  );
  if (!Array.isArray(members)) return members;
  const { capacity } = carrier.team;
  const aboard = [...passengersOf(battle, carrier.team), ...members];
  const load = sum(aboard.map(({ team }) => (isOnFoot(team) ? 1 : Math.max(1, capacity))));
  return {
    refusals: [
      load > capacity && refuse("FW-X17", "fow.refusal.full", { team: teamName(carrier), capacity }),
      ...members.map((member) => inBattle(battle) && boardingRefusal(battle, member, carrier)),
    ],
    run() {
      for (const member of members) {
        noteMove(battle, member);
        mark(member, { carrier: carrier.team.id });
        noteTeam(battle, member, { halted: true });
      }
      noteTeam(battle, carrier, { halted: true });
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
  const carriers = friendsOf(battle, platoon.side).filter(({ team }) => team.capacity > 0);
  return carriers.flatMap((carrier) => {
    const teams: string[] = [];
    for (const { id } of riders.toSorted((a, b) => gap(a, carrier.team) - gap(b, carrier.team))) {
      if (!verdictOn(planMount(battle, platoon, { carrier: carrier.team.id, teams: [...teams, id] }))) teams.push(id);
    }
    return teams.length > 0 ? { carrier, teams } : [];
  });
}

export function planDismount(battle: Battle, platoon: Platoon, order: { teams: string[] }): Plan | Refusal {
  const members = chosen(
    teamsInPlay(platoon).filter((member) => stateOf(member).carrier),
    order.teams,
  );
  if (!Array.isArray(members)) return members;
  return {
    refusals: members.map((member) => {
      const data = { team: teamName(member) };
      const carrier = carrierOf(battle, member);
      if (teamLedgerOf(battle, member).halted) return refuse("FW-X17", "fow.refusal.offAndOn", data);
      return !!carrier && teamLedgerOf(battle, carrier).moved && refuse("FW-X17", "fow.refusal.transportMoved", data);
    }),
    run() {
      for (const member of members) {
        const carrier = carrierOf(battle, member);
        if (carrier) noteTeam(battle, carrier, { unloaded: true });
        setDown(battle, member);
        noteTeam(battle, member, { moved: true, dismounted: true });
      }
    },
  };
}

function emptyTransports(battle: Battle, platoon: Platoon): Member[] {
  return teamsOnTable(platoon).filter(({ team }) => team.kind === "transport" && !passengersOf(battle, team).length);
}

function sendToRear({ log }: Context, members: readonly Member[]): void {
  for (const member of members) {
    mark(member, { withdrawn: true });
    log.outcome("FW-X17", "fow.event.sentToRear", { team: teamName(member) });
  }
}

export function planSendToRear(battle: Battle, platoon: Platoon, order: { teams: string[] }): Plan | Refusal {
  const members = chosen(emptyTransports(battle, platoon), order.teams);
  return Array.isArray(members) ? { refusals: [], run: (context) => sendToRear(context, members) } : members;
}

/** When the Movement Step ends, the transports that it emptied go to the rear. */
export function dismissTransports(context: Context): void {
  const { battle } = context;
  const empty = battle.platoons.flatMap((platoon) => emptyTransports(battle, platoon));
  sendToRear(
    context,
    empty.filter((member) => teamLedgerOf(battle, member).unloaded),
  );
}

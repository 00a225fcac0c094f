// FW-X17 and Y25: transports go to the rear, and come back.
import { verdictOn } from "../../core/orders";
import { impossible, refuse, type Refusal } from "../../core/refusal";
import type { Context, Plan } from "../context";
import { baseAt, inches, radiusOf, within, type Base } from "../model/bases";
import { noteTeam, teamLedgerOf, type Battle } from "../model/battle";
import { mark, membersOf, type Member, type Platoon, type Team } from "../model/platoon";
import { DISTANCE } from "../model/values";
import { basesOf, enemiesOf, isInRear, passengersOf, teamName, teamsOnTable } from "../platoons/condition";
import { putAt, Room } from "../table/room";
import { Survey } from "../table/sight";
import { namedAmong } from "./passengers";
import { canEnter, groundAt } from "./path";

export function emptyTransports(battle: Battle, members: readonly Member[]): Member[] {
  return members.filter(({ team }) => team.kind === "transport" && !passengersOf(battle, team).length);
}

function sendToRear({ battle, log }: Context, members: readonly Member[]): void {
  for (const member of members) {
    mark(member, { withdrawn: true, bailedOut: false, boggedDown: false });
    noteTeam(battle, member, { halted: true });
    log.outcome("FW-X17", "fow.event.sentToRear", { team: teamName(member) });
  }
}

export function planSendToRear(battle: Battle, platoon: Platoon, order: { teams: string[] }): Plan | Refusal {
  const members = namedAmong(emptyTransports(battle, teamsOnTable(platoon)), order.teams);
  return Array.isArray(members) ? { refusals: [], run: (context) => sendToRear(context, members) } : members;
}

/** When the Movement Step ends, the transports that it emptied go to the rear. */
export function dismissTransports(context: Context): void {
  const { battle } = context;
  const empty = emptyTransports(battle, battle.platoons.flatMap(teamsOnTable));
  sendToRear(
    context,
    empty.filter((member) => teamLedgerOf(battle, member).unloaded),
  );
}

/** Free, firm ground that keeps its distance from the enemy. */
function suitsReturn(survey: Survey, { platoon, team }: Member, spot: Base): boolean {
  const { battle } = survey;
  const arrived = { platoon, team: { ...team, ...spot } };
  const prevents = (enemy: Member): boolean =>
    within(enemy.team, spot, DISTANCE.keepAway) ||
    (within(enemy.team, spot, DISTANCE.recallUnseen) && survey.sight(enemy, arrived).visible);
  return canEnter(team, groundAt(battle, spot).going) && !enemiesOf(battle, platoon.side).some(prevents);
}

/** Beside the first of the guides that has such a place, and behind it if it can be. */
function placeToReturn(survey: Survey, room: Room, member: Member, guides: readonly Team[]): Base | undefined {
  const { team } = member;
  for (const guide of guides) {
    const reach = radiusOf(guide) + DISTANCE.recall + radiusOf(team);
    const suits = (spot: Base): boolean => within(spot, guide, DISTANCE.recall) && suitsReturn(survey, member, spot);
    const place = room.nearest(team, baseAt(team, guide, guide.facing), reach, guide.facing + 180, suits);
    if (place) return place;
  }
  return undefined;
}

export interface RecallRequest {
  teams: string[];
  beside: string | null;
}

export function planRecall(battle: Battle, platoon: Platoon, order: RecallRequest): Plan | Refusal {
  const members = namedAmong(membersOf(platoon).filter(isInRear), order.teams);
  if (!Array.isArray(members)) return members;
  const guides = basesOf(teamsOnTable(platoon)).filter(({ id }) => id === (order.beside ?? id));
  if (order.beside !== null && guides.length === 0) return impossible(null, "fow.refusal.noSuchTeam");
  const [survey, room] = [new Survey(battle), new Room(battle)];
  const arrivals = members.map((member) => {
    const place = placeToReturn(survey, room, member, guides);
    if (place) room.put(member.team, place);
    const data = { team: teamName(member), most: inches(DISTANCE.recall), least: inches(DISTANCE.recallUnseen) };
    const refusals = [
      teamLedgerOf(battle, member).halted && refuse("FW-Y25", "fow.refusal.justSentAway", data),
      !place && impossible("FW-Y25", "fow.refusal.noPlaceToReturn", data),
    ];
    return { member, place, refusals };
  });
  const able = arrivals.filter((arrival) => !verdictOn(arrival));
  const coming = order.teams.length === 0 && able.length > 0 ? able : arrivals;
  return {
    refusals: coming.flatMap(({ refusals }) => refusals),
    run({ log }) {
      for (const { member, place } of coming) {
        mark(member, { withdrawn: false });
        putAt(member.team, place ?? member.team);
        noteTeam(battle, member, { moved: true, halted: true, unloaded: false });
        log.outcome("FW-Y25", "fow.event.returns", { team: teamName(member) });
      }
    },
  };
}

// Defensive fire and one round of close combat.
import { at, sum } from "../../core/numbers";
import { named, phrase } from "../../core/text";
import type { Context } from "../context";
import { gap, within } from "../model/bases";
import { noteTeam, type Battle } from "../model/battle";
import type { Hit } from "../model/hits";
import { stateOf, type Member, type Platoon } from "../model/platoon";
import { isArmoured, isArmouredTank } from "../model/team";
import { DISTANCE, SCORE } from "../model/values";
import { isInPlay, isStranded, isWorking, platoonsOf } from "../platoons/condition";
import { allocate, inAllocationOrder, rankOf } from "../shooting/allocation";
import { takeHits, type PlacedHit } from "../shooting/hits";
import { NO_SAVE, saveAgainst } from "../shooting/saves";
import { rollToHit } from "../shooting/shoot";
import { teamFire, type FireOptions } from "../shooting/volleys";
import { skillScore } from "../skill-tests";
import { isGoneToGround, Survey } from "../table/sight";
import { canStrike } from "./charge";

export const DEFENSIVE_FIRE: FireOptions = {
  fire: "best",
  stabiliser: false,
  asIfMoving: false,
  priority: null,
  modifier: 0,
  overrule: { visible: null, concealment: null, bulletproof: null },
  defensive: true,
};

export function near(members: readonly Member[], others: readonly Member[], limit: number): Member[] {
  return members.filter(({ team }) => others.some((other) => within(team, other.team, limit)));
}

/** FW-X43: the tanks that infantry, having neither moved nor shot, is about to rush from out of concealing terrain. */
export function surprisedTanks(battle: Battle, chargers: readonly Member[], enemies: readonly Member[]): Member[] {
  if (!chargers.every((member) => member.team.kind === "infantry" && isGoneToGround(battle, member))) return [];
  const survey = new Survey(battle);
  return enemies.filter((enemy) => {
    const rushing = enemy.team.kind === "tank" ? near(chargers, [enemy], DISTANCE.charge) : [];
    return rushing.length > 0 && rushing.every((member) => survey.sight(enemy, member).screened);
  });
}

/** Allocates the hits of several platoons together, and remembers whose each is. */
function placed(hits: readonly (Hit & { by: Platoon })[]): PlacedHit[] {
  return allocate(hits).map((candidate, index) => ({ ...candidate, by: at(hits, index).by }));
}

/** FW-A3, A4, X43 and X44: true if the fire stops the assault. */
export function defensiveFire(
  context: Context,
  shooters: readonly Member[],
  attacker: Platoon,
  assaulting: Member[],
): boolean {
  const { battle } = context;
  const survey = new Survey(battle);
  const firing = shooters
    .map((member) => teamFire(survey, member, assaulting, DEFENSIVE_FIRE))
    .filter(({ volleys }) => volleys.length > 0);
  for (const { member } of firing) noteTeam(battle, member, { fired: true });
  const volleys = firing.flatMap(({ member, volleys: own }) =>
    own.map((volley) => ({ ...volley, by: member.platoon })),
  );
  const hits = rollToHit(context, inAllocationOrder(volleys), attacker, true);
  const platoons = platoonsOf(firing.map(({ member }) => member));
  for (const platoon of platoons)
    context.log.outcome("FW-A3", "fow.event.defensiveFireBy", {
      unit: named(platoon),
      hits: hits.filter(({ by }) => by === platoon).length,
      dice: sum(volleys.filter(({ by }) => by === platoon).map(({ dice }) => dice)),
    });
  if (platoons.length !== 1)
    context.log.outcome("FW-A3", "fow.event.defensiveFire", { teams: firing.length, hits: hits.length });
  takeHits(context, placed(hits), "FW-X43");
  if (!assaulting.some(isWorking)) return true;
  if (!assaulting.every(({ team }) => isArmouredTank(team))) return hits.length >= SCORE.hitsToPin;
  return assaulting.filter((member) => !isInPlay(member) || stateOf(member).bailedOut).length >= SCORE.tanksToStop;
}

/** FW-A7 and X45: where one team's blow may land. */
export function blowOf(battle: Battle, { team }: Member, exposed: readonly Member[]): Hit {
  const blade = { antiTank: team.tankAssault, firepower: null };
  const candidates = exposed
    .filter((enemy) => canStrike(team, enemy.team))
    .sort((a, b) => Number(a.team.command) - Number(b.team.command) || gap(team, a.team) - gap(team, b.team))
    .map((enemy) => ({
      team: enemy.team.id,
      rank: rankOf([isStranded(enemy), isArmoured(enemy.team)], enemy.team.armour?.top ?? 0),
      save: isArmoured(enemy.team)
        ? saveAgainst(battle, enemy, blade, { face: "top", longRange: false, bulletproof: false })
        : NO_SAVE,
    }));
  return { profile: `${team.tankAssault}`, candidates: candidates.sort((a, b) => a.rank - b.rank) };
}

/** FW-A5 to A7: one die for each team that fights. Gives the platoons that took a hit. */
export function fightRound(context: Context, assaulting: readonly Member[], enemies: readonly Member[]): Platoon[] {
  const { battle } = context;
  const reach = battle.turn.switches.assaultWithinTwo ? DISTANCE.fight : DISTANCE.contact;
  const fighters = assaulting.filter(
    (member) => isWorking(member) && near(enemies, [member], reach).some(({ team }) => canStrike(member.team, team)),
  );
  const exposed = near(enemies, fighters, DISTANCE.fight);
  const scoring = context.successes(fighters, ({ platoon }) => ({
    rule: "FW-A5",
    text: phrase("fow.test.fight", { unit: named(platoon) }),
    modifiers: [skillScore(context.battle, platoon)],
    purpose: "toHit",
    untallied: true,
  }));
  for (const platoon of platoonsOf(fighters)) {
    const own = (members: readonly Member[]): number => members.filter((member) => member.platoon === platoon).length;
    context.log.outcome("FW-A5", "fow.event.strikes", {
      unit: named(platoon),
      hits: own(scoring),
      dice: own(fighters),
    });
  }
  const blows = scoring.map((member) => ({ ...blowOf(battle, member, exposed), by: member.platoon }));
  const allocated = placed(inAllocationOrder(blows));
  takeHits(context, allocated, "FW-A7");

  return exposed.filter(({ team }) => allocated.some((hit) => hit.team === team.id)).map(({ platoon }) => platoon);
}

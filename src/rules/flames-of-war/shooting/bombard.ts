// FW-X70 to X73. The template lies square to the table's edges.
import { modifier, total, type Modifier } from "../../core/modifiers";
import { at, minBy } from "../../core/numbers";
import { verdictOn } from "../../core/orders";
import { impossible, isRefusal, refuse, type Refusal } from "../../core/refusal";
import { named, phrase } from "../../core/text";
import type { Context, Plan, Test } from "../context";
import { pin } from "../losses";
import { gap, inches, TOLERANCE, within, type Base } from "../model/bases";
import { findMember, isOpeningTurn, ledgerOf, noteTeam, openLedger, teamLedgerOf, type Battle } from "../model/battle";
import type { Save } from "../model/hits";
import { stateOf, type Member, type Platoon } from "../model/platoon";
import { isIndependent, type Weapon } from "../model/team";
import { DISTANCE, TEMPLATES, type Template } from "../model/values";
import { isCommander, leaderOf } from "../platoons/command";
import { enemiesOf, friendsOf, isOnTable, isPinned, isWorking, teamName, teamsOnTable } from "../platoons/condition";
import { rerollOf, skillScore } from "../skill-tests";
import { concealmentOf, Survey } from "../table/sight";
import { takeHits } from "./hits";
import { saveAgainst } from "./saves";
import { firingRefusals } from "./shoot";
import { concealmentModifiers, hitOn } from "./volleys";

export interface BombardRequest {
  aim: string | null;
  spotter: string | null;
  wide: boolean;
}

export const RANGING_ATTEMPTS = 3;

export interface Spotting {
  spotter: Member;
  modifiers: Modifier[];
}

export interface BombardmentPlan extends Plan {
  guns: Member[];
  /** Null when the bombardment is repeated. */
  spotting: Spotting | null;
  template: Template & Base;
  covered: Member[];
  saveOf(member: Member): Save;
}

function artilleryOf({ team }: Member): Weapon | undefined {
  return team.weapons.find(({ kind }) => kind === "artillery");
}

/** The battery's guns and command team, and any observer or Warrior of its side, if they have kept still and can see. */
function spottings(survey: Survey, battery: Platoon, target: Member): Spotting[] {
  const { battle } = survey;
  const qualifies = (member: Member): boolean =>
    member.team.warrior ||
    isIndependent(member.team) ||
    (member.platoon === battery && (!!artilleryOf(member) || leaderOf(battery)?.team === member.team));
  return friendsOf(battle, battery.side)
    .filter((member) => qualifies(member) && isWorking(member) && !teamLedgerOf(battle, member).moved)
    .flatMap((spotter) => {
      const sight = survey.sight(spotter, target);
      const modifiers = [
        hitOn(battle, target),
        ...concealmentModifiers(concealmentOf(battle, target, sight)),
        ...(isCommander(spotter) ? [modifier("FW-X71", "fow.modifier.commanderSpots", 1)] : []),
      ];
      return sight.visible ? [{ spotter, modifiers }] : [];
    });
}

function aimOf(survey: Survey, battery: Platoon, order: BombardRequest): [Base, Spotting | null] | Refusal {
  const { turn, platoons } = survey.battle;
  if (order.aim === null) {
    const last = turn.aimingPoints.find((point) => point.platoon === battery.id && point.turn === turn.number - 1);
    if (!last) return impossible("FW-X73", "fow.refusal.nothingToRepeat");
    return [{ x: last.x, y: last.y, facing: 0, width: 0, depth: 0 }, null];
  }
  const target = findMember(platoons, order.aim);
  if (!target || !isOnTable(target)) return impossible("FW-X70", "refusal.noSuchTarget");
  if (target.platoon.side === battery.side) return impossible("FW-X70", "fow.refusal.friendly");
  const able = spottings(survey, battery, target).filter(
    ({ spotter }) => (order.spotter ?? spotter.team.id) === spotter.team.id,
  );
  const spotting = minBy(able, ({ modifiers }) => total(modifiers));
  return spotting ? [target.team, spotting] : impossible("FW-X70", "fow.refusal.noSpotter");
}

/** FW-X71: the number of attempts that failed first, or null if all did. */
function rangeIn(context: Context, { spotter, modifiers }: Spotting): number | null {
  for (let failed = 0; failed < RANGING_ATTEMPTS; failed++) {
    const text = phrase("fow.test.rangeIn", { team: teamName(spotter), attempt: failed + 1 });
    if (context.test({ rule: "FW-X71", text, modifiers, purpose: "toHit", untallied: true })) return failed;
  }
  context.log.outcome("FW-X71", "fow.event.notRangedIn");
  return null;
}

/** FW-X73: the score to hit a team under the template, after so many failed attempts to range in. */
export function shellScore(battle: Battle, battery: Platoon, failed: number): Modifier[] {
  return [skillScore(battle, battery), ...(failed ? [modifier("FW-X73", "fow.modifier.lateRanging", failed)] : [])];
}

/** FW-X72 and X73: the teams that are hit. */
function rollUnderTemplate(context: Context, test: Test, covered: Member[], { reroll }: Template): Member[] {
  const hit = context.successes(covered, () => test);
  const again = (members: Member[]): Member[] => context.successes(members, () => rerollOf(test));
  if (reroll === "hits") return again(hit);
  return reroll ? [...hit, ...again(covered.filter((member) => !hit.includes(member)))] : hit;
}

export const isBattery = (platoon: Platoon): boolean => teamsOnTable(platoon).some((member) => artilleryOf(member));

export function planBombardment(battle: Battle, battery: Platoon, order: BombardRequest): BombardmentPlan | Refusal {
  const data = { unit: named(battery) };
  const pieces = teamsOnTable(battery).filter((member) => isWorking(member) && artilleryOf(member));
  const weapon = pieces[0] && artilleryOf(pieces[0]);
  if (!weapon) return impossible("FW-X70", "fow.refusal.noArtillery", data);
  const survey = new Survey(battle);
  const aim = aimOf(survey, battery, order);
  if (isRefusal(aim)) return aim;
  const [point, spotting] = aim;
  const guns = pieces.filter((member) => within(member.team, point, artilleryOf(member)?.range ?? 0));
  const row = TEMPLATES.findLast((entry) => guns.length >= entry.guns) ?? at(TEMPLATES, 0);
  const template = { ...((order.wide && row.wide) || row.usual), x: point.x, y: point.y, facing: 0 };
  const covered = battle.platoons.flatMap(teamsOnTable).filter(({ team }) => within(team, template, 0));
  const score = total(spotting?.modifiers ?? []);
  const moved = isOpeningTurn(battle) || pieces.some((member) => teamLedgerOf(battle, member).moved);
  const saveOf = (member: Member): Save => {
    const bulletproof = stateOf(member).dugIn || survey.isIndoors(member);
    return saveAgainst(battle, member, weapon, { face: "top", longRange: false, bulletproof });
  };
  return {
    saveOf,
    guns,
    spotting,
    template,
    covered,
    refusals: [
      ...firingRefusals(battle, battery),
      ledgerOf(battle, battery).digging && refuse("FW-X16", "fow.refusal.digging", data),
      moved && refuse("FW-X70", "fow.refusal.batteryMoved", data),
      pieces.some(isPinned) && refuse("FW-X34", "fow.refusal.pinned", data),
      guns.length === 0 &&
        impossible("FW-X70", "fow.refusal.outOfRange", { team: data.unit, most: inches(weapon.range) }),
      score > 6 && impossible("FW-X26", "fow.refusal.cannotHit", { team: data.unit, score }),
      friendsOf(battle, battery.side).some(({ team }) => gap(team, template) < DISTANCE.dangerClose - TOLERANCE) &&
        refuse("FW-X70", "fow.refusal.dangerClose", { least: inches(DISTANCE.dangerClose) }),
    ],
    run(context) {
      const { turn } = battle;
      Object.assign(openLedger(battle, battery), { shot: true, bombarded: true });
      for (const gun of guns) noteTeam(battle, gun, { fired: true, firedHalted: true });
      turn.aimingPoints = turn.aimingPoints.filter(({ platoon }) => platoon !== battery.id);
      const failed = spotting ? rangeIn(context, spotting) : 0;
      if (failed === null) return;
      turn.aimingPoints.push({ platoon: battery.id, x: point.x, y: point.y, turn: turn.number });
      const test: Test = {
        rule: "FW-X73",
        text: phrase("fow.test.bombardment"),
        modifiers: shellScore(battle, battery, failed),
        purpose: "toHit",
        untallied: true,
      };
      const hit = rollUnderTemplate(context, test, covered, template);
      if (covered.length === 0) context.log.outcome("FW-X73", "fow.event.nobodyCovered");
      else context.log.outcome("FW-X73", "fow.event.shelled", { hits: hit.length, teams: covered.length });
      const blows = hit.map((member) => ({ team: member.team.id, save: saveOf(member) }));
      takeHits(context, blows, "FW-X73");
      for (const { platoon } of hit) pin(context, platoon, "FW-X73");
      context.showLosses(battery);
    },
  };
}

/** Every bombardment that the battery could fire in its Shooting Step: a repeat, and one for each enemy team. */
export function bombardmentOptions(
  battle: Battle,
  battery: Platoon,
): { order: BombardRequest & { type: "bombard"; unit: string }; plan: BombardmentPlan }[] {
  return [null, ...enemiesOf(battle, battery.side).map(({ team }) => team.id)].flatMap((aim) => {
    const order = { type: "bombard" as const, unit: battery.id, aim, spotter: null, wide: false };
    const plan = planBombardment(battle, battery, order);
    return isRefusal(plan) || verdictOn(plan) ? [] : [{ order, plan }];
  });
}

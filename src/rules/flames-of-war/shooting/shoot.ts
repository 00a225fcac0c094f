// FW-X20: a platoon's shooting, from the targets to the saves.
import { minBy, oneTo } from "../../core/numbers";
import type { Objections } from "../../core/orders";
import { impossible, refuse, type Refusal } from "../../core/refusal";
import { named, phrase } from "../../core/text";
import type { Context, Plan } from "../context";
import { bearing, wholeDegrees } from "../geometry";
import { pin } from "../losses";
import { findMember, findPlatoon, inBattle, ledgerOf, noteTeam, openLedger, type Battle } from "../model/battle";
import type { Candidate, Hit } from "../model/hits";
import { mark, type Platoon } from "../model/platoon";
import type { Overrule, Shot } from "../model/requests";
import type { TeamKind } from "../model/team";
import { questionOf, type Question } from "../model/turn";
import { SCORE } from "../model/values";
import { isOnTable, teamsInPlay, teamsOnTable } from "../platoons/condition";
import { isInTurret } from "../platoons/turrets";
import { Survey } from "../table/sight";
import { allocate, inAllocationOrder, isFair } from "./allocation";
import { takeHits } from "./hits";
import { teamFire, type TeamFire, type Volley } from "./volleys";

export interface ShootRequest {
  target: string;
  shots: Shot[];
  priority: TeamKind | null;
  asIfMoving: boolean;
  modifier: number;
  overrule: Overrule;
}

export type AimedFire = TeamFire & { target: Platoon };

export interface ShootingPlan extends Plan {
  /** Every team in play, with its volleys or the reason why it has none. */
  teams: AimedFire[];
}

/** In the order that their hits are allocated. */
export function volleysAt(teams: readonly AimedFire[], target: Platoon): Volley[] {
  return inAllocationOrder(teams.filter((fire) => fire.target === target).flatMap((fire) => fire.volleys));
}

/** FW-S4: one die for each shot. */
export function rollToHit(context: Context, volleys: readonly Volley[], target: Platoon, untallied?: true): Hit[] {
  const shots = volleys.flatMap((volley) => oneTo(volley.dice).map(() => ({ volley })));
  const hits = context.successes(shots, ({ volley: { weapon, modifiers } }) => ({
    rule: "FW-S4",
    text: phrase("fow.test.toHit", { weapon: named({ ...weapon, id: weapon.catalogId }), target: named(target) }),
    modifiers,
    purpose: "toHit",
    untallied,
  }));
  return hits.map(({ volley: { profile, candidates } }) => ({ profile, candidates }));
}

/** Saves, then FW-X34: five hits in one step pin a platoon, saved or not. */
function applyHits(context: Context, allocated: readonly Candidate[], shooter: Platoon | undefined): void {
  const { battle } = context;
  const struck = allocated.flatMap(({ team }) => findMember(battle.platoons, team)?.platoon ?? []);
  takeHits(context, allocated, "FW-S12");
  for (const platoon of struck)
    if (++openLedger(battle, platoon).hits >= SCORE.hitsToPin) pin(context, platoon, "FW-X34");
  context.showLosses(shooter);
}

/** What keeps a platoon from both shooting and bombarding. */
export function firingRefusals(battle: Battle, platoon: Platoon): Objections {
  const { shot, doubled } = ledgerOf(battle, platoon);
  const data = { unit: named(platoon) };
  return [
    shot && refuse("FW-X20", "fow.refusal.alreadyShot", data),
    doubled && refuse("FW-X15", "fow.refusal.doubled", data),
  ];
}

/** FW-X29: a turret that fires turns to the nearest team that it can hit. */
function traverse({ member, views, volleys }: TeamFire): void {
  const { team } = member;
  const valid = volleys.filter(({ weapon }) => isInTurret(team, weapon)).flatMap(({ candidates }) => candidates);
  const aimed = views.filter((view) => valid.some((candidate) => candidate.team === view.member.team.id));
  const nearest = minBy(aimed, ({ range }) => range);
  if (nearest) mark(member, { turret: wholeDegrees(bearing(team, nearest.member.team) - team.facing) });
}

export function planShooting(battle: Battle, platoon: Platoon, order: ShootRequest): ShootingPlan | Refusal {
  if (order.shots.some(({ team }) => !findMember([platoon], team))) return impossible(null, "fow.refusal.noSuchTeam");
  const survey = new Survey(battle);
  const teams: AimedFire[] = [];
  for (const member of teamsInPlay(platoon)) {
    const shot = order.shots.find(({ team }) => team === member.team.id);
    const target = findPlatoon(battle, shot?.target ?? order.target);
    const enemies = target ? teamsOnTable(target) : [];
    if (!target || enemies.length === 0) return impossible("FW-S3", "refusal.noSuchTarget");
    if (target.side === platoon.side) return impossible("FW-S3", "fow.refusal.friendly");
    const options = { ...order, fire: shot?.fire ?? "best", stabiliser: !!shot?.stabiliser, defensive: false };
    teams.push({ ...teamFire(survey, member, enemies, options), target });
  }
  const firing = teams.filter(({ volleys }) => volleys.length > 0);
  const silence = teams.find(({ refusal }) => refusal)?.refusal ?? refuse("FW-S3", "fow.refusal.nobodyCan");
  return {
    teams,

    refusals: [...firingRefusals(battle, platoon), firing.length === 0 && { ...silence, final: true }],
    run(context) {
      openLedger(battle, platoon).shot = true;
      for (const fire of firing) {
        const { member, target, moving, facing } = fire;
        noteTeam(battle, member, { fired: true, firedHalted: !moving, target: target.id });
        member.team.facing = facing;
        traverse(fire);
      }
      const targets = [...new Set(firing.map(({ target }) => target))];
      const hits = targets.flatMap((target) => rollToHit(context, volleysAt(teams, target), target));
      const side = targets[0]?.side;
      const asks = inBattle(battle) && battle.turn.switches.defenderAllocates && targets.every((t) => t.side === side);
      if (!asks || hits.every(({ candidates }) => candidates.length === 1))
        return applyHits(context, allocate(hits), platoon);
      const platoons = targets.map(({ id }) => id);
      const { title } = context;
      battle.turn.question = questionOf({ kind: "allocate", side, title, platoons, enemies: [platoon.id], hits });
    },
  };
}

/** The question's hits, without the teams that have since left the table. An answer names a team for each. */
export function openHits(battle: Battle, question: Question): Hit[] {
  const present = ({ team }: Candidate): boolean => {
    const member = findMember(battle.platoons, team);
    return !!member && isOnTable(member);
  };
  return question.hits
    .map((hit) => ({ ...hit, candidates: hit.candidates.filter(present) }))
    .filter(({ candidates }) => candidates.length > 0);
}

export function planAllocation(battle: Battle, question: Question, order: { teams: string[] }): Plan | Refusal {
  const hits = openHits(battle, question);
  const chosen = hits.flatMap(
    ({ candidates }, index) => candidates.find(({ team }) => team === order.teams[index]) ?? [],
  );
  if (chosen.length !== hits.length || order.teams.length !== hits.length)
    return impossible("FW-X27", "fow.refusal.invalidAllocation");
  return {
    refusals: [!isFair(hits, chosen) && refuse("FW-X27", "fow.refusal.unfairAllocation")],
    run(context) {
      battle.turn.question = null;
      applyHits(context, chosen, findPlatoon(battle, question.enemies[0] ?? null));
    },
  };
}

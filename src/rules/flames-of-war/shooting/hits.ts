import type { RuleId } from "../../core/refusal";
import { named, phrase } from "../../core/text";
import { fixed, type Context } from "../context";
import { bailOut, destroy } from "../losses";
import { findMember } from "../model/battle";
import type { Candidate, Save } from "../model/hits";
import type { Member, Platoon } from "../model/platoon";
import { SCORE } from "../model/values";
import { harmOf, saveScore, type Harm } from "./saves";

/** A hit that is placed. Where several platoons strike at once, each hit says whose it is. */
export type PlacedHit = Pick<Candidate, "team" | "save"> & { by?: Platoon };

interface Blow {
  member: Member;
  save: Save;
  by?: Platoon;
}

function inflict(context: Context, harms: readonly (Blow & { harm: Harm })[], rule: RuleId): void {
  const fatal = harms.filter(({ harm }) => harm === "destroyed");
  const lost = fatal.filter((blow) => fatal.find(({ member }) => member.team === blow.member.team) === blow);
  const spared = harms.filter(({ member }) => !lost.some((blow) => blow.member.team === member.team));
  const striker = ({ by }: Blow): number => context.battle.platoons.findIndex((platoon) => platoon === by);
  // Warriors come last, so that none takes over a team that the same fire destroys.
  lost.sort((a, b) => Number(a.member.team.warrior) - Number(b.member.team.warrior) || striker(a) - striker(b));
  const results = [...lost, ...spared.filter(({ harm }) => harm === "bailedOut")];
  for (const [index, { member, harm, by }] of results.entries()) {
    if (harm === "destroyed") destroy(context, member, rule);
    else bailOut(context, member);
    if (by !== results[index + 1]?.by && by) context.showLosses(by);
  }
}

/** FW-S9 to S13: all saves, then all Firepower tests, then the results. Surplus hits on a dead team are wasted. */
export function takeHits(context: Context, allocated: readonly PlacedHit[], rule: RuleId): void {
  const hits = allocated.flatMap(({ team, save, by }): Blow[] => {
    const member = findMember(context.battle.platoons, team);
    return member ? [{ member, save, by }] : [];
  });
  const whose = ({ member }: Blow): { unit: ReturnType<typeof named> } => ({ unit: named(member.platoon) });
  const onTurret = context.successes(
    hits.filter(({ save }) => save.turret),
    (hit) => ({
      rule: "FW-X29",
      text: phrase("fow.test.turret", whose(hit)),
      modifiers: fixed(SCORE.turret),
      purpose: "location",
    }),
  );
  const blows = hits.map((hit) => (onTurret.includes(hit) ? { ...hit, save: hit.save.turret ?? hit.save } : hit));
  const dangerous = blows.filter(({ save }) => saveScore(save) > 1);
  if (dangerous.length < blows.length)
    context.log.detail("FW-S11", "fow.event.harmless", { hits: blows.length - dangerous.length });
  const faces = context.pools(
    dangerous.filter(({ save }) => save.modifiers.length > 0),
    (blow) => ({
      rule: blow.save.rule,
      modifiers: blow.save.modifiers,
      text: phrase("fow.test.save", whose(blow)),
      purpose: "save",
    }),
  );
  const dieOf = (blow: Blow): number => faces.get(blow) ?? 0;
  const failed = dangerous.filter((blow) => dieOf(blow) < saveScore(blow.save));
  const deflected = context.successes(
    failed.filter(({ save }) => save.schurzen),
    () => ({ rule: "FW-X91", text: phrase("fow.trait.schurzen"), modifiers: fixed(SCORE.schurzen), purpose: "save" }),
  );
  const unsaved = failed.filter((blow) => !deflected.includes(blow));
  const telling = context.successes(
    unsaved.filter(({ save }) => save.firepower !== null),
    (blow) => ({
      rule: "FW-S13",
      text: phrase("fow.test.firepower", whose(blow)),
      modifiers: fixed(blow.save.firepower ?? 1),
      purpose: "damage",
    }),
  );
  const harms = unsaved.map((blow) => ({
    ...blow,
    harm: harmOf(blow.save, dieOf(blow), blow.save.firepower === null || telling.includes(blow)),
  }));
  inflict(context, harms, rule);
}

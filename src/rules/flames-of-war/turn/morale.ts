// FW-M1 to M3 and X60 to X63.
import { modifier } from "../../core/modifiers";
import type { RuleId } from "../../core/refusal";
import { sideName, type SideId } from "../../core/sides";
import { named, phrase, type Phrase } from "../../core/text";
import type { Context } from "../context";
import { ledgerOf, type Battle } from "../model/battle";
import { mark, membersOf, stateOf, type Member, type Platoon } from "../model/platoon";
import { isCommander, warriorsOf } from "../platoons/command";
import { isDestroyed, isInPlay, isStranded, teamsInPlay } from "../platoons/condition";
import { motivationTest } from "../skill-tests";

function fightingTeams(platoon: Platoon): Member[] {
  return membersOf(platoon).filter(({ team }) => team.kind !== "transport");
}

/** FW-X3: the HQ is not a platoon, and neither are transports on their own. */
function countsAsPlatoon(platoon: Platoon): boolean {
  return platoon.role !== "headquarters" && fightingTeams(platoon).length > 0;
}

export function isBelowHalf(platoon: Platoon): boolean {
  const teams = fightingTeams(platoon);
  const destroyed = teams.filter((member) => stateOf(member).destroyed);
  return destroyed.length > teams.filter((member) => isInPlay(member) && !isStranded(member)).length;
}

export function companyStrength(battle: Battle, side: SideId): { destroyed: number; fighting: number } {
  const platoons = battle.platoons.filter((platoon) => platoon.side === side && countsAsPlatoon(platoon));
  const destroyed = platoons.filter(isDestroyed).length;
  return { destroyed, fighting: platoons.length - destroyed };
}

function moraleTest(context: Context, platoon: Platoon, rule: RuleId, text: Phrase, reroll?: boolean): boolean {
  const extra = context.battle.turn.switches.strictMorale ? [modifier("FW-M3", "fow.modifier.mustExceed", 1)] : [];
  return motivationTest(context, platoon, rule, text, { reroll, extra });
}

function testOrFlee(context: Context, platoon: Platoon, rule: RuleId, text: Phrase): void {
  if (moraleTest(context, platoon, rule, text)) return;
  for (const member of teamsInPlay(platoon)) mark(member, { withdrawn: true, carrier: null });
  Object.assign(platoon.state, { fled: true, pinned: false });
  context.log.outcome("FW-M1", "fow.event.flees", { unit: named(platoon) });
}

/** FW-X61: at the end of a step. */
export function checkPlatoonMorale(context: Context): void {
  const { battle } = context;
  for (const platoon of battle.platoons)
    if (ledgerOf(battle, platoon).hurt && countsAsPlatoon(platoon) && !isDestroyed(platoon) && isBelowHalf(platoon))
      testOrFlee(context, platoon, "FW-M2", phrase("fow.test.morale", { unit: named(platoon) }));
  for (const ledger of battle.turn.ledgers) Object.assign(ledger, { hurt: false, hits: 0 });
}

/** FW-X62. A platoon that never had more than one team has lost nothing. */
export function checkSoleSurvivor(context: Context, platoon: Platoon): void {
  const teams = fightingTeams(platoon);
  const [survivor, ...others] = teams.filter(isInPlay);
  if (countsAsPlatoon(platoon) && teams.length > 1 && survivor?.team.kind === "infantry" && others.length === 0)
    testOrFlee(context, platoon, "FW-X62", phrase("fow.test.soleSurvivor", { unit: named(platoon) }));
}

/** FW-X63: false if the company breaks. */
export function checkCompanyMorale(context: Context, side: SideId): boolean {
  const { battle } = context;
  const { destroyed, fighting } = companyStrength(battle, side);
  if (destroyed <= fighting) return true;
  const data = { side: sideName(battle.turn.sides, side) };
  const commander = warriorsOf(battle, side).find(isCommander);
  if (commander && moraleTest(context, commander.platoon, "FW-X63", phrase("fow.test.company", data), false))
    return true;
  context.log.outcome("FW-X63", commander ? "fow.event.companyBreaks" : "fow.event.noCommander", data);
  return false;
}

import { impossible, refuse } from "../../core/refusal";
import { named, phrase } from "../../core/text";
import type { Plan } from "../context";
import { ledgerOf, noteTeam, openLedger, teamLedgerOf, type Battle } from "../model/battle";
import { mark, stateOf, type Platoon } from "../model/platoon";
import { isVehicle } from "../model/team";
import { teamsOnTable } from "../platoons/condition";
import { skillTest } from "../skill-tests";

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

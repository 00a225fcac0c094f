import { phaseList } from "../../core/phases";
import { resolveRam } from "../attacks/ramming";
import type { Context } from "../context";
import { atPhaseStart } from "../model/battle";
import { PLAYED_PHASES, type PlayedPhase } from "../model/turn";

function resolveRams(context: Context): void {
  const view = atPhaseStart(context.battle);
  for (const unit of context.battle.units) resolveRam(context, view, unit);
}

/** BT-T1. */
export const PHASES = phaseList<PlayedPhase, Context>(PLAYED_PHASES, {
  movement: { name: "phase.movement", shortName: "phaseShort.movement", rule: "BT-T1" },
  weapon: { name: "phase.weapon", shortName: "phaseShort.weapon", rule: "BT-T1" },
  physical: { name: "phase.physical", shortName: "phaseShort.physical", rule: "BT-T1", onEnd: resolveRams },
});

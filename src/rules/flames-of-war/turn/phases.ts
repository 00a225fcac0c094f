import { phaseList } from "../../core/phases";
import type { Context } from "../context";
import { appointLeaders } from "../losses";
import { STEPS, type Step } from "../model/turn";
import { dismissTransports } from "../movement/rear";

function closeMovement(context: Context): void {
  dismissTransports(context);
  appointLeaders(context);
}

/** FW-X7. The rulebook calls them steps. */
export const PHASES = phaseList<Step, Context>(STEPS, {
  movement: { name: "fow.step.movement", shortName: "fow.stepShort.movement", rule: "FW-X7", onEnd: closeMovement },
  shooting: { name: "fow.step.shooting", shortName: "fow.stepShort.shooting", rule: "FW-S1" },
  assault: { name: "fow.step.assault", shortName: "fow.stepShort.assault", rule: "FW-A1" },
});

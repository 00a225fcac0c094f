import { registerBot } from "./bot-driver";
import { registerHousekeeping } from "./housekeeping";

/** The hooks by which the referee learns that it has work. */
export function registerReferee(): void {
  registerHousekeeping();
  registerBot();
}

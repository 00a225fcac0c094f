// Between battles. Linked actors keep their losses until one of these is applied.
import { equal } from "../core/plain";
import type { Refit } from "../core/refits";
import type { PlatoonData, TeamState } from "./model/platoon";

type State = PlatoonData["state"];

const withTeams = (state: State, change: Partial<TeamState>): State => ({
  ...state,
  teams: state.teams.map((team) => ({ ...team, ...change })),
});

/** Repair gets the survivors fit to fight again, and Replace brings back the lost. Nothing uses ammunition. */
const REFITTED: Record<Refit, (state: State) => State> = {
  repair: (state) => ({
    ...withTeams(state, { bailedOut: false, boggedDown: false, dugIn: false, turret: 0 }),
    pinned: false,
  }),
  rearm: (state) => state,
  replace: (state) => ({ ...withTeams(state, { destroyed: false, withdrawn: false }), fled: false, leader: null }),
};

/** A platoon's state after a refit, or null if that changes nothing. */
export function refitted({ state }: PlatoonData, refit: Refit): State | null {
  const next = REFITTED[refit](state);
  return equal(next, state) ? null : next;
}

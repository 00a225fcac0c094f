// Between battles. Linked actors keep their losses until one of these is applied.
import * as v from "valibot";
import { equal } from "../core/plain";
import { UNIT_SCHEMAS } from "./model/profiles";
import type { Unit, UnitSource } from "./model/unit";

type State = Unit["state"];

function rearmed({ system: { state }, items }: UnitSource): State {
  const isLoad = (id: string): boolean =>
    items.some(
      (item) => item._id === id && (item.type === "ammo" || (item.type === "weapon" && item.system.kind === "missile")),
    );
  return { ...state, spent: [], lost: state.lost.filter((id) => !isLoad(id)) };
}

/** Machines are made whole. The dead stay dead, the pilot stays hurt, and the bins stay as empty as they are. */
function repaired(source: UnitSource): State {
  const { elevation, carrier, seat, spent } = source.system.state;
  const fresh = { ...v.parse(UNIT_SCHEMAS[source.type], {}).state, elevation, carrier, seat, spent };
  switch (source.type) {
    case "point": {
      const { armor, state } = source.system;
      const damage = state.damage.map((taken) => (taken > armor ? taken : 0));
      return {
        ...fresh,
        destroyed: state.destroyed,
        damage: damage.some(Boolean) || equal(damage, state.damage) ? damage : [],
      } as State;
    }
    case "infantry":
      return { ...source.system.state, withdrawn: false };
    case "mech":
      return { ...fresh, pilotHits: source.system.state.pilotHits } as State;
    case "vehicle":
      return fresh;
  }
}

function replaced(source: UnitSource): State {
  const { state } = source.system;
  if (source.type === "point") {
    const damage = source.system.state.damage.map((taken) => (taken > source.system.armor ? 0 : taken));
    return { ...state, destroyed: false, damage } as State;
  }
  if (source.type === "infantry") return { ...state, destroyed: false, troopersLost: 0 } as State;
  return source.type === "mech" ? ({ ...state, pilotHits: 0, unconscious: false } as State) : state;
}

/** A unit's state after Repair, Rearm or Replace losses, or null if that changes nothing. */
export function refitted(source: UnitSource, refit: "repair" | "rearm" | "replace"): State | null {
  const state = { repair: repaired, rearm: rearmed, replace: replaced }[refit](source);
  return equal(state, source.system.state) ? null : state;
}

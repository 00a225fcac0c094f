import { at } from "../../core/numbers";
import { named } from "../../core/text";
import { placeName } from "../anatomy/gauges";
import { isLeg, isLocationDestroyed } from "../anatomy/mech";
import type { Context } from "../context";
import { openLedger } from "../model/battle";
import type { MechLocation } from "../model/gear";
import type { ArmorFace } from "../model/profiles";
import type { AttackSide } from "../model/requests";
import type { Mech } from "../model/unit";
import type { Impact } from "./groups";
import { killRidersAt } from "./interception";

type Rows = Record<Exclude<AttackSide, "rear">, readonly ArmorFace[]>;

/** BT-D1, from the lowest roll up. Rear attacks use the front row. */
export const HIT_TABLE: Rows = {
  front: ["CT", "RA", "RA", "RL", "RT", "CT", "LT", "LL", "LA", "LA", "HD"],
  left: ["LT", "LL", "LA", "LA", "LL", "LT", "CT", "RT", "RA", "RL", "HD"],
  right: ["RT", "RL", "RA", "RA", "RL", "RT", "CT", "LT", "LA", "LL", "HD"],
};

const LIMB_TABLES: Record<"punch" | "kick", Rows> = {
  punch: {
    front: ["LA", "LT", "CT", "RT", "RA", "HD"],
    left: ["LT", "LT", "CT", "LA", "LA", "HD"],
    right: ["RT", "RT", "CT", "RA", "RA", "HD"],
  },
  kick: { front: ["RL", "RL", "RL", "LL", "LL", "LL"], left: ["LL"], right: ["RL"] },
};

/** BT-X3. */
const SWARM_TABLE: Record<"biped" | "quad", readonly ArmorFace[]> = {
  biped: ["HD", "CTr", "RTr", "RT", "RA", "CT", "LA", "LT", "LTr", "CTr", "HD"],
  quad: ["HD", "RT", "CTr", "RTr", "RT", "CT", "LT", "LTr", "CTr", "LT", "HD"],
};

export interface Struck {
  location: MechLocation;
  rear: boolean;
  dice: number[];
}

export function rollLocation(context: Context, mech: Mech, { side, table, extraCritical }: Impact): Struck {
  const row =
    table === "swarm"
      ? SWARM_TABLE[mech.quad ? "quad" : "biped"]
      : (table ? LIMB_TABLES[table] : HIT_TABLE)[side === "rear" ? "front" : side];
  const count = Math.ceil((row.length - 1) / 5);
  const { dice, total } = count > 0 ? context.roll(count, "location") : { dice: [], total: 0 };
  const face = at(row, total - count);
  let location = face.slice(0, 2) as MechLocation;
  // BT-X2: a leg attack on a missing leg takes the other.
  if (table === "kick" && extraCritical && isLocationDestroyed(mech, location))
    location = location === "LL" ? "RL" : "LL";
  return { location, rear: table === "swarm" ? face.endsWith("r") : side === "rear", dice };
}

/** What follows once a location has no structure left. */
export function loseLocation(context: Context, mech: Mech, location: MechLocation): void {
  context.log.outcome("BT-D2", "event.locationDestroyed", { unit: named(mech), place: placeName(mech, location) });
  killRidersAt(context, mech, location);
  const takesLeg = isLeg(mech, location) || (mech.quad && (location === "LT" || location === "RT"));
  if (takesLeg) openLedger(context.battle, mech).triggers.push("legDestroyed");
}

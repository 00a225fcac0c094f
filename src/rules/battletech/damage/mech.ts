import { at } from "../../core/numbers";
import { named } from "../../core/text";
import type { Context } from "../context";
import { openLedger } from "../model/battle";
import type { MechLocation } from "../model/gear";
import type { AttackSide } from "../model/orders";
import type { ArmorFace } from "../model/profiles";
import type { Mech } from "../model/unit";
import { intercept, killRidersAt } from "../transport/interception";
import { isDestroyed } from "../units/condition";
import { equipmentWith } from "../units/gear";
import { armorLeft, faceOf, INWARD, isLeg, isLocationDestroyed, structureLeft } from "../units/mech";
import { placeName } from "./casualties";
import { explodeContents, rollCritical } from "./criticals";
import type { Impact } from "./groups";
import { hitPilot } from "./pilot";
import { noteWasted } from "./waste";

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

interface Struck {
  location: MechLocation;
  rear: boolean;
  dice: number[];
}

function rollLocation(context: Context, mech: Mech, { side, table, extraCritical }: Impact): Struck {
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

/** One group on a 'Mech. */
export function hitMech(context: Context, mech: Mech, amount: number, impact: Impact): void {
  const struck = rollLocation(context, mech, impact);
  const { location, dice } = struck;
  if (impact.cover && isLeg(mech, location)) return noteWasted(context, mech, [amount], "gauge.cover", dice);
  const left = impact.direct ? amount : intercept(context, mech, faceOf(location, struck.rear), amount);
  if (left === 0) return;
  const reached = damageLocation(context, mech, struck, left);
  if (location === "HD") hitPilot(context, mech, 1, "BT-D5");
  const throughArmor = !impact.table && dice.every((face) => face === 1);
  if ((throughArmor || impact.extraCritical) && !isDestroyed(mech) && !isLocationDestroyed(mech, reached)) {
    rollCritical(context, mech, reached);
  }
}

function noteDamage(context: Context, mech: Mech, amount: number): void {
  const ledger = openLedger(context.battle, mech);
  if (ledger.damage < 20 && ledger.damage + amount >= 20) ledger.triggers.push("heavyDamage");
  ledger.damage += amount;
}

function hasCase(mech: Mech, location: MechLocation): boolean {
  return mech.clan || equipmentWith(mech, "case").some((gear) => gear.location === location);
}

/** BT-D2, or BT-D5 for an explosion, which skips armor. Returns the last location that it reached. */
export function damageLocation(
  context: Context,
  mech: Mech,
  { location, rear, dice }: Struck,
  amount: number,
  explosion = false,
): MechLocation {
  const gone = isLocationDestroyed(mech, location);
  const face = faceOf(location, rear);
  const armor = gone || explosion ? 0 : Math.min(amount, armorLeft(mech, face));
  const structure = gone ? 0 : Math.min(amount - armor, structureLeft(mech, location));
  const excess = amount - armor - structure;
  const next = explosion && hasCase(mech, location) ? undefined : INWARD[location];
  context.willHurt(mech);
  mech.state.armorLost[face] += armor;
  mech.state.structureLost[location] += structure;
  noteDamage(context, mech, armor + structure);
  if (!gone || !next) {
    const [place, absorbed] = [placeName(mech, face), armor + structure];
    context.log.add({ type: "damage", unit: named(mech), place, absorbed, wasted: next ? 0 : excess, dice });
  }
  if (structure > 0 && isLocationDestroyed(mech, location)) {
    loseLocation(context, mech, location);
    explodeContents(context, mech, location);
  } else if (structure > 0) rollCritical(context, mech, location);
  if (excess === 0 || !next) return location;
  return damageLocation(context, mech, { location: next, rear, dice: gone ? dice : [] }, excess, explosion);
}

/** What follows once a location has no structure left. */
export function loseLocation(context: Context, mech: Mech, location: MechLocation): void {
  context.log.outcome("BT-D2", "event.locationDestroyed", { unit: named(mech), place: placeName(mech, location) });
  killRidersAt(context, mech, location);
  const takesLeg = isLeg(mech, location) || (mech.quad && (location === "LT" || location === "RT"));
  if (takesLeg) openLedger(context.battle, mech).triggers.push("legDestroyed");
}

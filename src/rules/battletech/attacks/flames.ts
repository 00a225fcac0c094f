// BT-F2 and F3: what burns.
import { oneTo } from "../../core/numbers";
import { named } from "../../core/text";
import type { Context } from "../context";
import { checkWreck } from "../damage/apply";
import { hitBuilding, infantryShare } from "../damage/buildings";
import { burnPoint, hitPlatoon } from "../damage/troops";
import { burnVehicle } from "../damage/vehicle";
import { byKind, isTroops } from "../kinds";
import { terrainAt } from "../map/terrain";
import { openLedger } from "../model/battle";
import type { Mech, Unit } from "../model/unit";
import { sideStruck } from "../sight/arcs";
import { isDestroyed } from "../units/condition";
import type { DeclaredShot } from "./declaration";
import { occupantsSeen } from "./shelter";
import { resistsFire } from "./volley";

export function heatUp(context: Context, mech: Mech, heat: number, dice: number[] = []): void {
  openLedger(context.battle, mech).outsideHeat += heat;
  context.log.outcome("BT-F3", "event.heated", { unit: named(mech), heat }, dice);
}

/** Infernos that have hit (BA-D6). */
export const burn = byKind<Unit, [context: Context, shot: DeclaredShot, missiles: number], unknown>({
  mech: (mech, context, _shot, missiles) => heatUp(context, mech, 2 * missiles),
  point: (point, context, _shot, missiles) => burnPoint(context, point, missiles),
  infantry: (platoon, context, _shot, missiles) => hitPlatoon(context, platoon, 3 * missiles, "fire"),
  vehicle(vehicle, context, shot, missiles) {
    for (let count = 0; count < missiles && !isDestroyed(vehicle); count++) {
      burnVehicle(context, vehicle, sideStruck(vehicle, shot.attacker.hex));
      checkWreck(context, vehicle);
    }
  },
});

/** Each missile finds each unit inside on a 5 or 6, and infantry feels only its share of those. */
export function burnBuilding(context: Context, shot: DeclaredShot, missiles: number): void {
  const { battle, log } = context;
  const { hex } = shot.target;
  const { building } = terrainAt(battle, hex);
  if (!building) return;
  for (const unit of occupantsSeen(battle, shot.attacker, hex).filter((occupant) => !resistsFire(occupant))) {
    const { dice } = context.roll(missiles, "damage");
    const found = dice.filter((face) => face >= 5).length;
    const felt = isTroops(unit) ? infantryShare(building, found) : found;
    log.detail("BT-F2", "event.infernosInside", { unit: named(unit), missiles: felt }, dice);
    if (felt > 0) burn(unit, context, shot, felt);
  }
  hitBuilding(
    context,
    hex,
    oneTo(missiles).map(() => 2),
    [],
  );
}

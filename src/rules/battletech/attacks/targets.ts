import { impossible, refuse, type Refusal } from "../../core/refusal";
import { named, phrase, type Named, type Phrase } from "../../core/text";
import { hexNumber, type Hex } from "../map/hex";
import { allHexes, terrainAt, type HexMap } from "../map/terrain";
import { inBattle, type Battle } from "../model/battle";
import type { Target, Unit } from "../model/unit";
import { buildingAround, isSameBuilding, isSheltered, isSubmerged } from "../sight/height";
import { isOnField } from "../units/condition";
import { isSwarming } from "../units/seats";

export function targetName({ hex, unit }: Target): Named | Phrase {
  return unit ? named(unit) : phrase("building.at", { hex: hexNumber(hex) });
}

/** BT-X5, under its switch: riders and swarmers on the same carrier may shoot each other. */
export function areGrappling(battle: Battle, a: Unit, b: Unit): boolean {
  const seats = [a.state.seat, b.state.seat];
  const together = a.state.carrier !== null && a.state.carrier === b.state.carrier;
  return (
    battle.turn.switches.ridersShootSwarmers && together && seats.includes("outside") && seats.includes("swarming")
  );
}

/** Why one unit cannot attack another by any means. `now` is the target with this phase's damage. */
export function targetRefusal(battle: Battle, attacker: Unit, target: Unit, now: Unit): Refusal | null {
  const data = { unit: named(target) };
  if (target.id === attacker.id) return impossible(null, "refusal.self");
  if (!isOnField(now)) return impossible(null, "refusal.outOfBattle", data);
  if (inBattle(battle) && target.side === attacker.side) return refuse(null, "refusal.friend", data);
  if (areGrappling(battle, attacker, target)) return null;
  if (attacker.state.carrier) {
    return isSwarming(attacker)
      ? refuse("BT-X3", "refusal.swarmersBusy")
      : refuse("BA-T8", "refusal.carried", { unit: named(attacker) });
  }
  if (target.state.carrier) return refuse(isSwarming(target) ? "BT-X3" : "BA-T8", "refusal.targetAboard", data);
  const indoors = buildingAround(battle, attacker) && isSameBuilding(battle, attacker.hex, target.hex);
  return isSheltered(battle, target) && !indoors ? refuse("BT-B3", "refusal.sheltered", data) : null;
}

/** BT-L2. */
export function waterRefusal(battle: Battle, attacker: Unit, target: Unit | null): Refusal | null {
  const across = isSubmerged(battle, attacker) !== (target !== null && isSubmerged(battle, target));
  return across ? refuse("BT-L2", "refusal.acrossSurface") : null;
}

const mappedBuildings = new WeakMap<HexMap, Hex[]>();

export function standingBuildings(battle: Battle): Hex[] {
  const { map } = battle;
  let hexes = mappedBuildings.get(map);
  if (!hexes) {
    const hasAny = map.palette.some(({ building }) => building);
    hexes = hasAny ? allHexes(map).filter((hex) => terrainAt({ map, buildingDamage: [] }, hex).building) : [];
    mappedBuildings.set(map, hexes);
  }
  return hexes.filter((hex) => terrainAt(battle, hex).building);
}

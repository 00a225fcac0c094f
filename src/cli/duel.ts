import { english } from "../catalog/english";
import { isRefusal } from "../rules/core/refusal";
import { declareShots, type DeclaredShot } from "../rules/battletech/attacks/declaration";
import { readyLoads } from "../rules/battletech/attacks/options";
import { weaponName } from "../rules/battletech/attacks/weapons";
import { clearMap } from "../rules/battletech/map/terrain";
import type { Battle } from "../rules/battletech/model/battle";
import type { Weapon } from "../rules/battletech/model/gear";
import type { Shot } from "../rules/battletech/model/requests";
import { noBattle } from "../rules/battletech/model/turn";
import { placeUnit, type Unit, type UnitSource } from "../rules/battletech/model/unit";
import { orderOf } from "../rules/battletech/orders";

export interface Duel {
  battle: Battle;
  attacker: Unit;
  target: Unit;
}

const STANDARD_SKILLS = { gunnery: 4 };

/** Two units standing still in the open and facing each other, with standard skills and the Summary preset. */
export function duelOf(attackerSource: UnitSource, targetSource: UnitSource, range: number): Duel {
  const attacker = {
    ...placeUnit(attackerSource, { id: "attacker", side: "friendly", hex: { column: 1, row: 1 }, facing: 3 }),
    ...STANDARD_SKILLS,
  };
  const target = placeUnit(targetSource, {
    id: "target",
    side: "hostile",
    hex: { column: 1, row: 1 + range },
    facing: 0,
  });
  const battle = { map: clearMap(1, 1 + range), buildingDamage: [], units: [attacker, target], turn: noBattle() };
  return { battle, attacker, target };
}

export function englishName(unit: Unit, weapon: Weapon): string {
  const name = weaponName(unit, weapon);
  return "key" in name ? english(name) : name.name;
}

/** A shot that needs more than 12 is in range all the same. It has no chance. */
const isFired = ({ refusals }: DeclaredShot): boolean =>
  refusals.every(({ reason }) => reason.key === "refusal.overTwelve");

/** One shot from each wanted weapon that can fire, with the first of its loads that reaches. */
export function fullVolley(
  { battle, attacker, target }: Duel,
  wanted: (weapon: Weapon) => boolean = () => true,
): DeclaredShot[] {
  const [template] = orderOf({ type: "fire", unit: attacker.id, shots: [{ weapon: "any", target: target.id }] })
    .shots as [Shot];
  const shots: Shot[] = [];
  let volley: DeclaredShot[] = [];
  for (const [weapon, ammo] of readyLoads(battle, attacker).filter(([weapon]) => wanted(weapon))) {
    const shot = { ...template, weapon: weapon.id, ammo: ammo?.id ?? null };
    const declared = declareShots(battle, attacker, { shots: [...shots, shot], twist: 0, spot: null });
    if (isRefusal(declared) || !declared.every(isFired)) continue;
    shots.push(shot);
    volley = declared;
  }
  return volley;
}

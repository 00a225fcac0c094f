import { type Modifier, modifier, total } from "../../core/modifiers";
import { type Steps, stepValue } from "../../core/numbers";
import type { RuleId } from "../../core/refusal";
import type { SideId } from "../../core/sides";
import type { TextKey } from "../../core/text";
import { type Battle, findUnit } from "../model/battle";
import type { Unit } from "../model/unit";
import type { Firing, GearFamily } from "./family";

/** BT-G30: what an armor-piercing round takes off its critical roll, by the cannon's size. */
const PIERCING: Steps = [
  [5, -3],
  [10, -2],
  [20, -1],
];

export const piercingOf = ({ weapon, ammo }: Firing): number | undefined =>
  ammo?.munition === "armorPiercing" ? stepValue(PIERCING, weapon.damage, -4) : undefined;

/** Whether a friend of the attacker has hit the target with TAG in this turn. */
export const isTaggedFor = (battle: Battle, side: SideId, target: Unit): boolean =>
  battle.turn.ledgers.some(({ unit, tagged }) => tagged.includes(target.id) && findUnit(battle, unit)?.side === side);

const valueOf = (terms: Modifier[], ...keys: TextKey[]): number =>
  total(terms.filter(({ label }) => keys.includes(label.key)));
const movementIn = (terms: Modifier[]): number =>
  valueOf(terms, "modifier.targetMoved", "modifier.targetJumped", "modifier.targetAirborne", "modifier.targetFlew");

const TERRAIN_RULES: readonly (RuleId | null)[] = ["BT-L1", "BT-L2", "BT-R6"];

const terrainIn = (terms: Modifier[]): number =>
  total(terms.filter(({ rule }) => TERRAIN_RULES.includes(rule))) + valueOf(terms, "modifier.targetWoods");

/** BT-G30: loads that change the target number. They come after all other terms, some of which they cancel. */
export const AMMUNITION: GearFamily = {
  of: ["precision", "armorPiercing", "semiGuided"],

  toHit(battle, { attacker, ammo, target, indirect }, terms) {
    const add = (value: number): unknown => ammo && terms.push(modifier("BT-G30", `munition.${ammo.munition}`, value));
    if (ammo?.munition === "armorPiercing") add(1);
    if (ammo?.munition === "precision") add(-Math.min(2, movementIn(terms)));
    if (ammo?.munition === "semiGuided" && target.unit && isTaggedFor(battle, attacker.side, target.unit))
      add(-movementIn(terms) - total(terms.filter(({ rule }) => rule === "BT-H3")) - (indirect ? terrainIn(terms) : 0));
  },
};

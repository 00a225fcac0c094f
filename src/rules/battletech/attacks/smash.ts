// BT-B5: punching and kicking a building.
import { impossible, isRefusal, refuse, type Refusal } from "../../core/refusal";
import { phrase } from "../../core/text";
import type { Plan } from "../context";
import { hitBuilding } from "../damage/buildings";
import { DIRECTIONS, distance, neighbor, type Hex } from "../map/hex";
import { terrainAt } from "../map/terrain";
import { atPhaseStart, finishGo, sameUnit, type Battle } from "../model/battle";
import type { Unit } from "../model/unit";
import { altitudeOf } from "../sight/height";
import { armsToward, blowName, legToward, type Blow } from "./limbs";
import { busyRefusal, standsRefusal } from "./physical";
import { occupantsReached } from "./shelter";
import { targetName } from "./targets";

export interface SmashRequest {
  kind: Blow;
  hex: Hex;
  arms: ("LA" | "RA")[];
}

export interface Smash extends Plan, SmashRequest {
  /** One for each limb. None can miss. */
  groups: number[];
}

export function planSmash(battle: Battle, unit: Unit, { kind, hex, arms }: SmashRequest): Smash | Refusal {
  const mech = sameUnit(atPhaseStart(battle), unit);
  const { level, building } = terrainAt(battle, hex);
  if (!building) return impossible(null, "refusal.noSuchTarget");
  if (mech.type !== "mech" || (mech.quad && kind === "punch")) return impossible(null, "refusal.noSuchAttack");
  const limbs =
    kind === "punch" ? armsToward({ battle, arms: [...new Set(arms)] }, mech, hex) : [legToward(battle, mech, hex)];
  const floor = altitudeOf(battle, mech) + (kind === "punch" ? 1 : 0) - level;
  const groups = limbs.map(({ damage }) => damage);
  return {
    kind,
    hex,
    arms,
    groups,
    refusals: [
      standsRefusal(mech),
      busyRefusal(battle, mech),
      distance(mech.hex, hex) > 1 && refuse("BT-P1", "refusal.notAdjacent"),
      (floor < 0 || floor >= building.height) && refuse("BT-P2", "refusal.wrongLevel"),
      ...limbs.map(({ refusal }) => refusal),
    ],
    run(context) {
      context.attacker = unit;
      const target = targetName({ hex, unit: null });
      for (const limb of limbs)
        context.automaticHit("BT-B5", phrase("test.strike", { kind: blowName(mech, kind, limb), target }));
      hitBuilding(context, hex, groups, occupantsReached(battle, mech, hex));
      finishGo(battle, unit);
    },
  };
}

/** The punches and kicks that a unit may make now on the buildings around it. */
export function smashOptions(battle: Battle, unit: Unit): Smash[] {
  if (unit.type !== "mech") return [];
  const near = [unit.hex, ...DIRECTIONS.map((direction) => neighbor(unit.hex, direction))];
  return near
    .filter((hex) => terrainAt(battle, hex).building)
    .flatMap((hex) => (["punch", "kick"] as const).map((kind) => planSmash(battle, unit, { kind, hex, arms: [] })))
    .filter((smash): smash is Smash => !isRefusal(smash) && !smash.refusals.some(Boolean));
}

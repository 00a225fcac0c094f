// The attack that a player is putting together, apart from the window that shows it.
import { total } from "../../../rules/core/modifiers";
import { minBy } from "../../../rules/core/numbers";
import { isRefusal } from "../../../rules/core/refusal";
import { declareShots, type DeclaredShot } from "../../../rules/battletech/attacks/declaration";
import { aimsAt, openTargets, readyLoads } from "../../../rules/battletech/attacks/options";
import { weaponsOf } from "../../../rules/battletech/attacks/weapons";
import { distance } from "../../../rules/battletech/map/hex";
import { atPhaseStart, inBattle, sameUnit, type Battle } from "../../../rules/battletech/model/battle";
import type { Shot } from "../../../rules/battletech/model/requests";
import type { Target, Unit } from "../../../rules/battletech/model/unit";
import { twistsOf } from "../../../rules/battletech/sight/arcs";
import { isSheltered } from "../../../rules/battletech/sight/height";
import { isOnField } from "../../../rules/battletech/units/condition";
import { loadsOf } from "../../../rules/battletech/units/gear";

export const keyOf = ({ unit, hex }: Target): string => unit?.id ?? `${hex.column}/${hex.row}`;

export function targetOfKey(key: string): Shot["target"] {
  const [column, row] = key.split("/").map(Number);
  return column !== undefined && row !== undefined ? { column, row } : key;
}

/** The enemies, nearest first (outside a battle, everyone), then the buildings that can be hit. */
export function targetsOf(battle: Battle, unit: Unit): Target[] {
  const isFair = (other: Unit): boolean =>
    other.id !== unit.id && isOnField(other) && (other.side !== unit.side || !inBattle(battle));
  const units = battle.units.filter(isFair).map((other) => ({ unit: other, hex: other.hex }));
  const buildings = [...openTargets(battle, atPhaseStart(battle), unit)].filter((target) => !target.unit);
  const byRange = (a: Target, b: Target): number => distance(unit.hex, a.hex) - distance(unit.hex, b.hex);
  return [...units.sort(byRange), ...buildings.sort(byRange)];
}

/** The target asked for; but for troops inside a building, that building; and with none, the easiest to hit. */
export function firstTarget(battle: Battle, unit: Unit, wanted?: string): Target | undefined {
  const view = atPhaseStart(battle);
  const [all, open] = [targetsOf(battle, unit), [...openTargets(battle, view, unit)]];
  const shelterOf = (target: Target): Target | undefined =>
    target.unit && isSheltered(view, target.unit)
      ? open.find((other) => !other.unit && distance(other.hex, target.hex) === 0)
      : undefined;
  const asked = all.find((target) => keyOf(target) === wanted);
  if (asked) return open.find((target) => keyOf(target) === wanted) ?? shelterOf(asked) ?? asked;
  const attacker = sameUnit(view, unit);
  const loads = readyLoads(view, attacker);
  const ease = (target: Target): number =>
    Math.min(
      ...twistsOf(attacker).flatMap((twist) =>
        aimsAt(view, attacker, loads, target, twist).map(({ modifiers }) => total(modifiers)),
      ),
    ) +
    distance(unit.hex, target.hex) / 100;
  return (
    minBy(
      open.filter((target) => target.unit),
      ease,
    ) ??
    all.map(shelterOf).find(Boolean) ??
    all[0]
  );
}

export interface Row extends Shot {
  ticked: boolean;
}

export class AttackDraft {
  rows: Row[] = [];
  twist = 0;
  spot: string | null = null;
  target = "";

  get shots(): Shot[] {
    return this.rows
      .filter(({ ticked }) => ticked)
      .map(({ weapon, target, ammo, rate, asHeat, modifier }) => ({ weapon, target, ammo, rate, asHeat, modifier }));
  }

  declare(battle: Battle, unit: Unit, shots = this.shots): DeclaredShot[] {
    const declared = declareShots(battle, unit, { shots, twist: this.twist, spot: this.spot });
    return isRefusal(declared) ? [] : declared;
  }

  /** A row as it is, if ticked, or as it would be if it were. */
  preview(battle: Battle, unit: Unit, row: Row): DeclaredShot | undefined {
    return this.declare(battle, unit, row.ticked ? this.shots : [...this.shots, row]).find(
      ({ weapon }) => weapon.id === row.weapon,
    );
  }

  /** Ticks every weapon that may fire, one-shots aside, each with the first load that reaches. */
  tickLegal(battle: Battle, unit: Unit): number {
    const attacker = sameUnit(atPhaseStart(battle), unit);
    for (const row of this.rows) row.ticked = false;
    for (const weapon of weaponsOf(attacker)) {
      const row = this.rows.find((each) => each.weapon === weapon.id);
      const isLegal = (ammo: string | null): boolean =>
        row !== undefined && this.preview(battle, unit, { ...row, ammo })?.refusals.length === 0;
      const ammo = [null, ...loadsOf(attacker, weapon).map(({ id }) => id)].find(isLegal);
      if (row && ammo !== undefined) Object.assign(row, { ammo, ticked: !weapon.oneShot });
    }
    return this.shots.length;
  }

  /** Lays every weapon on one target, with the twist that brings the most of them to bear. */
  aimAll(battle: Battle, unit: Unit, key: string): void {
    const target = targetOfKey(key);
    this.target = key;
    this.rows = weaponsOf(unit).map(({ id }) => ({
      weapon: id,
      target,
      ammo: null,
      rate: 1,
      asHeat: false,
      modifier: 0,
      ticked: false,
    }));
    const bearing = (twist: number): number => {
      this.twist = twist;
      return -this.tickLegal(battle, unit);
    };
    this.twist = minBy(twistsOf(sameUnit(atPhaseStart(battle), unit)), bearing) ?? 0;
    this.tickLegal(battle, unit);
  }
}

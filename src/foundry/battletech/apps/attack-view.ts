import { total } from "../../../rules/core/modifiers";
import { oneTo, stepValue, sum } from "../../../rules/core/numbers";
import { named } from "../../../rules/core/text";
import { placeName } from "../../../rules/battletech/anatomy/gauges";
import type { DeclaredShot } from "../../../rules/battletech/attacks/declaration";
import { HEAT_TO_HIT } from "../../../rules/battletech/attacks/modifiers";
import { targetName } from "../../../rules/battletech/attacks/targets";
import { maxRate, weaponName, weaponsOf } from "../../../rules/battletech/attacks/weapons";
import { distance } from "../../../rules/battletech/map/hex";
import { HEAT_MP_LOSS } from "../../../rules/battletech/mobility/speed";
import type { Battle } from "../../../rules/battletech/model/battle";
import type { Mech, Target, Unit } from "../../../rules/battletech/model/unit";
import { shotChance } from "../../../rules/battletech/odds";
import { AMMO_EXPLOSION, heatForecast, SHUTDOWN } from "../../../rules/battletech/turn/heat";
import { tracksHeat } from "../../../rules/battletech/units/condition";
import { has, loadsOf } from "../../../rules/battletech/units/gear";
import { needs } from "../../apps/odds-chart";
import { percent, refusalView, say, t } from "../../base/text";
import { modifierViews } from "../../chat/card-view";
import { keyOf, type AttackDraft, type Row } from "./attack-draft";
import { ammoLeft } from "./gear-view";

/** With `from`, each is shown with its range. */
export function targetOptions(targets: Target[], selected: string, from?: Unit): object[] {
  return targets.map((target) => ({
    value: keyOf(target),
    label: from
      ? t("attack.targetAt", { target: targetName(target), range: distance(from.hex, target.hex) })
      : say(targetName(target)),
    selected: keyOf(target) === selected,
  }));
}

export function rowView(
  battle: Battle,
  unit: Unit,
  draft: AttackDraft,
  targets: Target[],
  row: Row,
  index: number,
): object[] {
  const weapon = weaponsOf(unit).find(({ id }) => id === row.weapon);
  const shot = draft.preview(battle, unit, row);
  if (!weapon || !shot) return [];
  const [refusal] = shot.refusals;
  const loads = loadsOf(unit, weapon);
  const view = {
    index,
    name: say(weaponName(unit, weapon)),
    facts: [unit.type !== "infantry" && say(placeName(unit, weapon.location)), ammoLeft(unit, weapon)]
      .filter(Boolean)
      .join(" · "),
    ticked: row.ticked,
    // A GM may tick what the rules refuse, and is then asked whether to override.
    disabled: refusal && !row.ticked && (!game.user.isGM || shot.refusals.some(({ final }) => final)),
    refusal: refusal && refusalView(refusal),
    number: shot.automatic ? t("attack.automatic") : needs(total(shot.modifiers)),
    chance: percent(shotChance(shot)),
    modifiers: modifierViews(shot.modifiers),
    byHand: row.modifier,
    targets: targetOptions(targets, keyOf(shot.target)),
    loads:
      loads.length > 1 &&
      loads.map((ammo) => ({ value: ammo.id, label: say(named(ammo)), selected: ammo.id === shot.ammo?.id })),
    rates:
      maxRate(weapon) > 1 &&
      oneTo(maxRate(weapon)).map((rate) => ({ value: rate, label: `×${rate}`, selected: rate === row.rate })),
    heat: !refusal && has(weapon, "flamer") && tracksHeat(shot.target.unit) && { ticked: row.asHeat },
  };
  return [view];
}

/** BT-D6: what this much heat does. */
export function heatEffects(heat: number): string[] {
  const effects = [
    ["heat.mp", HEAT_MP_LOSS],
    ["heat.toHit", HEAT_TO_HIT],
    [stepValue(SHUTDOWN, heat) > 12 ? "heat.shutdownCertain" : "heat.shutdown", SHUTDOWN],
    ["heat.ammo", AMMO_EXPLOSION],
  ] as const;
  return effects.flatMap(([key, scale]) =>
    stepValue(scale, heat) > 0 ? t(key, { value: stepValue(scale, heat) }) : [],
  );
}

export function heatView(battle: Battle, mech: Mech, shots: DeclaredShot[]): object {
  const heat = heatForecast(battle, mech, sum(shots.map(({ weapon, rate }) => weapon.heat * rate)));
  return { text: t("attack.heat", { heat }), effects: heatEffects(heat).join(", ") };
}

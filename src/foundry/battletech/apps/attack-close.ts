// The attacks that the dialog offers at close quarters, each made with one click.
import { total } from "../../../rules/core/modifiers";
import { sum } from "../../../rules/core/numbers";
import { chanceOf2d6 } from "../../../rules/core/probability";
import { isRefusal } from "../../../rules/core/refusal";
import { named, phrase } from "../../../rules/core/text";
import { placeName } from "../../../rules/battletech/anatomy/gauges";
import { strikeOptions, type StrikeOption } from "../../../rules/battletech/attacks/options";
import { smashOptions, type Smash } from "../../../rules/battletech/attacks/smash";
import { examineStrike } from "../../../rules/battletech/attacks/strike";
import { targetName } from "../../../rules/battletech/attacks/targets";
import { atPhaseStart, inBattle, type Battle } from "../../../rules/battletech/model/battle";
import { isAttackPhase } from "../../../rules/battletech/model/turn";
import type { Unit } from "../../../rules/battletech/model/unit";
import type { OrderInput, OrderOf } from "../../../rules/battletech/orders";
import { needs } from "../../apps/odds-chart";
import { percent, refusalView, say, t } from "../../base/text";
import { modifierViews } from "../../chat/card-view";
import { buildingView } from "./attack-buildings";
import { strikeForecast } from "./attack-odds";

type Arms = OrderOf<"strike">["arms"];

interface CloseAttack {
  id: string;
  order: OrderInput;
  isRefused: boolean;
  /** Put off until it is shown, as it works out the odds. */
  view: () => object;
}

function strikeView(battle: Battle, unit: Unit, option: StrikeOption, arms: Arms): object {
  const { kind, target, rolls, refusals } = option;
  const refusal = refusals.find(Boolean);
  const place = arms.map((arm) => say(placeName(unit, arm))).join();
  const blow = phrase(`strike.${kind}`);
  return {
    name: t("test.strike", {
      kind: place ? phrase("strike.withLimb", { kind: blow, place }) : blow,
      target: named(target),
    }),
    refusal: refusal && refusalView(refusal),
    disabled: refusal && (!game.user.isGM || refusal.final),
    number: rolls.map((roll) => needs(total(roll))).join(" / "),
    chance: rolls.map((roll) => percent(chanceOf2d6(total(roll)))).join(" / "),
    modifiers: modifierViews(rolls[0] ?? []),
    warning: kind === "brushOff" && { text: t("attack.brushOffWarning"), rule: "BT-X4" },
    forecast: refusal ? "" : strikeForecast(battle, unit, option),
  };
}

/** Brushing off swarmers is offered for each arm too, because an arm that misses them hits the 'Mech. */
function strikesOn(battle: Battle, unit: Unit, { kind, target }: StrikeOption, modifier: number): CloseAttack[] {
  const choices: Arms[] = kind === "brushOff" ? [[], ["LA"], ["RA"]] : [[]];
  return choices.flatMap((arms): CloseAttack | [] => {
    const request = { kind, target: target.id, arms, modifier };
    const strike = examineStrike(battle, unit, request);
    if (isRefusal(strike)) return [];
    return {
      id: [kind, target.id, ...arms].join(":"),
      order: { type: "strike", unit: unit.id, ...request },
      isRefused: strike.refusals.some(Boolean),
      view: () => strikeView(battle, unit, { ...strike, kind, target }, arms),
    };
  });
}

function smashOn(battle: Battle, unit: Unit, { kind, hex, groups }: Smash): CloseAttack {
  return {
    id: `${kind}:${hex.column}/${hex.row}`,
    order: { type: "smash", unit: unit.id, kind, hex },
    isRefused: false,
    view: () => ({
      name: t("test.strike", { kind: phrase(`strike.${kind}`), target: targetName({ hex, unit: null }) }),
      number: t("attack.automatic"),
      forecast: t("odds.expected", { damage: sum(groups) }),
      buildings: buildingView(battle, unit, hex),
    }),
  };
}

/** Those that are refused come last. */
export function closeAttacks(battle: Battle, unit: Unit, modifier: number): CloseAttack[] {
  const phase = isAttackPhase(battle.turn.phase) ? battle.turn.phase : null;
  const strikes = strikeOptions(battle, atPhaseStart(battle), unit, phase)
    .filter(({ target }) => target.side !== unit.side || !inBattle(battle))
    .flatMap((option) => strikesOn(battle, unit, option, modifier));
  const smashes = phase === "weapon" ? [] : smashOptions(battle, unit).map((smash) => smashOn(battle, unit, smash));
  return [...strikes, ...smashes].sort((a, b) => Number(a.isRefused) - Number(b.isRefused));
}

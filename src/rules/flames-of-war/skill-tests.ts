// FW-X1: Skill and Motivation tests.
import { modifier, type Modifier } from "../core/modifiers";
import type { RuleId } from "../core/refusal";
import { phrase, type Phrase } from "../core/text";
import type { Context, Test } from "./context";
import type { Platoon } from "./model/platoon";
import { MOTIVATION, SKILL } from "./model/values";
import { isLedByCommander } from "./platoons/command";

export function skillScore({ skill }: Platoon): Modifier {
  return modifier("FW-X1", `fow.skill.${skill}`, SKILL[skill].test);
}

export function motivationScore({ motivation }: Platoon): Modifier {
  return modifier("FW-X1", `fow.motivation.${motivation}`, MOTIVATION[motivation]);
}

export function rerollOf(test: Test): Test {
  return { ...test, text: phrase("fow.test.reroll", { test: test.text }) };
}

export function skillTest(context: Context, platoon: Platoon, rule: RuleId, text: Phrase): boolean {
  return context.test({ rule, text, modifiers: [skillScore(platoon)], purpose: "skill" });
}

/** A failed test is re-rolled once, if the company commander has joined the platoon or `reroll` says so. */
export function motivationTest(
  context: Context,
  platoon: Platoon,
  rule: RuleId,
  text: Phrase,
  { reroll, extra = [] }: { reroll?: boolean; extra?: Modifier[] } = {},
): boolean {
  const test: Test = { rule, text, modifiers: [motivationScore(platoon), ...extra], purpose: "morale" };
  return context.test(test) || ((reroll ?? isLedByCommander(context.battle, platoon)) && context.test(rerollOf(test)));
}

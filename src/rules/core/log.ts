import type { BattleEvent } from "./events";
import type { RuleId } from "./refusal";
import { phrase, type PhraseData, type TextKey } from "./text";

/** Collects the events of one order. */
export class Log {
  readonly events: BattleEvent[] = [];

  card(key: TextKey, data?: PhraseData): void {
    this.events.push({ type: "card", title: phrase(key, data) });
  }

  outcome(rule: RuleId | null, key: TextKey, data?: PhraseData, dice: number[] = []): void {
    this.events.push({ type: "outcome", text: phrase(key, data), rule, dice });
  }

  detail(rule: RuleId | null, key: TextKey, data?: PhraseData, dice: number[] = []): void {
    this.events.push({ type: "detail", text: phrase(key, data), rule, dice });
  }

  add(event: BattleEvent): void {
    this.events.push(event);
  }
}

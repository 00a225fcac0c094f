import { at } from "./numbers";
import type { RuleId } from "./refusal";
import type { TextKey } from "./text";

/** A part of the turn in which play rests and orders are given. */
export interface Phase<Id extends string = string, Context = never> {
  id: Id;
  name: TextKey;
  shortName: TextKey;
  /** Cited when one of its orders is given in another phase. */
  rule: RuleId;
  /** What happens once everybody has acted in it. */
  onEnd?(context: Context): void;
}

/** The phases in the order of their ids, which the stored turn's schema also uses. */
export function phaseList<Id extends string, Context>(
  ids: readonly Id[],
  phases: Record<Id, Omit<Phase<Id, Context>, "id">>,
): Phase<Id, Context>[] {
  return ids.map((id) => ({ id, ...phases[id] }));
}

export function phaseNamed<P extends { id: string }>(phases: readonly P[], id: string): P {
  return at(
    phases,
    phases.findIndex((phase) => phase.id === id),
  );
}

/** Undefined after the last of the turn. */
export const phaseAfter = <P>(phases: readonly P[], phase: P): P | undefined => phases[phases.indexOf(phase) + 1];

export const isFought = ({ turn }: { turn: { phase: string } }): boolean =>
  turn.phase !== "setup" && turn.phase !== "over";

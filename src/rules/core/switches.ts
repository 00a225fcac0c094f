import type { RuleId } from "./refusal";
import { each, flag, group, type Field } from "./schema";

/** A choice between two readings of a rule. It becomes a world setting of the same name, off at first. */
export interface Switch {
  rule: RuleId;
  /** The Rulebook preset turns it on, and the Summary preset off. Neither touches the other switches. */
  rulebook: boolean;
}

export type SwitchList = Record<string, Switch>;

export function schemaOfSwitches<Name extends string>(
  switches: Record<Name, Switch>,
): Field<Record<Name, boolean>, Partial<Record<Name, boolean>>> {
  return group(each(Object.keys(switches) as Name[], () => flag())) as never;
}

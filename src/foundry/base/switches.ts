// The world's rule switches. Each game declares its own, and they become settings of the same names.
import { each } from "../../rules/core/schema";
import type { Switch } from "../../rules/core/switches";
import { shown } from "./settings";
import { SYSTEM_ID } from "./system";
import { allWargames } from "./wargame";

type SwitchName = CombinedArms.SwitchName;

export const PRESETS = ["summary", "rulebook"] as const;
export type Preset = (typeof PRESETS)[number];

function switchNames(isWanted: (declared: Switch) => boolean = () => true): SwitchName[] {
  const declared = allWargames().flatMap(({ rules }) => Object.entries(rules.switches));
  return declared.filter(([, entry]) => isWanted(entry)).map(([name]) => name as SwitchName);
}

const presetSwitches = (): SwitchName[] => switchNames(({ rulebook }) => rulebook);

export function registerSwitches(): void {
  for (const name of switchNames()) {
    game.settings.register(SYSTEM_ID, name, { ...shown(name), scope: "world", type: Boolean, default: false });
  }
}

/** The switches of both games. Each game's schema keeps its own. */
export function switches(): Record<SwitchName, boolean> {
  return each(switchNames(), (name) => game.settings.get(SYSTEM_ID, name));
}

/** Null if the switches are mixed. */
export function currentPreset(): Preset | null {
  const values = presetSwitches().map((name) => game.settings.get(SYSTEM_ID, name));
  if (values.every(Boolean)) return "rulebook";
  return values.some(Boolean) ? null : "summary";
}

export async function applyPreset(preset: Preset): Promise<void> {
  for (const name of presetSwitches()) await game.settings.set(SYSTEM_ID, name, preset === "rulebook");
}

import { each } from "../rules/core/schema";
import { SYSTEM_ID } from "./system";

/** The Rulebook preset turns these on, and the Summary preset turns them off. */
const PRESET_SWITCHES = [
  "infantryIgnoresSuitBonus",
  "splitVolleys",
  "ridersShootSwarmers",
  "tonPerTrooper",
  "bailedOut",
  "assaultWithinTwo",
] as const;
const SWITCHES = [...PRESET_SWITCHES, "ridersHitOnFour", "strictMorale", "defenderAllocates"] as const;
export type SwitchName = (typeof SWITCHES)[number];

export const PRESETS = ["summary", "rulebook"] as const;
export type Preset = (typeof PRESETS)[number];

export const shown = (key: string): { name: string; hint: string; config: true } => ({
  name: `CombinedArms.setting.${key}.name`,
  hint: `CombinedArms.setting.${key}.hint`,
  config: true,
});

export function registerSettings(onRefereeChange: () => void): void {
  const { settings } = game;
  for (const key of [...SWITCHES, "physicalDice"] as const) {
    settings.register(SYSTEM_ID, key, { ...shown(key), scope: "world", type: Boolean, default: false });
  }
  settings.register(SYSTEM_ID, "botPace", { ...shown("botPace"), scope: "world", type: Number, default: 1 });
  const hidden = { scope: "world", config: false } as const;
  settings.register(SYSTEM_ID, "referee", { ...hidden, type: String, default: "", onChange: onRefereeChange });
  settings.register(SYSTEM_ID, "format", { ...hidden, type: Number, default: 0 });
  settings.register(SYSTEM_ID, "welcomed", { ...hidden, type: Boolean, default: false });
}

/** The switches of both games. Each game's schema keeps its own. */
export function switches(): Record<SwitchName, boolean> {
  return each(SWITCHES, (key) => game.settings.get(SYSTEM_ID, key));
}

/** Null if the switches are mixed. */
export function currentPreset(): Preset | null {
  const on = PRESET_SWITCHES.filter((key) => game.settings.get(SYSTEM_ID, key)).length;
  return on === 0 ? "summary" : on === PRESET_SWITCHES.length ? "rulebook" : null;
}

export async function applyPreset(preset: Preset): Promise<void> {
  for (const key of PRESET_SWITCHES) await game.settings.set(SYSTEM_ID, key, preset === "rulebook");
}

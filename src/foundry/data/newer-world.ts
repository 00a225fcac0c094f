import { notify } from "../base/notices";
import { isFromNewerRelease } from "./migrations";

/** Keeps a world from a later release exactly as it is, and says why. */
export function guardNewerWorld(): void {
  if (!isFromNewerRelease()) return;
  notify("error", "refusal.newerWorld");
  const refuse = (): false => {
    notify("error", "refusal.newerWorld");
    return false;
  };
  for (const name of ["Actor", "Item", "Token", "Combat", "RegionBehavior"] as const)
    Hooks.on(`preUpdate${name}`, refuse);
}

import { FORMAT_VERSION } from "../../rules/core/schema";
import { SYSTEM_ID } from "../system";

/** Brings the world from the format before `to` up to `to`. It must be safe to run again after an interruption. */
export interface Migration {
  to: number;
  run(): Promise<void>;
}

/** One entry for each rise of FORMAT_VERSION, in order. */
const MIGRATIONS: Migration[] = [];

export interface FormatStore {
  get(): number;
  set(format: number): Promise<unknown>;
}

const worldFormat: FormatStore = {
  get: () => game.settings.get(SYSTEM_ID, "format"),
  set: (format) => game.settings.set(SYSTEM_ID, "format", format),
};

/** Nothing may be written to a world that a later release has saved: this one would drop the fields it does not know. */
export const isFromNewerRelease = (): boolean => worldFormat.get() > FORMAT_VERSION;

/** Run by the referee before it takes any order. Format 0 is a world that holds nothing of ours yet. */
export async function migrateWorld(
  store = worldFormat,
  migrations = MIGRATIONS,
  current = FORMAT_VERSION,
): Promise<void> {
  if (store.get() === 0) await store.set(current);
  for (const migration of migrations) {
    if (migration.to <= store.get()) continue;
    await migration.run();
    await store.set(migration.to);
  }
}

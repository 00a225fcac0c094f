// Finds the Data folder of a Foundry installation.
import { readFileSync, statSync } from "node:fs";
import path from "node:path";

export const isFolder = (file: string): boolean => {
  try {
    return statSync(file).isDirectory();
  } catch {
    return false;
  }
};

/** A text field of a JSON file, if the file can be read and has one. */
export function fieldIn(file: string, field: string): string | undefined {
  try {
    const value = (JSON.parse(readFileSync(file, "utf8").trim()) as Record<string, unknown>)[field];
    return typeof value === "string" && value !== "" ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Where Foundry keeps its user data unless it is told otherwise, likeliest first. */
export function usualFolders(platform: string, env: NodeJS.ProcessEnv, home: string): string[] {
  const { join } = platform === "win32" ? path.win32 : path.posix;
  const parents = {
    win32: [env.LOCALAPPDATA || join(home, "AppData", "Local")],
    darwin: [join(home, "Library", "Application Support")],
  }[platform] ?? [env.XDG_DATA_HOME, join(home, ".local", "share"), home, "/local"];
  const folders = parents.flatMap((parent) => (parent ? join(parent, "FoundryVTT") : []));
  return env.FOUNDRY_VTT_DATA_PATH ? [env.FOUNDRY_VTT_DATA_PATH] : [...new Set(folders)];
}

/** Foundry's settings can move the user data, and then stay behind to say where it went. */
function userDataOf(folder: string): string {
  const moved = fieldIn(path.join(folder, "Config", "options.json"), "dataPath");
  const userData = path.resolve(folder, moved ?? "");
  if (!isFolder(userData))
    throw new Error(`Foundry's settings in ${folder} point to ${userData}, which is not a folder.`);
  return userData;
}

export function findDataFolder(usual: string[]): string {
  const found = usual.find((folder) => ["Data", "Config"].some((name) => isFolder(path.join(folder, name))));
  if (found) return path.join(userDataOf(found), "Data");
  throw new Error(
    `Foundry's user data was not found in:\n  ${usual.join("\n  ")}\n` +
      "Name the folder that Foundry's settings show as User Data Path: combined-arms install DATA_DIR",
  );
}

/** Takes the user data folder, its Data or its Data/systems. A Data folder in it wins over its settings. */
export function givenDataFolder(given: string): string {
  const folder = path.resolve(given);
  if (!isFolder(folder)) throw new Error(`${folder} is not a folder. Name Foundry's user data folder, or its Data.`);
  if (isFolder(path.join(folder, "Data"))) return path.join(folder, "Data");
  if (path.basename(folder) === "systems") return path.dirname(folder);
  const isData = path.basename(folder) === "Data" || isFolder(path.join(folder, "systems"));
  return isData ? folder : path.join(userDataOf(folder), "Data");
}

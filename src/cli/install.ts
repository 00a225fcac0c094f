import type { Command } from "commander";
import { cpSync, existsSync, lstatSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { id, title, version } from "../../system.json";
import { BUILT } from "./built";
import { fieldIn, findDataFolder, givenDataFolder, usualFolders } from "./foundry-data";
import { print } from "./output";

/** A link is only unlinked, so whatever it leads to is safe. Anything else must be a copy of this system. */
function requireOurs(target: string): void {
  const found = lstatSync(target, { throwIfNoEntry: false });
  if (!found || found.isSymbolicLink()) return;
  const holder = fieldIn(path.join(target, "system.json"), "id") ?? id;
  const isCheckout = [".git", "package.json"].some((name) => existsSync(path.join(target, name)));
  const what = found.isDirectory()
    ? isCheckout
      ? "a source checkout"
      : holder !== id && `the system "${holder}"`
    : "a file";
  if (what) throw new Error(`${target} is ${what}, so it was left alone. Move it away, and install again.`);
}

/** Copies first and swaps afterwards, so that a failure leaves the old system as it was. Returns what to tell the user. */
export function installSystem(source: string, data: string): string {
  const systems = path.join(data, "systems");
  const target = path.join(systems, id);
  mkdirSync(systems, { recursive: true });
  requireOurs(target);
  const previous = lstatSync(target, { throwIfNoEntry: false });
  const staging = mkdtempSync(path.join(systems, `.${id}-`));
  const [fresh, old] = [path.join(staging, "new"), path.join(staging, "old")];
  const clear = (): void => rmSync(staging, { recursive: true, force: true });
  try {
    cpSync(source, fresh, { recursive: true, dereference: true });
    if (previous) renameSync(target, old);
    renameSync(fresh, target);
  } catch (error) {
    if (lstatSync(old, { throwIfNoEntry: false })) renameSync(old, target);
    clear();
    throw error;
  }
  clear();
  const replaced = previous?.isSymbolicLink() ? " in place of a link, whose target is untouched" : "";
  return `${previous ? "Updated" : "Installed"} ${title} ${version} in ${target}${replaced}.`;
}

function install(given: string | undefined, _options: object, command: Command): void {
  if (!existsSync(path.join(BUILT.system, "system.json")))
    command.error("The system is not built. Run `npm run build`.");
  try {
    const data =
      given === undefined
        ? findDataFolder(usualFolders(process.platform, process.env, os.homedir()))
        : givenDataFolder(given);
    print(installSystem(BUILT.system, data));
    print(`Restart Foundry, and create a world with the game system ${title}.`);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    command.error(code ? `Could not install: ${message}\nClose Foundry, and check that you may write there.` : message);
  }
}

export function addInstallCommand(program: Command): void {
  program
    .command("install")
    .description("put the system in Foundry's Data/systems, replacing only its own folder")
    .argument("[data-dir]", "Foundry's user data folder or its Data (default: the usual one)")
    .action(install);
}

import type { Command } from "commander";
import { once } from "node:events";
import { readFile, stat } from "node:fs/promises";
import { battleValueOf } from "../catalog/battletech/prices";
import { english } from "../catalog/english";
import { importFailure, importFile, MAX_FILE_BYTES, tooLarge, type Imported, type ImportFailure } from "../megamek";
import { printable } from "./output";

export async function importPath(file: string): Promise<Imported | ImportFailure> {
  try {
    const stats = await stat(file);
    if (!stats.isFile()) return importFailure(file, "notFile");
    return stats.size > MAX_FILE_BYTES ? tooLarge(file) : importFile(file, await readFile(file));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    return code === "ENOENT" ? importFailure(file, "noFile") : importFailure(file, "unreadable", { reason: message });
  }
}

function lineOf(result: Imported | ImportFailure): object {
  if ("error" in result) return { error: english(result.error) };
  const line = { ...result, warnings: result.warnings.map(english) };
  return result.type === "map" ? line : { ...line, battleValue: battleValueOf(result.data) };
}

async function convert(files: string[]): Promise<void> {
  for (const file of files) {
    const result = await importPath(file);
    // Setting the code, and not exiting, lets a pipe take all of the output.
    if ("error" in result) process.exitCode = 1;
    const line = { file, ...lineOf(result) };
    if (!process.stdout.write(`${printable(JSON.stringify(line))}\n`)) await once(process.stdout, "drain");
  }
}

export function addConvertCommand(program: Command): void {
  program
    .command("convert")
    .description("read MegaMek files and print one line of JSON for each; exits 1 if any is refused")
    .argument("<file...>", "units (.blk, .mtf) and boards (.board)")
    .action(convert);
}

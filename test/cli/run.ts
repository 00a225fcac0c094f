import { Command, CommanderError } from "commander";
import { vi } from "vitest";
import { withPrintableErrors } from "../../src/cli/output";

/** Runs one command in this process, and returns what a shell would see. */
export async function run(addCommand: (program: Command) => void, ...words: string[]) {
  const result = { status: 0, stdout: "", stderr: "" };
  const program = withPrintableErrors(new Command())
    .exitOverride()
    .configureOutput({ writeErr: (text) => (result.stderr += text) });
  const log = vi.spyOn(console, "log").mockImplementation((line) => (result.stdout += `${line}\n`));
  addCommand(program);
  try {
    await program.parseAsync(words, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    result.status = error.exitCode;
  } finally {
    log.mockRestore();
  }
  return result;
}

// File names, arguments and the contents of files all reach the terminal, which would obey their escape codes.
import type { Command } from "commander";

const CONTROLS = /(?!\n)[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** Spells control characters out as JSON does, so a line of JSON keeps its meaning. */
export function printable(text: string): string {
  return text.replace(CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function print(text: string): void {
  console.log(printable(text));
}

/** Commands that are added afterwards inherit this. */
export function withPrintableErrors(program: Command): Command {
  return program.configureOutput({ outputError: (text, write) => write(printable(text)) });
}

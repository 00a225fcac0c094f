import { phrase, type Phrase, type PhraseData, type TextKey } from "../rules/core/text";

type CauseOf<Key> = Key extends `import.cause.${infer Name}` ? Name : never;
export type Cause = CauseOf<TextKey>;

export interface ImportFailure {
  error: Phrase;
}

/** Stops the reading of one file. `importFile` turns it into a failure. */
export class Refused extends Error {
  constructor(
    readonly why: Cause,
    readonly data?: PhraseData,
  ) {
    super(why);
  }
}

export function importFailure(file: string, cause: Cause, data?: PhraseData): ImportFailure {
  return { error: phrase("import.failed", { file, cause: phrase(`import.cause.${cause}`, data) }) };
}

export const LONGEST_QUOTE = 120;

/** Text from a file, short enough for a name or a message. */
export function excerpt(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

const LONGEST_LIST = 40;

/** Names with commas between them, each in the reader's language. */
export function listOf(names: readonly (Phrase | string)[]): Phrase | string {
  const shown = names.length > LONGEST_LIST ? [...names.slice(0, LONGEST_LIST), "…"] : names;
  return shown.reduce((list, next) => phrase("import.list", { list, next }));
}

export const MAX_WARNINGS = 200;

/** A report of thousands of lines would stall the window, and nobody would read it. */
export function abridged(warnings: Phrase[]): Phrase[] {
  const count = warnings.length - MAX_WARNINGS;
  return count > 0 ? [...warnings.slice(0, MAX_WARNINGS), phrase("import.warning.more", { count })] : warnings;
}

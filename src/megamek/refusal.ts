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

const LONGEST_QUOTE = 120;

/** Text from a file, short enough for a name or a message. */
export function excerpt(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

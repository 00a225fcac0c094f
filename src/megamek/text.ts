import { detect } from "chardet";
import { Refused } from "./refusal";

/** The library takes most of a second for each megabyte. */
const SAMPLE_BYTES = 1024 * 1024;

function decode(bytes: Uint8Array): string {
  try {
    // Without `stream`, Node 20 reads Windows-1252 as Latin-1.
    return new TextDecoder(detect(bytes.subarray(0, SAMPLE_BYTES)) ?? undefined).decode(bytes, { stream: true });
  } catch {
    throw new Refused("binary");
  }
}

export const MAX_LINES = 200_000;
/** Unicode's own bound for text that is safe to normalize: sorting a longer run of marks takes quadratic time. */
export const MAX_MARKS = 30;
const TOO_MANY_MARKS = new RegExp(`\\p{M}{${MAX_MARKS + 1}}`, "u");

/** The lines that say something: no comments, no empty lines, no stray blanks. */
export function readLines(bytes: Uint8Array): string[] {
  const text = decode(bytes);
  if (text.includes("\0")) throw new Refused("binary");
  if (TOO_MANY_MARKS.test(text)) throw new Refused("tooManyMarks", { limit: MAX_MARKS });
  const lines = text.normalize().split(/[\r\n]+/, MAX_LINES + 1);
  if (lines.length > MAX_LINES) throw new Refused("tooManyLines", { limit: MAX_LINES });
  return lines
    .map((line) => line.replace(/[\s\p{Cc}\p{Cf}]+/gu, " ").trim())
    .filter((line) => line !== "" && !line.startsWith("#"));
}

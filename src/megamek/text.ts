import { detect } from "chardet";
import { Refused } from "./refusal";

function decode(bytes: Uint8Array): string {
  try {
    // Without `stream`, Node 20 reads Windows-1252 as Latin-1.
    return new TextDecoder(detect(bytes) ?? undefined).decode(bytes, { stream: true });
  } catch {
    throw new Refused("binary");
  }
}

/** The lines that say something: no comments, no empty lines, no stray blanks. */
export function readLines(bytes: Uint8Array): string[] {
  const text = decode(bytes);
  if (text.includes("\0")) throw new Refused("binary");
  return text
    .normalize()
    .split(/[\r\n]+/)
    .map((line) => line.replace(/[\s\p{Cc}\p{Cf}]+/gu, " ").trim())
    .filter((line) => line !== "" && !line.startsWith("#"));
}

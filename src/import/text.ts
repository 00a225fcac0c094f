import { Refused } from "./refusal";

/** Windows-1252 from 0x80 to 0x9F. Some Node releases decode that encoding as Latin-1, which lacks them. */
const WINDOWS_PUNCTUATION = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

function utf16Order(bytes: Uint8Array): string | undefined {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  // With no byte order mark, the zero half of the first letter gives the order away.
  if (first && second === 0) return "utf-16le";
  return first === 0 && second ? "utf-16be" : undefined;
}

function decode(bytes: Uint8Array): string {
  const utf16 = utf16Order(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252")
      .decode(bytes)
      .replace(/^ï»¿/, "")
      .replace(/[\x80-\x9f]/g, (code) => WINDOWS_PUNCTUATION.charAt(code.charCodeAt(0) - 0x80));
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

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { english } from "../../src/catalog/english";
import { MAX_FILE_BYTES } from "../../src/megamek";
import { accepted, board, mech, platoon, read, refusal, suit, tank } from "./fixtures";

const FILES = Object.entries({
  suit: suit(),
  tank: tank(),
  platoon: platoon(),
  mech: mech({ "Left Torso": ["SRM 4", "IS Ammo SRM-4"], "Right Leg": ["Heat Sink", "Jump Jet"] }),
  board: board("2 1", '0101 1 "woods:1" ""', '0201 0 "road:1:9" ""'),
});

const FORMS: Record<string, (text: string) => string | Uint8Array> = {
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  CR: (text) => text.replaceAll("\n", "\r"),
  BOM: (text) => `\uFEFF${text}`,
  "UTF-16 LE": (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  "UTF-16 BE": (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),

  "Windows-1252": (text) => Buffer.from(text.replaceAll("’", "\x92"), "latin1"),
  "stray blanks": (text) => text.replaceAll(" ", "  ").replaceAll("\n", " \t\n\n\u00A0"),
  comments: (text) => `# A licence\n${text.replaceAll("\n", "\n# see: <a>\n")}`,
};

/** "Could not be read" is the catch-all for a bug in an importer. */
function expectResultOrClearRefusal(content: string | Uint8Array): void {
  expect(refusal(content)).toMatch(/^accepted$|^test\.file: (?!The file could not be read)/);
}

describe.each(FILES)("a %s file", (_, text) => {
  it.each(Object.entries(FORMS))("is the same with %s", (_, form) => expect(read(form(text))).toEqual(accepted(text)));

  it("is the same in either letter case, but for its name", () => {
    const lowered = (content: string) => JSON.stringify(accepted(content)).toLowerCase();
    expect([lowered(text.toUpperCase()), lowered(text.toLowerCase())]).toEqual([lowered(text), lowered(text)]);
  });

  it("is never half read, wherever it is cut", () => {
    for (let length = 0; length < text.length; length++) {
      const result = read(text.slice(0, length));
      if (!("error" in result)) expect(result, `cut at ${length}`).toEqual(accepted(text));
    }
  });

  it("gives a result or a clear refusal when it is mangled", () => {
    const junk = fc.oneof(
      fc.string(),
      fc.integer().map(String),
      fc.constantFrom("\n", "-", ":", "0", ".5", "__proto__"),
    );
    const edits = fc.array(fc.tuple(fc.nat(text.length), fc.nat(12), junk), { maxLength: 4 });
    const mangle = (changes: [number, number, string][]) =>
      changes.reduce((now, [at, cut, added]) => now.slice(0, at) + added + now.slice(at + cut), text);
    fc.assert(fc.property(edits.map(mangle), expectResultOrClearRefusal), { seed: 3050, numRuns: 400 });
  });
});

it("gives a clear refusal for any bytes", () => {
  fc.assert(fc.property(fc.uint8Array({ maxLength: 300 }), expectResultOrClearRefusal), { seed: 3050 });
});

it.each([
  ["", "empty"],
  ["PK\x03\x04\0\0", "not a text file"],
  [Buffer.from(suit(), "utf16le"), "UTF-16 with no byte order mark"],
  ["Dear Sir", "not a MegaMek unit"],
  ['<unit>\n<entity chassis="Heron">', ".mul"],
  [new Uint8Array(MAX_FILE_BYTES + 1), "8 MB"],
])("names the file and the cause, case %#", (content, cause) => {
  const result = read(content, "odd.blk");
  expect("error" in result && english(result.error)).toMatch(new RegExp(`^odd.blk: .*${cause}`));
});

import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Token, Tokens } from "marked";
import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { root } from "../../scripts/paths.js";
import {
  LANGUAGES,
  parseManual,
  readManual,
  RULE_ID,
  rulesJournal,
  rulesJournals,
  WARGAMES,
} from "../../scripts/rules-journal.js";
import * as ids from "../../src/catalog/ids";
import { oneTo } from "../../src/rules/core/numbers";
import { switchesSchema as battletechSwitches } from "../../src/rules/battletech/model/switches";
import { switchesSchema as flamesOfWarSwitches } from "../../src/rules/flames-of-war/model/turn";

interface Section {
  name: string;
  rule: string | null;
  tokens: Token[];
}

const series = (counts: Record<string, number>): string[] =>
  Object.entries(counts).flatMap(([prefix, count]) => oneTo(count).map((number) => `${prefix}${number}`));

const SOURCE_RULES: Record<string, string[]> = {
  battletech: series({ "BA-M": 7, "BA-T": 25, "BA-A": 11, "BA-D": 7 }),
  "flames-of-war": series({ "FW-S": 13, "FW-A": 12, "FW-M": 3 }),
};
const SWITCHES: Record<string, object> = {
  battletech: v.parse(battletechSwitches, {}),
  "flames-of-war": v.parse(flamesOfWarSwitches, {}),
};

const read = (file: string): string => readFileSync(path.join(root, file), "utf8");
const idsIn = (text: string): string[] => [...new Set(text.match(RULE_ID))].sort();
const textOf = ({ tokens }: Section): string => tokens.map(({ raw }) => raw).join("\n");
const rulesOf = (sections: Section[]): string[] => sections.flatMap(({ rule }) => rule ?? []);

function idsUsedBySystem(): string[] {
  const files = ["src", "templates", "lang"].flatMap((folder) =>
    readdirSync(path.join(root, folder), { recursive: true, encoding: "utf8" })
      .filter((name) => /\.(ts|hbs|json)$/.test(name))
      .map((name) => path.join(folder, name)),
  );
  return idsIn(files.map(read).join("\n"));
}

/** Russian writes a decimal comma. */
const figuresIn = (text: string): string[] => text.replace(/(\d),(\d)/g, "$1.$2").match(/[+−]?\d+(\.\d+)?\+?/g) ?? [];

/** The signed numbers in each cell of each table. */
function figuresOf({ tokens }: Section): string[][][] {
  return tokens
    .filter((token): token is Tokens.Table => token.type === "table")
    .map(({ header, rows }) => [header, ...rows].map((row) => row.map(({ text }) => figuresIn(text).join(" "))));
}

describe.each<string>(WARGAMES)("the %s manual", (wargame) => {
  const [english, russian]: [Section[], Section[]] = [readManual(wargame, "en"), readManual(wargame, "ru")];
  const isOwn = (rule: string): boolean => rule.startsWith("FW") === (wargame === "flames-of-war");

  describe.each<string>(LANGUAGES)("in %s", (language) => {
    const sections = language === "en" ? english : russian;
    const rules = rulesOf(sections);
    const text = sections.map(textOf).join("\n");
    const missing = (wanted: string[]): string[] => wanted.filter((rule) => !rules.includes(rule));

    it("has an entry for every source rule", () => {
      expect(missing(SOURCE_RULES[wargame]!)).toEqual([]);
    });

    it("has an entry for every rule that the system names", () => {
      const used = idsUsedBySystem().filter(isOwn);
      expect(used.length).toBeGreaterThan(SOURCE_RULES[wargame]!.length);
      expect(missing(used)).toEqual([]);
    });

    it("mentions only rules that have an entry", () => {
      expect(missing(idsIn(text))).toEqual([]);
    });

    it("has each rule once, with a text", () => {
      expect(rules).toEqual([...new Set(rules)]);
      expect(sections.filter((section) => section.rule && textOf(section) === "")).toEqual([]);
    });

    it("calls each switch what the settings call it", () => {
      const { setting } = JSON.parse(read(`lang/${language}.json`)).CombinedArms;
      for (const key of Object.keys(SWITCHES[wargame]!)) expect(text).toContain(`${setting[key].name} (\`${key}\`)`);
    });
  });

  it("has the same chapters and entries, in the same order, in both languages", () => {
    expect(russian.map(({ rule }) => rule)).toEqual(english.map(({ rule }) => rule));
  });

  it("has the same figures in its tables, and the same cross-references, in both languages", () => {
    const facts = (section: Section): unknown => [section.rule, figuresOf(section), idsIn(textOf(section))];
    expect(russian.map(facts)).toEqual(english.map(facts));
  });
});

describe("the rules journal", () => {
  const sample = "# Title\n\nIntro.\n\n## Moves\n\n### BA-M1 One\n\nSee **BT-M2**.\n\n### BT-M2 Two\n\nText.\n\n## End";
  const link = (rule: string): string => `<a class="ca-rule" href="#${rule}" data-rule="${rule}">${rule}</a>`;
  const journal = rulesJournal(parseManual(sample), "battletech", "ru", ids);

  it("has a page for the title, each chapter and each rule, in order", () => {
    expect(journal.name).toBe("Title");
    expect(journal.pages.map(({ name, title }) => [name, title.level])).toEqual([
      ["Title", 1],
      ["Moves", 1],
      ["BA-M1 One", 2],
      ["BT-M2 Two", 2],
      ["End", 1],
    ]);
    const sorts = journal.pages.map(({ sort }) => sort);
    expect(sorts).toEqual([...new Set(sorts)].sort((a, b) => a - b));
  });

  it("turns the ids in a text into links", () => {
    expect(journal.pages[2]).toMatchObject({
      type: "text",
      text: { format: 1, content: `<p>See <strong>${link("BT-M2")}</strong>.</p>\n` },
    });
  });

  it("lists a chapter's rules on its page", () => {
    expect(idsIn(journal.pages[0]!.text.content)).toEqual([]);
    expect(journal.pages[1]!.text.content).toBe(
      `<ul>\n<li>${link("BA-M1")} One</li>\n<li>${link("BT-M2")} Two</li>\n</ul>\n`,
    );
  });

  it("refuses a manual without a title, and an entry without an id", () => {
    expect(() => parseManual("Text.")).toThrow("must start with its title");
    expect(() => parseManual("# Title\n\n### Jumping, as in BT-M5")).toThrow("is not a rule id");
  });

  it("puts every rule where a click on its id looks for it, and gives no two documents one id", () => {
    const journals = rulesJournals(ids);
    for (const wargame of WARGAMES) {
      for (const language of LANGUAGES) {
        const { pages } = journals.find(({ _id }) => _id === ids.rulesJournalId(wargame, language))!;
        for (const rule of rulesOf(readManual(wargame, language))) {
          expect(pages.find(({ _id }) => _id === ids.rulePageId(rule, language))?.name).toMatch(`${rule} `);
        }
      }
    }
    const all = journals.flatMap(({ _id, pages }) => [_id, ...pages.map((page) => page._id)]);
    expect(new Set(all).size).toBe(all.length);
  });
});

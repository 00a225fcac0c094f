import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { mutantKey, OUTSIDE_SAMPLE } from "./sample.js";

const FOLDER = "test-results/mutation";
const SURVIVED = ["Survived", "NoCoverage"];
const LONGEST_CODE = 70;

const survivorsFile = (patterns) => path.join(FOLDER, `${patterns[0].replace(/\W+/g, "-")}.json`);

export function readSurvivors(patterns) {
  const file = survivorsFile(patterns);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : [];
}

function brief(code) {
  const line = code.replace(/\s+/g, " ");
  return line.length > LONGEST_CODE ? `${line.slice(0, LONGEST_CODE)}…` : line;
}

function originalCode({ fileName, location: { start, end } }) {
  const lines = readFileSync(fileName, "utf8")
    .split("\n")
    .slice(start.line - 1, end.line);
  const toEnd = lines.with(-1, lines.at(-1).slice(0, end.column - 1));
  return toEnd.join("\n").slice(start.column - 1);
}

function describe(mutant) {
  const place = `${path.relative("src/rules", mutant.fileName)}:${mutant.location.start.line}`;
  const note = mutant.status === "NoCoverage" ? "  (no test runs it)" : "";
  return `${place}  ${brief(originalCode(mutant))}  →  ${brief(mutant.replacement)}${note}`;
}

/** Prints the survivors and the score, and keeps the survivors for `--survivors`. */
export function report(results, { patterns, seed, isRetry }) {
  const tried = results.filter(({ statusReason }) => statusReason !== OUTSIDE_SAMPLE);
  const survivors = tried.filter(({ status }) => SURVIVED.includes(status)).sort((a, b) => a.id - b.id);
  for (const mutant of survivors) console.log(describe(mutant));
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(survivorsFile(patterns), JSON.stringify(survivors.map(mutantKey)));

  const killed = tried.length - survivors.length;
  const score = isRetry
    ? "These were survivors, so this is no score"
    : `Score: ${Math.floor((100 * killed) / tried.length)}%`;
  console.log(
    `\nKilled ${killed} of ${tried.length}, out of ${results.length} mutants${seed ? `, seed ${seed}` : ""}. ${score}.`,
  );
}

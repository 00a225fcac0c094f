// Stryker cannot sample. This checker turns away every mutant outside the sample, before any test runs.
import { createHash } from "node:crypto";
import path from "node:path";

export const OUTSIDE_SAMPLE = "outside the sample";

/** Leaves the line number out, so that a survivor is found again after edits above it. */
export function mutantKey({ fileName, location: { start, end }, replacement }) {
  return [path.basename(fileName), end.line - start.line, end.column - start.column, replacement].join(" ");
}

/** Drawn from the seed and the mutant alone, so that a seed picks the same mutants on any machine. */
function lotOf(mutant, seed) {
  const { line, column } = mutant.location.start;
  const name = [seed, path.basename(mutant.fileName), line, column, mutantKey(mutant)].join(" ");
  return createHash("sha1").update(name).digest().readUInt32BE();
}

function pick(mutants, { count, seed, only }) {
  if (only) return mutants.filter((mutant) => only.includes(mutantKey(mutant)));
  return mutants.toSorted((a, b) => lotOf(a, seed) - lotOf(b, seed)).slice(0, count);
}

function sampleChecker({ sample }) {
  return {
    init: async () => {},
    group: async (mutants) => [mutants.map(({ id }) => id)],
    async check(mutants) {
      const picked = new Set(pick(mutants, sample));
      const turnedAway = { status: "compileError", reason: OUTSIDE_SAMPLE };
      return Object.fromEntries(
        mutants.map((mutant) => [mutant.id, picked.has(mutant) ? { status: "passed" } : turnedAway]),
      );
    },
  };
}
sampleChecker.inject = ["options"];

export const strykerPlugins = [{ kind: "Checker", name: "sample", factory: sampleChecker }];

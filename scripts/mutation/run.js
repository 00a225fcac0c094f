// Mutation testing of the rules: see docs/testing.md.
import { statSync } from "node:fs";
import path from "node:path";
import { Stryker } from "@stryker-mutator/core";
import { InvalidArgumentError, program } from "commander";
import { root } from "../paths.js";
import { readSurvivors, report } from "./report.js";

const GAMES = ["battletech", "flames-of-war"];

function wholeNumber(text) {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("It must be a whole number above 0.");
  return Number(text);
}

function rulesPattern(given) {
  const name = path.relative(root, given).replaceAll(path.sep, "/");
  const entry = statSync(given, { throwIfNoEntry: false });
  if (!entry || !name.startsWith("src/rules/")) program.error(`${given} is not a file or folder in src/rules.`);
  return entry.isDirectory() ? `${name}/**/*.ts` : name;
}

program
  .name("npm run test:mutation --")
  .argument("<paths...>", "folders or files in src/rules")
  .option("--sample <count>", "try so many mutants, picked at random (default: all)", wholeNumber)
  .option("--seed <number>", "pick the same sample again", wholeNumber, 1 + Math.floor(Math.random() * 99_999))
  .option("--survivors", "try only the mutants that survived the last run over these paths")
  .parse();

const { sample, seed, survivors } = program.opts();
const patterns = program.args.map(rulesPattern);
process.chdir(root);
const game = GAMES.find((name) => patterns.every((pattern) => pattern.startsWith(`src/rules/${name}/`)));
const only = survivors ? readSurvivors(patterns) : undefined;
if (only?.length === 0) program.error("No survivors are on record for these paths.");

const results = await new Stryker({
  mutate: patterns,
  ignorePatterns: ["/*", "!/src", "!/test", "!/scripts", "!/lang", "!/package.json", "/src/foundry", "/test/worlds"],
  tempDirName: "test-results/stryker",
  cleanTempDir: "always",
  symlinkNodeModules: false,
  disableTypeChecks: false,
  buildCommand: `node scripts/mutation/bundle.js test/rules/${game ?? ""}`,
  plugins: ["@stryker-mutator/vitest-runner", "./scripts/mutation/sample.js"],
  testRunner: "vitest",
  vitest: { configFile: "scripts/mutation/vitest.config.js", related: false },
  // The first run notes each mutant that each test reaches, which for the attacks outgrows Node's default heap.
  testRunnerNodeArgs: ["--max-old-space-size=8192"],
  checkers: ["sample"],
  sample: { count: sample, seed, only },
  concurrency: 1,
  // A timeout counts as a kill, so a busy machine must not cause one. Stryker finds endless loops by counting.
  timeoutMS: 60_000,
  reporters: [],
  logLevel: "error",
  warnings: false,
}).runMutationTest();

report(results, { patterns, seed: sample && seed, isRetry: survivors });

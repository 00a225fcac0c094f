import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

/** Whole battles and thousands of dice. `npm test` with no arguments leaves them to CI. */
const LONG = ["test/**/random-play*.test.ts", "test/**/*.long.test.ts"];

const IN_BROWSER = { isolate: false, testTimeout: 180_000, hookTimeout: 60_000, expect: { poll: { timeout: 15_000 } } };

export default defineConfig({
  test: {
    // The browser tests often wait, so three workers pay even on two cores.
    maxWorkers: Math.max(3, Math.floor(availableParallelism() / 2)),
    projects: [
      {
        test: {
          name: "unit",
          include: ["test/**/*.test.ts"],
          exclude: ["test/browser/**", ...LONG],
          isolate: false,
          testTimeout: 60_000,
        },
      },
      { test: { name: "long", include: LONG, exclude: ["test/browser/**"], isolate: false, testTimeout: 180_000 } },
      { test: { name: "browser", include: ["test/browser/**/*.test.ts"], exclude: LONG, ...IN_BROWSER } },
      { test: { name: "browser-long", include: ["test/browser/**/*.long.test.ts"], ...IN_BROWSER } },
    ],
  },
});

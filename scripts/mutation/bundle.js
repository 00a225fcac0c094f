// Runs in Stryker's sandbox. Every mutant loads the tests afresh, and a bundle loads far sooner than the modules in it.
import { readdirSync } from "node:fs";
import path from "node:path";
import { build } from "vite";

/** These play at random or hold the rules against themselves, so they would notice a change without knowing a rule. */
const NOT_EXAMPLES = /random-play|\.long\.|odds.(catalog|allocation)/;

const folder = process.argv[2];
const tests = readdirSync(folder, { recursive: true })
  .map((file) => path.join(folder, file))
  .filter((file) => file.endsWith(".test.ts") && !NOT_EXAMPLES.test(file));

await build({
  configFile: false,
  logLevel: "error",
  publicDir: false,
  ssr: { noExternal: ["valibot", "tinyqueue"] },
  build: {
    ssr: true,
    outDir: ".",
    emptyOutDir: false,
    rolldownOptions: {
      input: Object.fromEntries(tests.map((file) => [file.replace(/\.ts$/, ""), file])),
      output: {
        entryFileNames: "[name].js",
        chunkFileNames: "bundled/[name]-[hash].js",
        codeSplitting: { groups: [{ name: "rules", test: /src.(rules|catalog)/ }] },
      },
    },
  },
});

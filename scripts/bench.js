// Bundles bench/ and runs it. Arguments pick the benchmarks whose names contain them.
import { mkdtemp, rm } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { execFileSync } from "node:child_process";
import { build } from "vite";
import { dist, root } from "./paths.js";

const outDir = await mkdtemp(path.join(os.tmpdir(), "combined-arms-bench-"));
try {
  await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    root,
    ssr: { noExternal: true },
    build: {
      ssr: "bench/main.ts",
      outDir,
      emptyOutDir: false,
      rolldownOptions: { output: { entryFileNames: "bench.mjs" } },
    },
  });
  // In a process of its own, so that the bundler's memory is not counted.
  execFileSync(process.execPath, [path.join(outDir, "bench.mjs"), dist, ...process.argv.slice(2)], {
    stdio: "inherit",
  });
} finally {
  await rm(outDir, { recursive: true, force: true });
}

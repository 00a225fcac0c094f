// Bundles bench/ as the CLI is bundled, and runs it. Arguments pick the benchmarks whose names contain them.
import path from "node:path";
import { pathToFileURL } from "node:url";
import { build as bundle } from "vite";
import { build, dist, root } from "./paths.js";

const outDir = path.join(build, "bench");
await bundle({
  configFile: false,
  logLevel: "warn",
  publicDir: false,
  root,
  build: { ssr: "bench/main.ts", outDir, emptyOutDir: true },
});
const { runBenchmarks } = await import(pathToFileURL(path.join(outDir, "main.js")).href);
runBenchmarks(dist, process.argv.slice(2));

#!/usr/bin/env node
import { existsSync } from "node:fs";

const cli = new URL("../build/cli/main.js", import.meta.url);
// Only a checkout can be unbuilt: a package is built when it is packed.
if (!existsSync(cli)) {
  const { buildFromScratch } = await import("../scripts/setup.js");
  console.error("Combined Arms is not built yet. Building it…");
  buildFromScratch();
}
await import(cli.href);

#!/usr/bin/env node
import { existsSync } from "node:fs";

const cli = new URL("../build/cli/main.js", import.meta.url);
if (existsSync(cli)) {
  await import(cli.href);
} else {
  console.error("Combined Arms is not built yet. Run `npm install` and `npm run build` in its folder.");
  process.exitCode = 1;
}

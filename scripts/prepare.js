// npm runs this before it packs the checkout or installs it from a git address, and after `npm install` in it.
import { existsSync } from "node:fs";
import path from "node:path";
import { root } from "./paths.js";
import { buildFromScratch } from "./setup.js";

buildFromScratch({ install: !existsSync(path.join(root, "node_modules", "vite")) });

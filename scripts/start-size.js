import { readFileSync } from "node:fs";
import path from "node:path";

export const START_LIMIT_KB = 600;

/** These scripts, and all that they import without `import()`. */
export function withImports(scripts) {
  const files = new Set(scripts);
  for (const file of files) {
    for (const [, name] of readFileSync(file, "utf8").matchAll(/\b(?:import|from) ?"(\.\/[^"]+\.js)"/g)) {
      files.add(path.join(path.dirname(file), name));
    }
  }
  return [...files];
}

/** The scripts that Foundry loads at start. */
export const startScripts = (dist) => withImports([path.join(dist, "combined-arms.js")]);

export const startSizeKB = (dist) =>
  startScripts(dist).reduce((bytes, file) => bytes + readFileSync(file).length, 0) / 1000;

import { readFileSync } from "node:fs";
import path from "node:path";

export const START_LIMIT_KB = 600;

/** The scripts that Foundry loads at start: the manifest's, and all that it imports without `import()`. */
export function startScripts(dist) {
  const files = new Set([path.join(dist, "combined-arms.js")]);
  for (const file of files) {
    for (const [, name] of readFileSync(file, "utf8").matchAll(/\b(?:import|from) ?"(\.\/[^"]+\.js)"/g)) {
      files.add(path.join(path.dirname(file), name));
    }
  }
  return [...files];
}

export const startSizeKB = (dist) =>
  startScripts(dist).reduce((bytes, file) => bytes + readFileSync(file).length, 0) / 1000;

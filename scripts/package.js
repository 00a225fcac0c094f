// Builds the system, and writes the release zip and its manifest to release/. See docs/releasing.md.
import { readFileSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { dist, root } from "./paths.js";
import { installPackages, node } from "./setup.js";

const OPTIONS = ["repository", "tag", "manifest", "download"];
const read = (file) => JSON.parse(readFileSync(path.join(root, file), "utf8"));

installPackages();
const { addresses, listing, writeRelease } = await import("./release.js");
try {
  const { values } = parseArgs({ options: Object.fromEntries(OPTIONS.map((name) => [name, { type: "string" }])) });
  const system = read("system.json");
  const { version } = system;
  if (version !== read("package.json").version)
    throw new Error("system.json and package.json give different versions.");
  const additions = addresses(version, values, process.env);
  node("scripts/build.js", "system");
  console.log(writeRelease(dist, path.join(dist, "..", "release"), additions).join("\n"));
  if (additions.download)
    console.error(["For Foundry's package listing:", ...listing({ ...system, ...additions })].join("\n  "));
  else
    console.error("The manifest has no download address, so this release is for unzipping by hand. See --repository.");
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}

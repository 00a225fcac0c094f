// Runs before any package is installed, so it uses Node alone.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { root } from "./paths.js";

/** Setting up leaves stdout, and stdin, to the command that the user asked for. */
const ON_STDERR = { stdio: ["ignore", 2, 2] };

// The settings of an npm that runs this script reach the one that it starts, so those that would mislead it are undone.
const INSTALL =
  "npm install --no-save --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error --global=false --dry-run=false";

/** Runs a command in the checkout, and ends this process if it fails. */
export function run(command, args, options = {}) {
  const { status, error } = spawnSync(command, args, { cwd: root, stdio: "inherit", ...options });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

export const node = (script, ...args) => run(process.execPath, [path.join(root, script), ...args]);

function requireNode() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major > 20 || (major === 20 && minor >= 19)) return;
  console.error(`Combined Arms needs Node 20.19 or newer. This is ${process.version}.`);
  process.exit(1);
}

/** Installs the packages unless the ones present came from this very lock file. */
export function installPackages() {
  requireNode();
  const stamp = path.join(root, "node_modules", ".lock-hash");
  const hash = createHash("sha256")
    .update(readFileSync(path.join(root, "package-lock.json")))
    .digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;
  console.error("Installing packages…");
  // On Windows npm is a .cmd file, which only a shell can start.
  run(INSTALL, [], { ...ON_STDERR, shell: true });
  writeFileSync(stamp, hash);
}

/** Builds into the checkout itself, where the command and the npm package look, whatever BUILD_DIR says. */
export function buildFromScratch({ install = true } = {}) {
  if (install) installPackages();
  const env = { ...process.env, BUILD_DIR: root };
  run(process.execPath, [path.join(root, "scripts/build.js")], { ...ON_STDERR, env });
}

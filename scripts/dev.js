// Serves the practice table, and builds again whenever a source changes. Arguments go to `play`.
import { spawn, spawnSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import path from "node:path";
import { setInterval } from "node:timers/promises";
import { build, root } from "./paths.js";
import { installPackages, node } from "./setup.js";

const SOURCES = ["src", "table", "templates", "styles", "lang", "assets", "docs/rules", "system.json"];
const POLL_MS = 500;

/** Polling sees an editor's save by rename on every platform, which Node 20's recursive watcher does not. */
function fingerprint(file) {
  try {
    const stats = statSync(file);
    if (!stats.isDirectory()) return `${file} ${stats.mtimeMs}`;
    return readdirSync(file)
      .map((name) => fingerprint(path.join(file, name)))
      .join("\n");
  } catch {
    return "";
  }
}

const sources = () => SOURCES.map((name) => fingerprint(path.join(root, name))).join("\n");

let built = sources();
installPackages();
node("scripts/build.js");
const play = [path.join(build, "cli", "main.js"), "play", ...process.argv.slice(2)];
const server = spawn(process.execPath, play, { stdio: "inherit" }).on("exit", (code) => process.exit(code ?? 0));
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => server.kill());

for await (const look of setInterval(POLL_MS, sources)) {
  const now = look();
  if (now === built) continue;
  built = now;
  const { status } = spawnSync(process.execPath, [path.join(root, "scripts", "build.js")], { stdio: "inherit" });
  console.error(status === 0 ? "Reload the page to see it." : "The build failed. Waiting for the next change.");
}

// Serves the practice table, and builds again whenever a source changes. Arguments go to `play`.
import { spawn, spawnSync } from "node:child_process";
import path from "node:path";
import { build, root } from "./paths.js";
import { installPackages, node } from "./setup.js";

const SOURCES = ["src", "table", "templates", "styles", "lang", "assets", "docs/rules", "system.json"];

/** Long enough for the files of one save to arrive together. */
const SETTLING_MS = 200;

function rebuild() {
  const { status } = spawnSync(process.execPath, [path.join(root, "scripts", "build.js")], { stdio: "inherit" });
  console.error(status === 0 ? "Reload the page to see it." : "The build failed. Waiting for the next change.");
}

installPackages();
const { watch } = await import("chokidar");
node("scripts/build.js");
const play = [path.join(build, "cli", "main.js"), "play", ...process.argv.slice(2)];
const server = spawn(process.execPath, play, { stdio: "inherit" }).on("exit", (code) => process.exit(code ?? 0));
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => server.kill());

let timer;
watch(SOURCES, { cwd: root, ignoreInitial: true }).on("all", () => {
  clearTimeout(timer);
  timer = setTimeout(rebuild, SETTLING_MS);
});

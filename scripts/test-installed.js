// Installs the last commit outside the checkout, by each route that a user has, and runs every command there.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { root } from "./paths.js";

const { npm_execpath: npmScript, npm_config_cache: npmCache } = process.env;
assert(npmScript, "Run this as `npm run test:installed`.");

const WINDOWS = process.platform === "win32";
const STEP_MS = 180_000;
const NPM = [process.execPath, npmScript];
const NPX = [process.execPath, path.join(path.dirname(npmScript), "npx-cli.js")];

const scratch = mkdtempSync(path.join(os.tmpdir(), "combined-arms-installed-"));
const clone = path.join(scratch, "clone");
const suit = path.join(clone, "test", "packaging", "suit.blk");
const servers = new Set();

function folder(...names) {
  const made = path.join(scratch, ...names);
  mkdirSync(made, { recursive: true });
  return made;
}

// npx keeps what it installs in the cache, so only the downloads are shared with the real one.
const cache = folder("cache");
const downloads = path.join(npmCache ?? cache, "_cacache");
if (existsSync(downloads)) symlinkSync(downloads, path.join(cache, "_cacache"), "junction");

/** `npm run` passes on the checkout's own settings, which a user's shell would not have. */
const isOurs = (name) => /^(npm_(package|lifecycle)_|npm_config_(local_prefix|allow_scripts)$|BUILD_DIR$)/i.test(name);
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !isOurs(name))),
  npm_config_cache: cache,
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
  npm_config_fund: "false",
};

/** The arguments of spawn. On Windows an installed command is a .cmd file, which only a shell can start. */
function call([command, ...args], cwd, more) {
  const options = { cwd, env, timeout: STEP_MS, ...more };
  if (!WINDOWS || !command.endsWith("combined-arms")) return [command, args, options];
  return [[`${command}.cmd`, ...args].map((word) => `"${word}"`).join(" "), [], { ...options, shell: true }];
}

const run = (words, cwd) => execFileSync(...call(words, cwd, { encoding: "utf8", stdio: "pipe" }));

/** With its children: npx and a shell each start the server in a process of its own. */
function stop(server) {
  servers.delete(server);
  if (server.exitCode !== null) return;
  if (WINDOWS) execFileSync("taskkill", ["/pid", String(server.pid), "/t", "/f"]);
  else process.kill(-server.pid);
}

async function checkPlay(command, cwd, manifest) {
  const words = [...command, "play", "--port", "0", "--no-open"];
  const server = spawn(...call(words, cwd, { detached: !WINDOWS, stdio: ["ignore", "pipe", "inherit"] }));
  servers.add(server);
  const { value: greeting } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
  const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(greeting) ?? assert.fail(`play said: ${greeting}`);
  const system = ["system.json", ...manifest.esmodules, ...manifest.styles];
  const packs = manifest.packs.map(({ name }) => `packs/${name}.json`);
  for (const file of ["", ...packs, ...system.map((name) => `systems/${manifest.id}/${name}`)]) {
    const response = await fetch(url + file);
    assert(response.ok && (await response.text()).length > 0, `play does not serve /${file}`);
  }
  stop(server);
}

async function checkCommands(route, command, cwd) {
  const say = (...args) => run([...command, ...args], cwd);
  assert.equal(JSON.parse(say("convert", suit)).type, "point");
  assert.match(say("odds", suit, suit, "--range", "1"), /Small Laser.*\d%/);
  assert.match(say("simulate", "first-contact", "--games", "1"), /100\.0%/);

  const data = folder("foundry", route);
  say("install", data);
  const installed = path.join(data, "Data", "systems", "combined-arms");
  const manifest = JSON.parse(readFileSync(path.join(installed, "system.json"), "utf8"));
  for (const file of [...manifest.esmodules, ...manifest.packs.map((pack) => `${pack.path}/CURRENT`)])
    assert(existsSync(path.join(installed, file)), `install left out ${file}`);
  await checkPlay(command, cwd, manifest);
  console.log(`${route}: convert, odds, simulate, install and play work (${Math.round(process.uptime())} s)`);
}

async function checkInProject(route, spec) {
  const project = folder(route);
  writeFileSync(path.join(project, "package.json"), '{ "private": true }');
  run([...NPM, "install", spec], project);
  await checkCommands(route, [path.join(project, "node_modules", ".bin", "combined-arms")], project);
}

process.on("exit", () => {
  servers.forEach(stop);
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
});
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

run(["git", "clone", "--quiet", root, clone], scratch);
const [{ filename }] = JSON.parse(run([...NPM, "pack", "--json", "--pack-destination", scratch], clone));
const tarball = path.join(scratch, filename);
await checkInProject("tarball", tarball);

const prefix = folder("prefix");
run([...NPM, "install", "--global", "--prefix", prefix, tarball], scratch);
await checkCommands("global", [path.join(prefix, WINDOWS ? "" : "bin", "combined-arms")], folder("elsewhere"));

const gitUrl = `git+${pathToFileURL(clone).href}`;
await checkInProject("git", gitUrl);
await checkCommands("npx", [...NPX, "--yes", gitUrl], folder("elsewhere"));

// An unbuilt checkout builds itself, and keeps stdout for the command's own output.
rmSync(path.join(clone, "build"), { recursive: true });
const bin = path.join(clone, "bin", "combined-arms.js");
assert.equal(JSON.parse(run([process.execPath, bin, "convert", suit], scratch)).type, "point");
console.log("checkout: the command builds what is missing");

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";
import { root } from "./paths.js";

/** The headless shell has no windows to draw, and runs the tests in about three quarters of the time. */
const DEBIAN_PACKAGES = ["chromium-headless-shell", "chromium"];
const NAMES = [...DEBIAN_PACKAGES, "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "chrome.exe"];

function candidates() {
  const { PATH = "", PROGRAMFILES, LOCALAPPDATA } = process.env;
  const windows = [PROGRAMFILES, process.env["PROGRAMFILES(X86)"], LOCALAPPDATA].filter(Boolean);
  return [
    ...PATH.split(path.delimiter).flatMap((folder) => NAMES.map((name) => path.join(folder, name))),
    "/usr/bin/chromium",
    "/snap/bin/chromium",
    "/opt/google/chrome/chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ...windows.map((folder) => path.join(folder, "Google", "Chrome", "Application", "chrome.exe")),
    chromium.executablePath(),
  ];
}

/** The path of Chromium or Chrome, if there is one. CHROME_PATH wins. */
export function findBrowser() {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH names ${chosen}, which does not exist.`);
  return chosen || candidates().find((file) => existsSync(file));
}

function attempt(command, ...args) {
  spawnSync(command, args, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
}

export function ensureBrowser() {
  if (!findBrowser() && process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    console.log("Installing Debian's Chromium for the browser tests…");
    attempt("apt-get", "update", "-qq");
    for (const name of DEBIAN_PACKAGES) if (!findBrowser()) attempt("apt-get", "install", "-y", "-qq", name);
  }
  if (!findBrowser()) {
    console.log("Installing Playwright's Chromium for the browser tests…");
    attempt(process.execPath, path.join(root, "node_modules/playwright-core/cli.js"), "install", "chromium");
  }
  const browser = findBrowser();
  if (!browser) throw new Error("The browser tests need Chromium or Chrome. Install one, or set CHROME_PATH.");
  return browser;
}

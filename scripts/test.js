import { installPackages, node } from "./setup.js";

installPackages();
const { ensureBrowser } = await import("./browser.js");
process.env.CHROME_PATH = ensureBrowser();
node("scripts/build.js");
node("node_modules/vitest/vitest.mjs", "run", ...process.argv.slice(2));

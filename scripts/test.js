import { installPackages, node } from "./setup.js";

installPackages();
const { ensureBrowser } = await import("./browser.js");
process.env.CHROME_PATH = ensureBrowser();
node("scripts/build.js");
const chosen = process.argv.length > 2 ? process.argv.slice(2) : ["--project", "unit", "--project", "browser"];
node("node_modules/vitest/vitest.mjs", "run", ...chosen);

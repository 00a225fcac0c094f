// Runs the smoke tests against a licence holder's own Foundry server. See docs/real-foundry.md.
import { installPackages, node } from "./setup.js";

if (!URL.canParse(process.env.FOUNDRY_URL ?? "")) {
  console.error(
    "Set FOUNDRY_URL to the address of your own Foundry server, with a scratch Combined Arms world running.",
  );
  process.exit(1);
}
installPackages();
const { ensureBrowser } = await import("./browser.js");
process.env.CHROME_PATH = ensureBrowser();
node("node_modules/vitest/vitest.mjs", "run", "test/browser/smoke.test.ts");

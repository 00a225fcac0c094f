import { installPackages, node } from "./setup.js";

installPackages();
node("scripts/build.js");
node("bin/combined-arms.js", "play", ...process.argv.slice(2));

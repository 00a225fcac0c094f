import { Command } from "commander";
import { description, version } from "../../package.json";
import { addConvertCommand } from "./convert";
import { addInstallCommand } from "./install";
import { addOddsCommand } from "./odds";
import { withPrintableErrors } from "./output";
import { addPlayCommand } from "./play";
import { addSimulateCommand } from "./simulate";

// A reader such as `head` may close the pipe once it has seen enough.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

const program = withPrintableErrors(new Command("combined-arms"))
  .description(description)
  .version(version)
  .showHelpAfterError("Add --help for usage.");
addPlayCommand(program);
addInstallCommand(program);
addConvertCommand(program);
addOddsCommand(program);
addSimulateCommand(program);
await program.parseAsync();

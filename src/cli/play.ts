import { InvalidArgumentError, type Command } from "commander";
import { existsSync } from "node:fs";
import open from "open";
import { BUILT } from "./built";
import { serveTable } from "./serve";

const DEFAULT_PORT = 30100;
const HIGHEST_PORT = 65535;

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 1 to ${HIGHEST_PORT}, or 0 for any free port.`);
}

function whyNotServed({ code, message }: NodeJS.ErrnoException, port: number): string {
  if (code === "EADDRINUSE") return `Port ${port} is already in use. Choose another with --port.`;
  if (code === "EACCES") return `This user may not listen on port ${port}. Choose a higher one with --port.`;
  return `Cannot listen on port ${port}: ${message}`;
}

async function openBrowser(url: string): Promise<void> {
  const advise = (): void => console.error("No browser could be opened. Open the address yourself.");
  try {
    (await open(url)).once("error", advise);
  } catch {
    advise();
  }
}

async function play(options: { port: number; open: boolean }, command: Command): Promise<void> {
  if (!Object.values(BUILT).every(existsSync)) command.error("The practice table is not built. Run `npm run build`.");
  const { url } = await serveTable(BUILT, options.port).catch((error: NodeJS.ErrnoException) =>
    command.error(whyNotServed(error, options.port)),
  );
  console.log(`The practice table is at ${url} (Ctrl+C stops it)`);
  if (options.open) await openBrowser(url);
}

export function addPlayCommand(program: Command): void {
  program
    .command("play")
    .description("serve the practice table on this computer and open it")
    .option("--port <number>", "the port to listen on", parsePort, DEFAULT_PORT)
    .option("--no-open", "do not open a browser")
    .action(play);
}

// The part of the welcome that loads at start. Its window is a chunk.
import { loadChunk } from "../base/chunks";
import { SYSTEM_ID } from "../base/system";

const load = (): Promise<typeof import("./welcome-window")> => loadChunk(import("./welcome-window"));

export const openWelcome = async (): Promise<void> => (await load()).openWelcome();

export async function greetOnce(): Promise<void> {
  if (game.settings.get(SYSTEM_ID, "welcomed")) return;
  await game.settings.set(SYSTEM_ID, "welcomed", true);
  await (await load()).greet();
}

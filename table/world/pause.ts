import { Hooks } from "../core/hooks";
import { options } from "../core/options";
import { me } from "../core/state";
import { broadcast, deliver, incoming, worldName } from "./network";

// The pause is the server's state, and no part of the world.
const KEY = `${worldName}/paused`;
let paused = JSON.parse(localStorage.getItem(KEY) ?? String(options.paused)) as boolean;

export const isPaused = (): boolean => paused;

export function togglePause(pause = !paused, { broadcast: toAll = false } = {}): boolean {
  paused = pause;
  if (toAll && me().isGM) {
    localStorage.setItem(KEY, String(pause));
    broadcast("pause", pause);
  }
  Hooks.callAll("pauseGame", pause, { broadcast: toAll });
  return pause;
}

incoming.on("pause", (pause: boolean) => deliver(() => togglePause(pause)));

// One GM tab referees. A world setting names it, and another GM tab takes over when it stops answering.
import { inBackground, SYSTEM_ID } from "../base/system";
import { emit, listen } from "./protocol";

const PATIENCE_MS = 2500;
const STORAGE_KEY = `${SYSTEM_ID}.tab`;

let thisTab = "";
let heardFrom = "";

const holder = (): string => game.settings.get(SYSTEM_ID, "referee");

export const isReferee = (): boolean => thisTab !== "" && holder() === thisTab;

export const isGMConnected = (): boolean => game.users.activeGM !== null;

async function claim(): Promise<void> {
  await game.settings.set(SYSTEM_ID, "referee", thisTab);
}

async function watch(): Promise<never> {
  for (;;) {
    const suspect = holder();
    const isAway = !game.users.get(suspect.split(".")[0] ?? "")?.active;
    heardFrom = "";
    if (isAway) await claim();
    else if (!isReferee()) emit({ type: "ping" });
    await new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    if (!isReferee() && holder() === suspect && heardFrom !== suspect) await claim();
  }
}

export async function standForReferee(): Promise<void> {
  if (!game.user.isGM) return;
  thisTab = `${game.user.id}.${foundry.utils.randomID()}`;
  listen("ping", () => isReferee() && emit({ type: "pong", tab: thisTab }));
  listen("pong", ({ tab }) => (heardFrom = tab));
  // A referee that has only been reloaded need not wait for its former self to fall silent.
  const wasReferee = sessionStorage.getItem(STORAGE_KEY) === holder();
  sessionStorage.setItem(STORAGE_KEY, thisTab);
  if (wasReferee) await claim();
  inBackground(watch());
}

/** Thrown in a tab that finds, between two writes, that another has taken over. */
export class Deposed extends Error {}

export function requireReferee(): void {
  if (!isReferee()) throw new Deposed();
}

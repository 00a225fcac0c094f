import { Emitter, signals } from "../core/hooks";
import { options } from "../core/options";
import { manifest, userId } from "../core/state";
import { overWire, randomID, sleep } from "../core/utils";

export const worldName = `combined-arms-table/${options.world}`;
const channel = new BroadcastChannel(worldName);

/** Messages from the other tabs, by kind. */
export const incoming = new Emitter();
channel.onmessage = ({ data }: MessageEvent<[string, ...unknown[]]>) => incoming.callAll(...data);
export const broadcast = (kind: string, ...args: unknown[]): void => channel.postMessage([kind, ...args]);

let open: () => void;
let inbox: Promise<unknown> = new Promise<void>((resolve) => (open = resolve));

/** Nothing is delivered until the documents exist. */
export const openInbox = (): void => open();

/** One queue for everything that arrives, so that a delay never changes the order. */
export function deliver<T>(task: () => T | Promise<T>, delay = options.delay): Promise<T> {
  const due = delay ? sleep(delay) : null;
  const result = inbox.then(() => due).then(task);
  inbox = result.catch(() => undefined);
  return result;
}

const listeners = new Emitter();
incoming.on("socket", (name: string, payload: unknown, sender: string) =>
  deliver(() => listeners.callAll(name, payload, sender)),
);

export const socket = {
  on: (name: string, listener: () => unknown): void => void listeners.on(name, listener),
  off: (name: string, listener: () => unknown): void => listeners.off(name, listener),
  emit(name: string, payload: unknown): void {
    if (manifest.socket && name === `system.${manifest.id}`) broadcast("socket", name, overWire(payload), userId);
  },
};

/** Takes a lock that the browser releases when the tab goes, however it goes. */
export function holdLock(name: string, mode: LockMode): Promise<void> {
  return new Promise((held) => void navigator.locks.request(name, { mode }, () => new Promise(() => held())));
}

const PRESENCE = `${worldName}/tab/`;
const tabs = new Set<string>();

function announce(): void {
  signals.callAll("presence", new Set([userId, ...[...tabs].map((name) => name.split("/").at(-2))]));
}

function watch(name: string): void {
  if (tabs.has(name)) return;
  tabs.add(name);
  announce();
  void navigator.locks.request(name, { mode: "shared" }, () => {
    signals.callAll("tabClosed");
    void deliver(() => {
      tabs.delete(name);
      announce();
    }, 0);
  });
}

export async function findOtherTabs(): Promise<void> {
  incoming.on("hello", watch);
  const { held = [] } = await navigator.locks.query();
  for (const { name, mode } of held) if (mode === "exclusive" && name?.startsWith(PRESENCE)) watch(name);
  announce();
}

export async function appear(): Promise<void> {
  const name = `${PRESENCE}${userId}/${randomID()}`;
  await holdLock(name, "exclusive");
  broadcast("hello", name);
}

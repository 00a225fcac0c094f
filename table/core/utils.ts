export type Data = Record<string, unknown>;
export type Point = { x: number; y: number };

const ID_CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

export function randomID(length = 16): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(length)), (n) => ID_CHARACTERS[n % 62]).join("");
}

export function isData(value: unknown): value is Data {
  return typeof value === "object" && value !== null && [Object.prototype, null].includes(Object.getPrototypeOf(value));
}

/** Copies plain objects and arrays. Class instances are shared, as in Foundry. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isData(value)) return value;
  const copy: Data = {};
  for (const key of Object.keys(value)) if (key !== "__proto__") copy[key] = deepClone(value[key]);
  return copy as T;
}

/** What is left of a value after crossing the network. */
export function overWire<T>(value: T): T {
  return value === undefined ? value : JSON.parse(JSON.stringify(value));
}

export function getProperty(object: unknown, path: string): unknown {
  let value = object;
  for (const key of path.split(".")) {
    if (typeof value !== "object" || value === null || !(key in value)) return undefined;
    value = (value as Data)[key];
  }
  return value;
}

export function setProperty(object: Data, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some((key) => ["__proto__", "constructor", "prototype"].includes(key))) return false;
  const last = keys.pop() as string;
  const holder = keys.reduce((parent, key) => (parent[key] ??= {}) as Data, object);
  const changed = holder[last] !== value;
  holder[last] = value;
  return changed;
}

/** Expands dotted keys at every depth, which is why a UUID cannot be a key. */
export function expandObject<T>(value: T): T {
  if (Array.isArray(value)) return value.map(expandObject) as T;
  if (!isData(value)) return value;
  const result: Data = {};
  for (const [path, inner] of Object.entries(value)) setProperty(result, path, expandObject(inner));
  return result as T;
}

/** Merges in place. Objects merge; anything else, arrays included, is replaced whole. */
export function merge(target: Data, changes: Data): Data {
  for (const [key, value] of Object.entries(changes)) {
    if (value === undefined || key === "__proto__") continue;
    const current = target[key];
    target[key] = isData(current) && isData(value) ? merge(current, value) : deepClone(value);
  }
  return target;
}

export function difference(before: Data, after: Data): Data {
  const changes: Data = {};
  for (const [key, value] of Object.entries(after)) {
    const old = before[key];
    if (isData(old) && isData(value)) {
      const inner = difference(old, value);
      if (!isEmpty(inner)) changes[key] = inner;
    } else if (JSON.stringify(old) !== JSON.stringify(value)) changes[key] = value;
  }
  return changes;
}

export const isEmpty = (data: Data): boolean => Object.keys(data).length === 0;

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };
export const escapeHTML = (text: unknown): string => String(text).replace(/[&<>"']/g, (c) => ENTITIES[c] ?? c);

export const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
export const clamp = (value: number, min: number, max: number): number => Math.max(min, Math.min(max, value));

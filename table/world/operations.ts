// The "server": what an operation does to the world's plain data. Every tab runs the same code on the same log.
import { EMBEDDED } from "../core/constants";
import { type Data, deepClone, merge } from "../core/utils";

export type Source = Data & { _id: string };
export type WorldData = Record<string, Source[]>;

export interface Operation {
  action: "create" | "update" | "delete";
  documentName: string;
  /** The UUID of the parent document. */
  parent: string | null;
  data: Source[];
  options: Data;
  userId: string;
}

const byId = (list: Source[] | undefined, id: unknown): Source | undefined => list?.find(({ _id }) => _id === id);
const deltaOf = (token: Data): Data => (token.delta ??= {}) as Data;

/** An unlinked token's actor: its base actor with the token's delta on top. Items are overridden whole. */
export function applyDelta(base: Data, delta: Data): Source {
  const { items = [], ...changes } = delta as { items?: Source[] };
  const merged = new Map([...(base.items as Source[]), ...items].map((item) => [item._id, item]));
  const actor = merge(
    deepClone({ ...base, items: [] }),
    Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== null)),
  );
  return {
    ...actor,
    _id: base._id as string,
    items: deepClone([...merged.values()].filter((item) => !item._tombstone)),
  };
}

/** The sources of one kind under a parent, with the token on the way there, if any. A token's actor is a copy. */
export function locate(
  world: WorldData,
  parent: string | null,
  documentName: string,
): { list?: Source[]; token?: Source } {
  if (!parent) return { list: (world[documentName] ??= []) };
  const parts = parent.split(".");
  const [parentName, id] = parts.splice(-2) as [string, string];
  const above = locate(world, parts.join(".") || null, parentName);
  const holder = byId(above.list, id);
  if (!holder) return {};
  if (parentName !== "Token") {
    return { list: (holder[EMBEDDED[parentName]?.[documentName] ?? ""] ??= []) as Source[], token: above.token };
  }
  const base = byId(world.Actor, holder.actorId);
  return { list: base ? [applyDelta(base, deltaOf(holder))] : [], token: holder };
}

/** Throws if the operation no longer fits the world, as when another tab got there first. */
export function check(world: WorldData, { action, documentName, parent, data }: Operation): void {
  if (documentName === "Setting") return;
  const { list } = locate(world, parent, documentName);
  if (!list) throw new Error(`${parent} does not exist.`);
  const ids = new Set(list.map(({ _id }) => _id));
  for (const { _id } of data) {
    if (ids.has(_id) === (action === "create")) {
      throw new Error(`${documentName} ${_id} ${action === "create" ? "already exists" : "does not exist"}.`);
    }
    ids.add(_id);
  }
}

function put(list: Source[], source: Source): void {
  const index = list.findIndex(({ _id }) => _id === source._id);
  list[index < 0 ? list.length : index] = source;
}

export function reduce(world: WorldData, { action, documentName, parent, data }: Operation): void {
  const { list = [], token } = locate(world, parent, documentName);
  for (const entry of deepClone(data)) {
    const { _id, ...changes } = entry;
    const current = byId(list, _id);
    if (token && documentName === "Actor") merge(deltaOf(token), changes);
    else if (token) {
      const item = action === "delete" ? { _id, _tombstone: true } : { ...merge(current ?? {}, changes), _id };
      put((deltaOf(token).items ??= []) as Source[], item);
    } else if (!current) {
      if (action !== "delete") list.push(entry);
    } else if (action === "delete") list.splice(list.indexOf(current), 1);
    else merge(current, changes);
    if (documentName === "Scene" && changes.active) for (const scene of list) scene.active = scene._id === _id;
  }
}

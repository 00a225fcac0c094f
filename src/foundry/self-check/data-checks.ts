// How Foundry stores and loads documents.
import { clearMap } from "../../rules/battletech/map/terrain";
import { SYSTEM_ID } from "../base/system";
import { t } from "../base/text";
import { createMapScene } from "../battletech/data/scene-map";
import { create, flagOf, flags, writable } from "../data/documents";
import { compare, eventually, failed, notTried, PASSED, type Verdict } from "./verdict";
import type { Workbench } from "./workbench";

const stored = (document: { _source: object }, path: string): unknown =>
  foundry.utils.getProperty(document._source, `system.${path}`);

export async function unlinked(bench: Workbench): Promise<Verdict> {
  const base = await bench.actor({ type: "mech", system: { tons: 35 } });
  const token = await bench.token({ column: 8, row: 8 }, { actorId: base.id, actorLink: false });
  if (token.actor) await writable(token.actor).update({ system: { state: { heat: 7 } } });
  const found = fromUuidSync(token.actor?.uuid) as Actor | null;
  return compare(
    {
      tons: found && stored(found, "tons"),
      heat: found && stored(found, "state.heat"),
      baseHeat: stored(base, "state.heat"),
    },
    { tons: 35, heat: 7, baseHeat: 0 },
  );
}

/** What the field holds after each of these updates. */
async function history(document: Actor | Item, path: string, values: unknown[]): Promise<unknown[]> {
  const seen = [];
  for (const value of values) {
    const system = {};
    foundry.utils.setProperty(system, path, structuredClone(value));
    await writable(document).update({ system });
    seen.push(structuredClone(stored(document, path)));
  }
  return seen;
}

export async function updates(bench: Workbench): Promise<Verdict> {
  const mech = await bench.actor({ type: "mech" });
  const platoon = await bench.actor({ type: "platoon", items: [{ name: mech.name, type: "team" }] });
  const team = platoon.items.contents[0] as Item;
  const [lists, armour] = [[["a", "b"], ["c"], []], { front: 3, side: 2, top: 1 }];
  return compare(
    [await history(mech, "state.lost", lists), await history(team, "armour", [armour, { front: 6 }, null])],
    [lists, [armour, { ...armour, front: 6 }, null]],
  );
}

/** A hand edit leaves its note in this way. The hook counts the batch's tokens in the options that they share. */
export async function hooks(bench: Workbench): Promise<Verdict> {
  const tokens = [await bench.token({ column: 7, row: 7 }), await bench.token({ column: 8, row: 7 })];
  const hook = Hooks.on("preUpdateToken", (token, changes, options) => {
    if (!tokens.includes(token)) return;
    const shared = options as { counted?: number };
    shared.counted = (shared.counted ?? 0) + 1;
    Object.assign(changes, flags({ counted: shared.counted }));
  });
  const updates = tokens.map(({ id }) => ({ _id: id, sort: 1 }));
  await writable(await bench.scene())
    .updateEmbeddedDocuments("Token", updates)
    .finally(() => Hooks.off("preUpdateToken", hook));
  return compare(
    tokens.map((token) => flagOf(token, "counted")),
    [1, 2],
  );
}

/** A battle's Combat refuses to be deleted while its scene exists. */
export async function sceneDeletion(bench: Workbench): Promise<Verdict> {
  const scene = await bench.marking(() => createMapScene(t("selfCheck.menu"), clearMap(1, 1)));
  const system = { number: 1, phase: "movement" };
  const { uuid } = await create("Combat", { type: "battletech", scene: scene.id, system });
  await scene.delete();
  return eventually(() => (fromUuidSync(uuid) ? failed("selfCheck.left", { list: uuid }) : PASSED));
}

/** Fewer might be in order by chance. */
const ENOUGH_CARDS = 4;

export function chatOrder(): Verdict {
  const loaded = game.messages
    .filter(({ type, timestamp }) => type === "card" && Number(timestamp) < performance.timeOrigin)
    .map(({ timestamp }) => Number(timestamp));
  if (loaded.length < ENOUGH_CARDS) return notTried("selfCheck.needsCards");
  const count = loaded.filter((time, index) => time < (loaded[index - 1] ?? 0)).length;
  return count === 0 ? PASSED : failed("selfCheck.outOfOrder", { count, all: loaded.length });
}

export async function packs(): Promise<Verdict> {
  const empty = [];
  for (const { name } of game.system.packs) {
    const documents = await game.packs.get(`${SYSTEM_ID}.${name}`)?.getDocuments();
    if (!documents?.length) empty.push(name);
  }
  return empty.length === 0 ? PASSED : failed("selfCheck.emptyPacks", { list: empty.join(", ") });
}

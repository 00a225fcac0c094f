import { FORMAT_VERSION } from "../../rules/core/schema";
import { SYSTEM_ID } from "../base/system";
import { BY_REFEREE, writable } from "./documents";
import { allBooks, type OrderRecord } from "./record-book";

type Converter = (system: Record<string, unknown>, type: string) => object;

/** Converts stored data from the format before `to`. What it has no function for is left as it is. */
export interface Migration {
  to: number;
  /** Each gives the fields of `system` that change. */
  actor?: Converter;
  item?: Converter;
  combat?: Converter;
  card?: Converter;
  record?(record: OrderRecord): OrderRecord;
}

/** One entry for each rise of FORMAT_VERSION, in order. */
const MIGRATIONS: Migration[] = [];

const worldFormat = (): number => game.settings.get(SYSTEM_ID, "format");

/** Nothing may be written to a world that a later release has saved: this one would drop the fields it does not know. */
export const isFromNewerRelease = (): boolean => worldFormat() > FORMAT_VERSION;

type Stored = Actor | Item | Combat | ChatMessage;

/** A document takes its new format in the same write as its new data, so that no interruption converts it twice. */
async function convert(documents: Stored[], to: number, converter: Converter | undefined): Promise<void> {
  if (!converter) return;
  for (const document of documents) {
    const system = structuredClone(document._source.system) as Record<string, unknown>;
    if (typeof system.format !== "number" || system.format >= to) continue;
    await writable(document).update({ system: { ...converter(system, document.type), format: to } }, { ...BY_REFEREE });
  }
}

/** What unlinked tokens store of their own. The rest they inherit from their base actors. */
function ownedByTokens(): { actors: Actor[]; items: Item[] } {
  const owned = { actors: [] as Actor[], items: [] as Item[] };
  for (const { actor, actorLink, _source } of game.scenes.contents.flatMap(({ tokens }) => tokens.contents)) {
    if (!actor || actorLink) continue;
    const { system, items } = (_source.delta ?? {}) as { system?: object | null; items?: { _id: string }[] };
    if (Object.keys(system ?? {}).length > 0) owned.actors.push(actor);
    owned.items.push(...actor.items.filter(({ id }) => items?.some(({ _id }) => _id === id) ?? false));
  }
  return owned;
}

async function runStep({ to, actor, item, combat, card, record }: Migration): Promise<void> {
  // Tokens come first, while the format that they inherit is still the old one.
  const tokens = ownedByTokens();
  await convert([...tokens.actors, ...game.actors], to, actor);
  await convert(
    [...tokens.items, ...game.actors.contents.flatMap(({ items }) => items.contents), ...game.items],
    to,
    item,
  );
  await convert(game.combats.contents, to, combat);
  await convert(game.messages.contents, to, card);
  if (!record) return;
  for (const book of allBooks()) {
    for (const old of book.records().filter(({ format }) => format < to))
      await book.rewrite({ ...record(old), format: to });
  }
}

/** Run by the referee before it takes any order. Format 0 is a world that holds nothing of ours yet. */
export async function migrateWorld(migrations = MIGRATIONS, current = FORMAT_VERSION): Promise<void> {
  if (worldFormat() === 0) await game.settings.set(SYSTEM_ID, "format", current);
  for (const migration of migrations.filter(({ to }) => to > worldFormat())) {
    await runStep(migration);
    await game.settings.set(SYSTEM_ID, "format", migration.to);
  }
}

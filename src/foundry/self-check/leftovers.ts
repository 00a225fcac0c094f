import { SYSTEM_ID } from "../base/system";
import { cardDataOf } from "../data/card-data";
import { flagOf, idOf } from "../data/documents";
import { abandoned } from "./marks";
import { probeSetting } from "./user-checks";
import { failed, PASSED, type Verdict } from "./verdict";

interface Removable {
  uuid: string;
  delete(): Promise<unknown>;
}

const exists = ({ uuid }: Removable): boolean => Boolean(fromUuidSync(uuid));

/** The scenes come first, because a battle guards its units and its Combat for as long as its scene exists. */
function madeIn(folders: Folder[]): Removable[] {
  const scenes = abandoned(game.scenes);
  const ids = new Set<unknown>([
    ...scenes.map(idOf),
    ...folders.flatMap((one) => flagOf<string[]>(one, "scenes") ?? []),
  ]);
  const isAboutThem = (entry: JournalEntry): boolean =>
    Object.values((entry.flags as Record<string, object | undefined>)[SYSTEM_ID] ?? {}).some((value) => ids.has(value));
  return [
    ...scenes,
    ...game.messages.filter((message) => ids.has(cardDataOf(message)?.scene)),
    ...game.journal.filter(isAboutThem),
    ...game.actors.filter(({ folder }) => folders.some((one) => one === folder)),
    ...game.combats.filter(({ _source }) => ids.has(_source.scene)),
  ];
}

/** Returns those that are still there. Foundry itself deletes some of them along with their scene. */
async function remove(documents: Removable[]): Promise<Removable[]> {
  for (const document of documents) if (exists(document)) await document.delete().catch(console.warn);
  return documents.filter(exists);
}

/** Removes what this run and any interrupted one have made. The folder stays until all that it lists is gone. */
export async function removeLeftovers(): Promise<Verdict> {
  const folders = abandoned(game.folders);
  const stuck = await remove(madeIn(folders));
  const left = stuck.length > 0 ? stuck : await remove(folders);
  await probeSetting()?.delete();
  return left.length === 0 ? PASSED : failed("selfCheck.left", { list: left.map(({ uuid }) => uuid).join(", ") });
}

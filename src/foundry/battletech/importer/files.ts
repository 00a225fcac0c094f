import { importFailure, importFileOrList, MAX_FILE_BYTES, tooLarge, type ImportFailure } from "../../../megamek";
import { muster } from "../../../megamek/force";
import type { UnitList } from "../../../megamek/mul";
import type { Phrase } from "../../../rules/core/text";
import type { UnitSource } from "../../../rules/battletech/model/unit";
import { switches } from "../../base/switches";
import { freshName } from "../../data/scenes";
import { createUnit } from "../data/actors";
import { isUnitActor } from "../data/read";
import { createMapScene } from "../data/scene-map";
import { createForce, isEnlisted, sourceOf } from "./forces";

export interface Creation {
  file: string;
  created: Actor | Scene | Folder;
  warnings: Phrase[];
  unknown?: string[];
  manual?: string[];
  unmatched?: string[];
}

export type Outcome = Creation | ImportFailure;

/** Lets the page draw. A timer would be slowed to a crawl in a tab that is out of sight. */
function breathe(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

/** The world's units, those of earlier forces last, and then every compendium's. */
async function knownDesigns(): Promise<UnitSource[][]> {
  const shelves: Actor[][] = [game.actors.filter((actor) => !isEnlisted(actor)), game.actors.filter(isEnlisted)];
  for (const pack of game.packs.filter(({ documentName }) => documentName === "Actor"))
    shelves.push((await pack.getDocuments()) as Actor[]);
  return shelves.map((shelf) => shelf.filter(isUnitActor).map(sourceOf));
}

async function importList(file: string, list: UnitList, shelves: UnitSource[][]): Promise<Outcome> {
  const { members, unmatched, warnings } = muster(list, shelves, switches());
  if (members.length === 0) return importFailure(file, "noMatch", { names: unmatched.join(", ") });
  return { file, created: await createForce(list.name, members), unmatched, warnings };
}

/** Reports once for each file. Lists come last, as they may name the units chosen with them. */
export async function importFiles(files: File[], report: (outcome: Outcome) => void): Promise<void> {
  const chosen: UnitSource[] = [];
  const lists: [string, UnitList][] = [];

  async function attempt(file: string, work: () => Promise<Outcome | undefined>): Promise<void> {
    await breathe();
    const outcome = await work().catch((error: Error) => importFailure(file, "notCreated", { reason: error.message }));
    if (outcome) report(outcome);
  }

  async function importOne(picked: File): Promise<Outcome | undefined> {
    const file = picked.name;
    if (picked.size > MAX_FILE_BYTES) return tooLarge(file);
    const bytes = await picked.arrayBuffer().catch(() => null);
    // A dropped folder looks like a file until it is read.
    const result = bytes ? importFileOrList(file, new Uint8Array(bytes)) : importFailure(file, "notOpened");
    if ("error" in result) return result;
    if (result.type === "list") return void lists.push([file, result]);
    const { warnings, unknown, manual } = result;
    if (result.type === "map")
      return {
        file,
        warnings,
        created: await createMapScene(freshName(result.name, game.scenes), result.data.map, { navigation: false }),
      };
    chosen.push(result.data);
    return { file, warnings, unknown, manual, created: await createUnit(result.data) };
  }

  for (const picked of files) await attempt(picked.name, () => importOne(picked));
  let known: UnitSource[][] | undefined;
  for (const [file, list] of lists)
    await attempt(file, async () => importList(file, list, [chosen, ...(known ??= await knownDesigns())]));
}

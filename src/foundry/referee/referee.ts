import pLimit from "p-limit";
import * as v from "valibot";
import { impossible, type Refusal } from "../../rules/core/refusal";
import { refresh } from "../base/refresh";
import { inBackground } from "../base/system";
import { migrateWorld } from "../data/migrations";
import { RecordBook } from "../data/record-book";
import { Deposed, isReferee } from "./election";
import { applyRecord, takeOrder } from "./orders";
import { emit, listen, requestSchema } from "./protocol";
import { finishRewind, takeUndo } from "./undo";

const oneAtATime = pLimit(1);

/** The referee does one thing at a time. Resolves to undefined if this tab is not the referee when its turn comes. */
export async function enqueue<T>(work: () => Promise<T>): Promise<T | undefined> {
  try {
    return await oneAtATime(() => (isReferee() ? work() : undefined));
  } catch (error) {
    if (error instanceof Deposed) return undefined;
    throw error;
  }
}

/** Finishes what a referee who dropped has left half done. */
async function catchUp(scene: Scene): Promise<void> {
  const book = new RecordBook(scene);
  for (const record of book.records("pending")) await applyRecord(book, record);
  for (const record of book.records("rewinding")) await finishRewind(book, record.id);
}

/** Null if the request took effect, now or earlier. For use inside the queue. */
export async function answer(data: unknown, user: User, byBot = false): Promise<Refusal | null> {
  const { success, output: request } = v.safeParse(requestSchema, data);
  const scene = success ? game.scenes.get(request.scene) : undefined;
  if (!success || !scene) return impossible(null, "refusal.malformed");
  try {
    await catchUp(scene);
    return await (request.kind === "order" ? takeOrder(scene, request, user, byBot) : takeUndo(scene, request, user));
  } catch (error) {
    if (error instanceof Deposed) throw error;
    console.error(error);
    return impossible(null, "refusal.failed", { message: error instanceof Error ? error.message : String(error) });
  } finally {
    refresh();
  }
}

export function takeOffice(): Promise<unknown> {
  return enqueue(async () => {
    await migrateWorld();
    for (const scene of game.scenes) await catchUp(scene);
    refresh();
  });
}

export function listenForRequests(): void {
  listen("request", ({ request }, sender) => {
    const id = (request as { id?: unknown } | null)?.id;
    if (!sender || typeof id !== "string") return;
    inBackground(enqueue(async () => emit({ type: "reply", id, refusal: await answer(request, sender) })));
  });
}

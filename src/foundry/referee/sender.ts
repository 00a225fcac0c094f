// How a tab gets a request to the referee, and learns what became of it.
import { impossible, type Refusal } from "../../rules/core/refusal";
import { notify } from "../base/notices";
import { inBackground } from "../base/system";
import { isFromNewerRelease } from "../data/migrations";
import { isGMConnected, isReferee } from "./election";
import { emit, listen, type Request } from "./protocol";
import { answer, enqueue } from "./referee";

const RESEND_MS = 1500;
/** After this many tries in vain, the sender is told where things stand. */
const PATIENCE = 4;

interface Pending {
  recorded: boolean;
  settle(refusal: Refusal | null): void;
}

const pending = new Map<string, Pending>();

/** Sends until a referee answers. That is safe, because a request with a known id takes no second effect. */
export function send(request: Request): Promise<Refusal | null> {
  if (isFromNewerRelease()) return Promise.resolve(impossible(null, "refusal.newerWorld"));
  if (!isGMConnected()) return Promise.resolve(impossible(null, "refusal.noGM"));
  return new Promise((resolve) => {
    let tries = 0;
    const entry: Pending = {
      recorded: false,
      settle(refusal) {
        if (!pending.delete(request.id)) return;
        clearInterval(timer);
        if (tries > PATIENCE && !refusal) notify("info", "notice.wentThrough");
        resolve(refusal);
      },
    };
    const attempt = (): void => {
      if (tries++ === PATIENCE) notify("warn", entry.recorded ? "notice.recordedButStalled" : "notice.unanswered");
      if (!isReferee()) return emit({ type: "request", request });
      inBackground(enqueue(async () => pending.has(request.id) && entry.settle(await answer(request, game.user))));
    };
    const timer = setInterval(attempt, RESEND_MS);
    pending.set(request.id, entry);
    attempt();
  });
}

export function listenForReplies(): void {
  listen("recorded", ({ id }) => Object.assign(pending.get(id) ?? {}, { recorded: true }));
  listen("stalled", ({ id, cause }) => pending.has(id) && notify("warn", "notice.stalled", { cause }));
  // Where Foundry names no senders, the only reply that there can be says so.
  listen("reply", ({ id, refusal }, sender) => {
    if (sender?.isGM || (!sender && refusal?.reason.key === "refusal.noSender")) pending.get(id)?.settle(refusal);
  });
  listen("resolved", ({ scene: id, order }, sender) => {
    const scene = game.scenes.get(id);
    if (scene && sender?.isGM) Hooks.callAll("combined-arms.order", order, scene);
  });
}

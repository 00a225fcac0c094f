// The public API, `game.system.api`. Whatever is added here must keep working in every later release (docs/api.md).
import { impossible, type Refusal } from "../rules/core/refusal";
import { say } from "./base/text";
import { checkOrder, sendOrder, sendUndo } from "./referee/giving";

interface Options {
  scene?: Scene;
  override?: boolean;
}

type Answer = { ok: true } | { ok: false; rule: string | null; reason: string };

function answerOf(refusal: Refusal | null): Answer {
  return refusal ? { ok: false, rule: refusal.rule, reason: say(refusal.reason) } : { ok: true };
}

const noScene = (): Refusal => impossible(null, "panel.noScene");

export const api = Object.freeze({
  check(order: unknown, { scene = canvas.scene ?? undefined, override = false }: Options = {}): Answer {
    return answerOf(scene ? checkOrder<unknown>(scene, order, override) : noScene());
  },

  async order(order: unknown, { scene = canvas.scene ?? undefined, override = false }: Options = {}): Promise<Answer> {
    return answerOf(scene ? await sendOrder(scene, order, override) : noScene());
  },

  async undo({ scene = canvas.scene ?? undefined }: Options = {}): Promise<Answer> {
    return answerOf(scene ? await sendUndo(scene, null) : noScene());
  },
});

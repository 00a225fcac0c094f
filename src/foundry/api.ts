// The public API, `game.system.api`. Whatever is added here must keep working in every later release (docs/api.md).
import { impossible, type Refusal } from "../rules/core/refusal";
import { checkOrder, sendOrder, sendUndo } from "./referee/giving";
import { switches } from "./settings";
import { say } from "./text";

interface Options {
  scene?: Scene;
  override?: boolean;
}

type Answer = { ok: true } | { ok: false; rule: string | null; reason: string };

function answerOf(refusal: Refusal | null): Answer {
  return refusal ? { ok: false, rule: refusal.rule, reason: say(refusal.reason) } : { ok: true };
}

const noScene = (): Refusal => impossible(null, "panel.noScene");

/** A battle starts under the world's switches, as it does from the turn panel. */
function withSwitches(order: unknown): unknown {
  const { type, switches: given } = (order ?? {}) as { type?: unknown; switches?: object };
  return type === "start" ? { ...(order as object), switches: { ...switches(), ...given } } : order;
}

export const api = Object.freeze({
  check(order: unknown, { scene = canvas.scene ?? undefined, override = false }: Options = {}): Answer {
    return answerOf(scene ? checkOrder(scene, order, override) : noScene());
  },

  async order(order: unknown, { scene = canvas.scene ?? undefined, override = false }: Options = {}): Promise<Answer> {
    return answerOf(scene ? await sendOrder(scene, withSwitches(order), override) : noScene());
  },

  async undo({ scene = canvas.scene ?? undefined }: Options = {}): Promise<Answer> {
    return answerOf(scene ? await sendUndo(scene, null) : noScene());
  },
});

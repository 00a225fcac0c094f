// The public API, `game.system.api`. Whatever is added here must keep working in every later release (docs/api.md).
import { malformed } from "../rules/core/orders";
import { impossible, isRefusal, type Refusal } from "../rules/core/refusal";
import { say } from "./base/text";
import { checkOrder, sendOrder, sendUndo } from "./referee/giving";

interface Options {
  scene: Scene;
  override: boolean;
}

type Answer = { ok: true } | { ok: false; rule: string | null; reason: string };

function answerOf(refusal: Refusal | null): Answer {
  return refusal ? { ok: false, rule: refusal.rule, reason: say(refusal.reason) } : { ok: true };
}

function optionsOf(given: Partial<Record<keyof Options, unknown>> | null | undefined): Options | Refusal {
  const scene = given?.scene ?? canvas.scene;
  if (!scene) return impossible(null, "panel.noScene");
  return scene instanceof Scene ? { scene, override: Boolean(given?.override) } : malformed("scene");
}

export const api = Object.freeze({
  check(order: unknown, given?: Partial<Options>): Answer {
    const options = optionsOf(given);
    return answerOf(isRefusal(options) ? options : checkOrder<unknown>(options.scene, order, options.override));
  },
  async order(order: unknown, given?: Partial<Options>): Promise<Answer> {
    const options = optionsOf(given);
    return answerOf(isRefusal(options) ? options : await sendOrder(options.scene, order, options.override));
  },
  async undo(given?: Partial<Options>): Promise<Answer> {
    const options = optionsOf(given);
    return answerOf(isRefusal(options) ? options : await sendUndo(options.scene, null));
  },
});

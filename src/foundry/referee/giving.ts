// Where a drag, a button or a macro gives an order.
import { isFought } from "../../rules/core/phases";
import { impossible, type Refusal } from "../../rules/core/refusal";
import type { Side } from "../../rules/core/sides";
import type { SteeringOrder } from "../../rules/core/steering";
import { confirm, confirmHTML, notifyRefusal, refusalHTML } from "../base/notices";
import { switches } from "../base/switches";
import { SYSTEM_ID } from "../base/system";
import { escapeHTML, t } from "../base/text";
import { phaseName, wargameOf, type StartOptions, type Wargame } from "../base/wargame";
import { idOf } from "../data/documents";
import { RecordBook } from "../data/record-book";
import { orderRefusal, stampOf } from "./authority";
import { physicalRoller } from "./physical-dice";
import type { OrderRequest, Request } from "./protocol";
import { resolveRolling } from "./rolling";
import { send } from "./sender";
import { handEdited } from "./undo";

/** The orders that read the same in both games. Each game's folder binds these functions to its own. */
export type SharedOrder = SteeringOrder | ({ type: "start"; sides: Side[] } & StartOptions);

/** A battle starts under the world's switches, unless its order names others. */
function parseOrder(wargame: Wargame, data: unknown): unknown {
  const { type, switches: given } = (data ?? {}) as { type?: unknown; switches?: object };
  return wargame.rules.parse(type === "start" ? { ...(data as object), switches: { ...switches(), ...given } } : data);
}

/** The reason that the referee would give for refusing this user's order now. */
export function checkOrder<Order = SharedOrder>(scene: Scene, order: NoInfer<Order>, override = false): Refusal | null {
  const wargame = wargameOf(scene);
  const battle = wargame.read(scene, { all: true });
  return orderRefusal(scene, wargame, battle, parseOrder(wargame, order), game.user, override);
}

const inFlight = new Map<string, Promise<Refusal | null>>();

/** The same request given again while it is on its way, as by a double click, is the same request. */
function once(key: unknown, work: () => Promise<Refusal | null>): Promise<Refusal | null> {
  const text = JSON.stringify(key);
  const promise = inFlight.get(text) ?? work().finally(() => inFlight.delete(text));
  inFlight.set(text, promise);
  return promise;
}

const addressed = (scene: Scene): Pick<Request, "id" | "scene"> => ({
  id: foundry.utils.randomID(),
  scene: idOf(scene),
});

/** Resolves to null once the order has taken effect. Shows nothing but the prompts for physical dice. */
export function sendOrder(scene: Scene, data: unknown, override = false): Promise<Refusal | null> {
  return once([scene.id, data, override], async () => {
    const wargame = wargameOf(scene);
    const [battle, order] = [wargame.read(scene, { all: true }), parseOrder(wargame, data)];
    const refusal = orderRefusal(scene, wargame, battle, order, game.user, override);
    if (refusal) return refusal;
    if (!Hooks.call("combined-arms.preOrder", structuredClone(order), scene)) return impossible(null, "refusal.vetoed");
    const rolled = game.settings.get(SYSTEM_ID, "physicalDice")
      ? await resolveRolling((dice) => wargame.rules.resolve(battle, order, dice), physicalRoller)
      : { throws: [] };
    if (!rolled) return impossible(null, "refusal.diceCancelled");
    const faces = rolled.throws.flatMap((thrown) => thrown.faces) as OrderRequest["faces"];
    return send({ ...addressed(scene), kind: "order", order, override, stamp: stampOf(battle), faces });
  });
}

/** Gives an order for this user and shows any refusal. A GM is offered to override it. True if it took effect. */
export async function giveOrder<Order = SharedOrder>(scene: Scene, order: NoInfer<Order>): Promise<boolean> {
  let refusal = await sendOrder(scene, order);
  if (refusal && game.user.isGM && !refusal.final) {
    if (!(await confirmHTML("override.title", [refusalHTML(refusal), escapeHTML(t("override.hint"))], "override.yes")))
      return false;
    refusal = await sendOrder(scene, order, true);
  }
  if (refusal) notifyRefusal(refusal);
  return !refusal;
}

export function sendUndo(scene: Scene, record: string | null): Promise<Refusal | null> {
  return once([scene.id, "undo", record], () => send({ ...addressed(scene), kind: "undo", record }));
}

/** A GM who goes back past later orders or hand edits is first told what will be lost. */
async function mayRewind(scene: Scene, record: string | null, alwaysAsk: boolean): Promise<boolean> {
  const book = new RecordBook(scene);
  const records = book.from(record ?? book.newest()?.id ?? "");
  const [first] = records;
  const edited = handEdited(records);
  if (!first || (records.length === 1 && edited.length === 0 && !alwaysAsk)) return true;
  const phase = isFought({ turn: first }) ? phaseName(wargameOf(scene), first.phase) : "";
  return confirm("rewind.title", [
    t(phase ? "rewind.backTo" : "rewind.backToSetup", { turn: first.turn, phase }),
    t("rewind.orders", { orders: records.length, rolled: records.filter(({ dice }) => dice.length > 0).length }),
    ...(edited.length > 0 ? [t("rewind.handEdits", { names: edited.join(", ") })] : []),
  ]);
}

/** Undoes a record and every later one; with none named, the newest. */
export async function undo(scene: Scene, record: string | null, { alwaysAsk = false } = {}): Promise<boolean> {
  if (game.user.isGM && !(await mayRewind(scene, record, alwaysAsk))) return false;
  const refusal = await sendUndo(scene, record);
  if (refusal) notifyRefusal(refusal);
  return !refusal;
}

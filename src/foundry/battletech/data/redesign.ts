// The dead stay dead through any edit of a profile, be it made on a sheet, by a macro or by a module.
import { equal } from "../../../rules/core/plain";
import { placeUnit, type Unit, type UnitSource } from "../../../rules/battletech/model/unit";
import { isWipedOutBy, redesigned } from "../../../rules/battletech/units/redesign";
import { notify } from "../../base/notices";
import { inBackground } from "../../base/system";
import { writable } from "../../data/documents";
import { isGroup } from "../../data/patches";
import { isUnitActor } from "./read";

const unitOf = (actor: Actor): Unit =>
  placeUnit(actor.toObject() as unknown as UnitSource, {
    id: "",
    side: "friendly",
    hex: { column: 1, row: 1 },
    facing: 0,
  });

/** A stored value as an update will leave it. A hook sees the update before Foundry makes numbers of its texts. */
function updated(stored: unknown, change: unknown): unknown {
  if (change === undefined) return stored;
  if (typeof stored === "number") return Number(change);
  if (!isGroup(stored) || !isGroup(change)) return change;
  return Object.fromEntries(Object.entries(stored).map(([key, value]) => [key, updated(value, change[key])]));
}

/** The state that keeps the unit's losses, unless it has that already. */
function correctedState(before: Unit, edited: Unit): Unit["state"] | null {
  const { state } = redesigned(before, edited);
  return equal(state, edited.state) ? null : state;
}

/** Unlinked tokens take their profile from the actor, and keep their own losses. */
const heirsOf = (actor: Actor): Actor[] =>
  game.scenes.contents
    .flatMap(({ tokens }) => tokens.contents)
    .flatMap((token) => (!actor.isToken && !token.actorLink && token.actorId === actor.id ? (token.actor ?? []) : []));

export function registerRedesign(): void {
  const heirsBefore = new WeakMap<Actor, [Actor, Unit][]>();

  Hooks.on("preUpdateActor", (actor, { system }) => {
    if (!isUnitActor(actor) || !system || Object.keys(system).every((key) => key === "state")) return true;
    const before = unitOf(actor);
    const edited = updated(before, system) as Unit;
    if (isWipedOutBy(before, edited)) {
      notify("warn", "notice.nothingLeft", { unit: actor.name });
      return false;
    }
    const state = correctedState(before, edited);
    if (state) Object.assign(system, { state });
    heirsBefore.set(
      actor,
      heirsOf(actor).map((heir) => [heir, unitOf(heir)]),
    );
    return true;
  });

  Hooks.on("updateActor", (actor) => {
    for (const [heir, before] of heirsBefore.get(actor) ?? []) {
      const state = correctedState(before, unitOf(heir));
      if (state) inBackground(writable(heir).update({ system: { state } }));
    }
    heirsBefore.delete(actor);
  });
}

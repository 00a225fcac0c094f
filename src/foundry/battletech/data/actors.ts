import { unitImage, unitToken } from "../../../catalog/battletech/art";
import type { Unit, UnitSource } from "../../../rules/battletech/model/unit";
import { create, writable } from "../../data/documents";
import { isUnitActor } from "./read";

/** Linked actors keep their losses from one battle to the next. */
export function createUnit(
  source: UnitSource,
  { linked = false, ...more }: { linked?: boolean; folder?: string | null; _id?: string } = {},
): Promise<Actor> {
  return create("Actor", { ...source, ...more, prototypeToken: unitToken(source, linked) });
}

/** A unit made by hand or taken from a compendium gets our art and token, unless it comes with its own. */
export function registerNewUnits(): void {
  Hooks.on("preCreateActor", (actor, data) => {
    if (!isUnitActor(actor)) return;
    const given = data as { img?: string; prototypeToken?: { texture?: { src?: string } } };
    const source = actor.toObject() as unknown as UnitSource;
    const img = given.img ?? unitImage(source);
    if (
      given.prototypeToken?.texture?.src === img ||
      (given.prototypeToken?.texture?.src && !img.startsWith("systems/"))
    )
      return;
    writable(actor).updateSource({ img, prototypeToken: unitToken({ ...source, img }) });
  });
}

/** A pasted copy of a rider is a unit of its own, standing where it was put. */
export function registerCopiedRiders(): void {
  Hooks.on("createToken", (token, _options, userId) => {
    const { actor } = token;
    if (userId !== game.user.id || token.actorLink || !isUnitActor(actor)) return;
    const { carrier } = (actor.toObject().system as unknown as Unit).state;
    if (carrier !== null) void writable(actor).update({ "system.state.carrier": null });
  });
}

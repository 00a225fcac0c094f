// A battle's report and its rewind need every unit that has been in it, so such a unit cannot be deleted until it ends.
import { notify } from "../base/notices";
import { isFoughtOn, wargameOfActor } from "../base/wargame";
import { musterOf, scenesInBattle, tokensOfActor } from "../data/muster";
import { isByReferee } from "./writing";

/** A token that came after the last order has played no part yet. */
function hasFought(token: TokenDocument): boolean {
  const [scene, wargame] = [token.parent, wargameOfActor(token.actor)];
  if (!scene || !wargame || !isFoughtOn(scene, wargame.id) || wargame.pieceOf?.(token) === null) return false;
  const { id: battle, units } = musterOf(scene, wargame);
  return battle === "" || units.some(({ id }) => id === token.id || id === token.actorId);
}

function allowUnless(tokens: TokenDocument[], name: string): boolean {
  const scene = tokens.find(hasFought)?.parent;
  if (scene) notify("warn", "notice.notDeleted", { name, scene: scene.name });
  return !scene;
}

const tokensInBattle = (actor: Actor | null): TokenDocument[] =>
  actor ? scenesInBattle().flatMap((scene) => tokensOfActor(scene, actor)) : [];

export function registerDeletionGuards(): void {
  Hooks.on("preDeleteToken", (token) => allowUnless([token], token.name));
  Hooks.on("preDeleteActor", (actor) => allowUnless(tokensInBattle(actor), actor.name));
  Hooks.on("preDeleteItem", (item, options) => {
    const pieces = tokensInBattle(item.actor).filter((token) => wargameOfActor(item.actor)?.pieceOf?.(token) === item);
    return isByReferee(options) || allowUnless(pieces, item.name);
  });
}

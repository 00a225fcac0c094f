// What a battle knows of its own beginning. It is a flag of the Combat, written by orders and so undone with them.
import { allWargames, combatOf, isFoughtOn, wargameOfActor, type RosterEntry, type Wargame } from "../base/wargame";
import { flagOf } from "./documents";

export interface Muster {
  /** The id of the order that started the battle. Blank in a battle begun before battles had one. */
  id: string;
  /** Every unit that has been in the battle, with the strength that it had when it joined. */
  units: { id: string; strength: number }[];
}

export function musterOf(scene: Scene, wargame: Wargame): Muster {
  const combat = combatOf(scene, wargame.id);
  const stored = combat && flagOf<Partial<Muster>>(combat, "muster");
  return { id: stored?.id ?? "", units: stored?.units ?? [] };
}

/** The muster with the units that have come since. Of an old battle's units only the full strength is known. */
export function withArrivals(muster: Muster, roster: RosterEntry[]): Muster {
  const known = new Set(muster.units.map(({ id }) => id));
  const arrivals = roster
    .filter(({ id }) => !known.has(id))
    .map(({ id, strength }) => ({ id, strength: muster.id ? strength.left : strength.max }));
  return { ...muster, units: [...muster.units, ...arrivals] };
}

const isFoughtHere = (scene: Scene): boolean => allWargames().some(({ id }) => isFoughtOn(scene, id));

export const scenesInBattle = (): Scene[] => game.scenes.filter(isFoughtHere);

/** The tokens that stand for an actor. A base actor has those of its unlinked copies too, which inherit from it. */
export const tokensOfActor = (scene: Scene, actor: Actor): TokenDocument[] =>
  scene.tokens.filter((token) => (actor.token ? token === actor.token : token.actorId === actor.id));

/** Where an actor is fighting, whichever scene anybody is viewing. */
export function battleOf(actor: Actor): Scene | undefined {
  return wargameOfActor(actor) && scenesInBattle().find((scene) => tokensOfActor(scene, actor).length > 0);
}

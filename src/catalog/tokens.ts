/** Foundry's `TOKEN_DISPLAY_MODES.HOVER`. The packs are built without Foundry. */
const NAME_ON_HOVER = 30;

/** The prototype token of a new actor. */
export function prototypeTokenOf(name: string, img: string, { upright = false, linked = false } = {}): object {
  return { name, texture: { src: img }, lockRotation: upright, actorLink: linked, displayName: NAME_ON_HOVER };
}

/** Foundry's `TOKEN_DISPLAY_MODES.HOVER`. The packs are built without Foundry. */
const NAME_ON_HOVER = 30;

/** The prototype token of a new actor. */
export function prototypeTokenOf(name: string, img: string, { upright = false, linked = false } = {}): object {
  return { name, texture: { src: img }, lockRotation: upright, actorLink: linked, displayName: NAME_ON_HOVER };
}

/**
 * Which of our pictures an address leads to, such as `teams/tank.svg`. A host may serve them from a full address,
 * with a version in it.
 */
export const ourAsset = (address: string | null | undefined): string | undefined =>
  /(?:^|\/)systems\/combined-arms(?:-[\da-f]+)?\/(?:.*\/)?assets\/([^?]+)/.exec(address ?? "")?.[1];

// The only file that knows how Foundry v13 and v14 differ.

const isV14 = (): boolean => game.release.generation >= 14;

/** v14 keeps a scene's backdrop in a level, and drops the v13 fields without a word. */
export function backdropData(color: string): object {
  if (!isV14()) return { backgroundColor: color };
  const _id = "defaultLevel0000";
  return { levels: [{ _id, name: "Level", background: { color } }], initialLevel: _id };
}

interface Backdrop {
  background?: { src?: string | null };
}

export function backdropPicture(scene: Scene): string | null {
  const source = scene.toObject() as Backdrop & { levels?: Backdrop[] };
  return (isV14() ? source.levels?.[0] : source)?.background?.src ?? null;
}

/** The rules have chosen the path, so core's walls and costs must not cut it short. */
export function unconstrainedMovement(tokenIds: string[]): object {
  const options = { constrainOptions: { ignoreWalls: true, ignoreCost: true }, showRuler: false, autoRotate: false };
  return isV14() ? options : { movement: Object.fromEntries(tokenIds.map((id) => [id, { ...options }])) };
}

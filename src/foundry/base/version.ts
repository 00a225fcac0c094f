// The only file that knows how Foundry v13 and v14 differ.

const isV14 = (): boolean => game.release.generation >= 14;

/** `CONST.FOG_EXPLORATION_MODES.DISABLED`, which v13 lacks. */
const NO_EXPLORATION = 0;

/** A plain backdrop and no fog. v14 keeps the backdrop in a level, and drops the v13 fields without a word. */
export function openSceneData(color: string): object {
  if (!isV14()) return { backgroundColor: color, fog: { exploration: false } };
  const _id = "defaultLevel0000";
  return { levels: [{ _id, name: "Level", background: { color } }], initialLevel: _id, fog: { mode: NO_EXPLORATION } };
}

interface Backdrop {
  background?: { src?: string | null };
}

interface Level extends Backdrop {
  _id: string;
  elevation?: { bottom: number | null };
}

/** The level of a v14 scene that is played on: the one being viewed, or else the one that the scene opens on. */
function levelOf(scene: Scene): Level | undefined {
  if (!isV14()) return undefined;
  const { levels, initialLevel } = scene._source as unknown as { levels: Level[]; initialLevel: string | null };
  const viewed = scene === canvas.scene ? (canvas as unknown as { level: { id: string } | null }).level : null;
  return levels.find(({ _id }) => _id === (viewed?.id ?? initialLevel)) ?? levels[0];
}

export function backdropPicture(scene: Scene): string | null {
  return (levelOf(scene) ?? (scene._source as Backdrop)).background?.src ?? null;
}

/** Where a new token stands and the terrain lies. In v14 a token in a level that its scene lacks cannot move. */
export function floorOf(scene: Scene): { elevation: number; level?: string } {
  const level = levelOf(scene);
  return level ? { elevation: level.elevation?.bottom ?? 0, level: level._id } : { elevation: 0 };
}

/** The rules have chosen the path, so core's walls and costs must not cut it short. */
export function unconstrainedMovement(tokenIds: string[]): object {
  const options = { constrainOptions: { ignoreWalls: true, ignoreCost: true }, showRuler: false, autoRotate: false };
  return isV14() ? options : { movement: Object.fromEntries(tokenIds.map((id) => [id, { ...options }])) };
}

/** v14 can move an application into a browser window of its own. */
export function onDetachedWindow(listener: (window: Window) => void): void {
  Hooks.on("openDetachedWindow" as never, ((_id: string, window: Window) => listener(window)) as never);
}

import type { Point } from "../../../rules/flames-of-war/geometry";
import type { TerrainKind } from "../../../rules/flames-of-war/model/terrain";
import { liesOn } from "../../../rules/flames-of-war/table/room";
import { notify, notifyRefusal } from "../../base/notices";
import { inBackground, SYSTEM_ID } from "../../base/system";
import { tableRefusal, Tabletop } from "../data/tabletop";

export const TERRAIN_DRAG = `${SYSTEM_ID}.terrain`;

/** Only the terrain tool starts such a drag, so it is loaded by the time of the drop. */
export function registerTerrainDrops(drop: (scene: Scene, place: Point, kind?: TerrainKind) => Promise<unknown>): void {
  Hooks.on("dropCanvasData", ({ scene }, dropped) => {
    const { type, kind, ...point } = dropped as unknown as Point & { type: string; kind?: TerrainKind };
    if (type !== TERRAIN_DRAG || !scene || !game.user.isGM) return true;
    const refusal = tableRefusal(scene);
    const table = new Tabletop(scene);
    const place = table.toInches(point);
    if (refusal) notifyRefusal(refusal);
    else if (liesOn(table.size, place)) inBackground(drop(scene, place, kind));
    else notify("warn", "fow.notice.offTable");
    return false;
  });
}

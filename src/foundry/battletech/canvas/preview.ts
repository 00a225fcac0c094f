import { allHexes, type HexMap } from "../../../rules/battletech/map/terrain";
import type { Unit } from "../../../rules/battletech/model/unit";
import { SIDE_COLORS } from "../../canvas/badges";
import { inHex, pointOf, traceHex } from "./hex-path";
import { paintTerrain } from "./terrain-painter";

/** A scenario's picture: its map, filling the canvas, with a counter for each unit. */
export function paintPreview(picture: HTMLCanvasElement, map: HexMap, units: Unit[]): void {
  const context = picture.getContext("2d") as CanvasRenderingContext2D;
  const [width] = pointOf({ column: map.columns, row: 1 });
  const scale = picture.width / (width + 60);
  context.setTransform(scale, 0, 0, scale, 30 * scale, (picture.height - (map.rows - 0.5) * 100 * scale) / 2);
  paintTerrain(context, { map, buildingDamage: [] }, allHexes(map), { labels: false });
  for (const { hex, side } of units) {
    inHex(context, hex, () => {
      traceHex(context, 0.7);
      Object.assign(context, { fillStyle: SIDE_COLORS[side], strokeStyle: "#fff", lineWidth: 8 });
      context.fill();
      context.stroke();
    });
  }
}

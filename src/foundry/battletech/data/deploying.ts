import type { Unit } from "../../../rules/battletech/model/unit";
import { floorOf } from "../../base/version";
import { DISPOSITIONS } from "../../data/documents";
import { rotationOf } from "./read";
import { HexGrid } from "./scene-map";

/** A unit to put on a scene. Its id becomes its token's, so that seats can name it. */
export async function tokenFor(
  scene: Scene,
  actor: Actor,
  { id, side, hex, facing }: Pick<Unit, "id" | "side" | "hex" | "facing">,
): Promise<object> {
  const center = new HexGrid(scene).center(hex);
  const token = await actor.getTokenDocument();
  const [x, y] = [center.x - scene.grid.sizeX / 2, center.y - scene.grid.sizeY / 2].map(Math.round);
  const pose = { x, y, rotation: rotationOf(facing), ...floorOf(scene) };
  return { ...token.toObject(), ...pose, _id: id, disposition: DISPOSITIONS[side] };
}

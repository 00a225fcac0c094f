// Between a scene's pixels and the rules' inches.
import { impossible, type Refusal } from "../../../rules/core/refusal";
import { wholeDegrees, type Point, type Pose } from "../../../rules/flames-of-war/geometry";
import { inches } from "../../../rules/flames-of-war/model/bases";
import { say } from "../../base/text";
import { createScene } from "../../data/scenes";

/** As the rulebook converts: 16″ is 40 cm. */
export const CM_PER_INCH = 2.5;

const PIXELS_PER_INCH = 40;
/** Any coarser, and standing on whole pixels would take a base out of contact. */
const FEWEST_PIXELS = 20;

const UNITS: [RegExp, number][] = [
  [/^(in|["″”]|дюйм)/i, 1],
  [/^(cm|centim|см|сантим)/i, CM_PER_INCH],
  [/^(mm|millim|мм|миллим)/i, 10 * CM_PER_INCH],
];

const unitsPerInch = ({ grid }: Scene): number | undefined => UNITS.find(([name]) => name.test(grid.units))?.[1];

export const isGridless = (scene: Scene): boolean => scene.grid.type === CONST.GRID_TYPES.GRIDLESS;

/** Rotation 0 faces south and facing 0 north, so this converts either into the other. */
export const aboutTurn = (degrees: number): number => wholeDegrees(degrees + 180);

export class Tabletop {
  /** Pixels to the inch. */
  readonly scale: number;
  readonly origin: Point;
  readonly size: { width: number; depth: number };
  /** Inches to the grid unit, in which tokens are sized. */
  readonly unit: number;

  constructor(scene: Scene) {
    const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
    this.unit = scene.grid.distance / (unitsPerInch(scene) ?? 1);
    this.scale = scene.grid.size / this.unit;
    this.origin = { x: sceneX, y: sceneY };
    this.size = { width: sceneWidth / this.scale, depth: sceneHeight / this.scale };
  }

  toInches({ x, y }: Point): Point {
    return { x: (x - this.origin.x) / this.scale, y: (y - this.origin.y) / this.scale };
  }

  toPixels({ x, y }: Point): Point {
    return { x: this.origin.x + x * this.scale, y: this.origin.y + y * this.scale };
  }

  /** The centre of a token's base, where it stands or with its top left corner elsewhere. */
  poseOf({ _source: source }: TokenDocument, corner: Point = source): Pose {
    const { x, y } = this.toInches(corner);
    const [across, down] = [(source.width ?? 1) * this.unit, (source.height ?? 1) * this.unit];
    return { x: x + across / 2, y: y + down / 2, facing: aboutTurn(source.rotation ?? 0) };
  }
}

export function tableRefusal(scene: Scene): Refusal | null {
  if (!isGridless(scene) || !unitsPerInch(scene)) return impossible(null, "fow.scene.wrongGrid");
  const isFine = new Tabletop(scene).scale >= FEWEST_PIXELS;
  return isFine ? null : impossible(null, "fow.scene.tooCoarse", { pixels: FEWEST_PIXELS });
}

export function createTable(name: string, { width, depth }: Tabletop["size"]): Promise<Scene> {
  return createScene({
    name,
    width: width * PIXELS_PER_INCH,
    height: depth * PIXELS_PER_INCH,
    grid: { type: CONST.GRID_TYPES.GRIDLESS, size: PIXELS_PER_INCH, distance: 1, units: "in", alpha: 0 },
  });
}

/** A length in a scene's grid units, as this viewer reads distances. */
export function lengthLabel(scene: Scene, length: number): string {
  return say(inches(length / (unitsPerInch(scene) ?? 1)));
}

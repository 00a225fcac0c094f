import type { Collection } from "../core/collection";
import { Grid, type GridSource } from "../core/grid";
import { unsupported } from "../core/guard";
import { signals } from "../core/hooks";
import { view } from "../canvas/view";
import { world } from "../core/state";
import type { Data } from "../core/utils";
import { Document, FiledDocument } from "./document";
import type { TokenDocument } from "./token";

type Dimensions = Record<
  "sceneX" | "sceneY" | "sceneWidth" | "sceneHeight" | "width" | "height" | "size" | "distance",
  number
>;
type Shape = { type: string; points: number[] };

export class Scene extends FiledDocument {
  static override documentName = "Scene";
  declare active: boolean;
  declare navigation: boolean;
  declare tokenVision: boolean;
  declare width: number;
  declare height: number;
  declare padding: number;
  declare tokens: Collection<TokenDocument>;
  declare regions: Collection<Region>;
  declare walls: Collection<Wall>;
  declare grid: Grid;
  declare dimensions: Dimensions;

  get isView(): boolean {
    return view.scene === this;
  }

  /** The level with this id, or the first, which is the one that the table shows. v13 has none. */
  _level(id?: unknown): { id: string } | null {
    const level = (this._source.levels as { _id: string }[] | undefined)?.find(({ _id }) => _id === (id ?? _id));
    return level ? { id: level._id } : null;
  }

  override _preCreate(data: Data): void {
    if (!("active" in data) && !world.Scene.some(({ active }) => active)) this.updateSource({ active: true });
  }

  override prepareBaseData(): void {
    const grid = (this.grid = new Grid(this._source.grid as GridSource));
    // Padding is whole spaces, and whole pairs of hex columns.
    const pad = (length: number, step: number): number => Math.ceil((length * this.padding) / step) * step;
    const [sceneX, sceneY] = [
      pad(this.width, grid.columns ? 1.5 * grid.sizeX : grid.size),
      pad(this.height, grid.size),
    ];
    this.dimensions = {
      sceneX,
      sceneY,
      sceneWidth: this.width,
      sceneHeight: this.height,
      width: this.width + 2 * sceneX,
      height: this.height + 2 * sceneY,
      size: grid.size,
      distance: grid.distance,
    };
  }

  async activate(): Promise<this> {
    await this.update({ active: true });
    return this;
  }

  async view(): Promise<this> {
    signals.callAll("view", this);
    return this;
  }
}

export class Region extends Document {
  static override documentName = "Region";
  declare color: string;
  declare shapes: Shape[];
  declare behaviors: Collection<RegionBehavior>;

  /** Foundry gets these by clipping the shapes, so an outline may begin at any corner. */
  get polygons(): { points: number[] }[] {
    return this.shapes.map(({ type, points }) =>
      type === "polygon" ? { points: [...points.slice(2), ...points.slice(0, 2)] } : unsupported(`${type} regions`),
    );
  }
}

export class RegionBehavior extends Document {
  static override documentName = "RegionBehavior";
}

export class Wall extends Document {
  static override documentName = "Wall";
  declare c: [number, number, number, number];
}

import { type Token, placeables } from "../canvas/placeable";
import { configOf, world } from "../core/state";
import { type Data, getProperty, isData, type Point } from "../core/utils";
import { applyDelta } from "../world/operations";
import type { Actor } from "./actor";
import { Document } from "./document";
import { moveTokens, type Position, type Waypoint } from "./movement";
import type { Scene } from "./scene";
import type { User } from "./simple";
import { cleanSource } from "./source";

export class TokenDocument extends Document {
  static override documentName = "Token";
  declare readonly parent: Scene;
  declare _source: Data & Position & { rotation: number };
  declare width: number;
  declare height: number;
  declare elevation: number;
  declare lockRotation: boolean;
  declare hidden: boolean;
  declare alpha: number;
  declare disposition: number;
  declare displayName: number;
  declare displayBars: number;
  declare bar1: { attribute: string | null };
  declare bar2: { attribute: string | null };
  declare actorId: string | null;
  declare actorLink: boolean;
  declare texture: { src: string; scaleX: number; scaleY: number; tint: string };
  #synthetic: { actor: Actor; base: Data; delta: Data } | undefined;

  get object(): Token | null {
    const object = placeables.get(this.id);
    return object?.document === this ? object : null;
  }

  // These three trail the source while the token is animated.
  get x(): number {
    return (this.object?.pose ?? this._source).x;
  }
  get y(): number {
    return (this.object?.pose ?? this._source).y;
  }
  get rotation(): number {
    return (this.object?.pose ?? this._source).rotation;
  }

  get baseActor(): Actor | null {
    return world.Actor.get(this.actorId) ?? null;
  }

  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base;
    const known = this.#synthetic;
    const delta = this._source.delta as Data;
    if (
      known?.base === base._source &&
      (known.delta === delta || JSON.stringify(known.delta) === JSON.stringify(delta))
    ) {
      known.delta = delta;
      return known.actor;
    }
    const source = applyDelta(base._source, delta);
    const actor =
      known?.actor ?? (new (configOf("Actor").documentClass)(source, { parent: this, strict: false }) as Actor);
    this.#synthetic = { actor, base: base._source, delta };
    if (known) actor._adopt(cleanSource("Actor", source));
    return actor;
  }

  override _preCreate(): void {
    const { level } = this._source;
    if (level && !this.parent._level(level)) throw new Error(`${this.parent.name} has no level ${level}.`);
  }

  override getUserLevel(user: User): number {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  getBarAttribute(bar: "bar1" | "bar2"): { value: number; max: number } | null {
    const found = getProperty(this.actor, `system.${this[bar].attribute}`);
    return isData(found) ? { value: Number(found.value), max: Number(found.max) } : null;
  }

  getSize({ width = this.width, height = this.height }: Partial<Position> = {}): { width: number; height: number } {
    const { grid } = this.parent;
    // Flat-topped columns overlap by a quarter.
    const columns = grid.columns && width > 1 ? 0.75 * width + 0.25 : width;
    return { width: columns * grid.sizeX, height: height * grid.sizeY };
  }

  getCenterPoint(data: Partial<Position> = {}): Point & { elevation: number } {
    const { x = this.x, y = this.y, elevation = this.elevation } = data;
    const { width, height } = this.getSize(data);
    return { x: x + width / 2, y: y + height / 2, elevation };
  }

  getSnappedPosition(data: Partial<Position> = {}): Point {
    const { grid } = this.parent;
    const { x = this.x, y = this.y } = data;
    const { width, height } = this.getSize(data);
    if (grid.isSquare) {
      const step = width < grid.size ? grid.size / 2 : grid.size;
      return { x: Math.round(x / step) * step, y: Math.round(y / step) * step };
    }
    const center = grid.getCenterPoint({ x: x + width / 2, y: y + height / 2 });
    return { x: Math.round(center.x - width / 2), y: Math.round(center.y - height / 2) };
  }

  move(waypoints: Partial<Waypoint> | Partial<Waypoint>[], options: Data = {}): Promise<boolean> {
    return moveTokens(new Map([[this, [waypoints].flat()]]), options);
  }
}

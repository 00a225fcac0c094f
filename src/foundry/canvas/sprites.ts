// Everything on the map is drawn with Canvas 2D and shown as a sprite, which needs no upload.
import { floorOf } from "../base/version";

export type Painter = (context: CanvasRenderingContext2D) => void;

export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The painter works in the area's own coordinates, whatever the resolution. */
function textureOf({ x, y, width, height }: Area, resolution: number, paint: Painter): PIXI.Texture {
  const picture = document.createElement("canvas");
  picture.width = Math.max(1, Math.ceil(width * resolution));
  picture.height = Math.max(1, Math.ceil(height * resolution));
  const context = picture.getContext("2d") as CanvasRenderingContext2D;
  context.scale(picture.width / width, picture.height / height);
  context.translate(-x, -y);
  paint(context);
  // `Texture.from` would keep the picture in PIXI's cache after Foundry has destroyed a token and its marker.
  return new PIXI.Texture(new PIXI.BaseTexture(picture));
}

type Shown = PIXI.Sprite | foundry.canvas.primary.PrimarySpriteMesh;

function fit<T extends Shown>(sprite: T, { x, y, width, height }: Area): T {
  sprite.position.set(x, y);
  Object.assign(sprite, { width, height, eventMode: "none" });
  return sprite;
}

function discard(sprite: Shown): void {
  if (!sprite.destroyed) sprite.destroy({ texture: true, baseTexture: true });
}

/** Scene pixels on a side of one chunk, and the texture pixels that all the chunks of a layer may have together. */
const CHUNK = 1024;
const PIXEL_BUDGET = 40_000_000;

/** A picture on the ground: above the scene's backdrop, and below tiles and tokens. */
export class GroundLayer {
  private meshes: Shown[] = [];
  private shows = "";

  /** A higher `sort` lies on top. */
  constructor(private readonly sort: number) {
    Hooks.on("canvasTearDown", () => this.clear());
  }

  clear(): void {
    this.meshes.splice(0).forEach(discard);
    this.shows = "";
  }

  /** Repaints only if `key` differs from last time. The painter is called for each chunk, with that chunk's area. */
  show(key: string, area: Area, paint: (context: CanvasRenderingContext2D, chunk: Area) => void): void {
    if (key === this.shows && this.meshes.every((mesh) => !mesh.destroyed)) return;
    this.clear();
    this.shows = key;
    const elevation = canvas.scene ? floorOf(canvas.scene).elevation : 0;
    const resolution = Math.min(1.5, Math.sqrt(PIXEL_BUDGET / (area.width * area.height)));
    for (let y = area.y; y < area.y + area.height; y += CHUNK) {
      for (let x = area.x; x < area.x + area.width; x += CHUNK) {
        const chunk = {
          x,
          y,
          width: Math.min(CHUNK, area.x + area.width - x),
          height: Math.min(CHUNK, area.y + area.height - y),
        };
        const texture = textureOf(chunk, resolution, (context) => paint(context, chunk));
        const mesh = fit(new foundry.canvas.primary.PrimarySpriteMesh({ texture, name: "combined-arms" }), chunk);
        const { SCENE, TILES } = foundry.canvas.groups.PrimaryCanvasGroup.SORT_LAYERS;
        Object.assign(mesh, { elevation, sortLayer: (SCENE + TILES) / 2, sort: this.sort });
        canvas.primary?.addChild(mesh);
        this.meshes.push(mesh);
      }
    }
  }
}

type Size = Pick<Area, "width" | "height">;

const markers = new WeakMap<Token, { key: string; sprite: Shown }>();

/** Draws over a token, in coordinates from its top left. The marker moves and hides with the token. */
export function markToken(
  token: Token,
  key: string,
  paint: (context: CanvasRenderingContext2D, size: Size) => void,
  overhang = 0.25,
): void {
  // The token's own size lags while it animates.
  const { width, height } = token.document._source;
  const size = token.document.getSize({ width, height });
  const margin = Math.max(20, size.width * overhang);
  const shows = `${width} ${height} ${key}`;
  const old = markers.get(token);
  if (old?.key === shows && !old.sprite.destroyed) return;
  if (old) discard(old.sprite);
  const area = { x: -margin, y: -margin, width: size.width + 2 * margin, height: size.height + 2 * margin };
  const sprite = fit(new PIXI.Sprite(textureOf(area, 2, (context) => paint(context, size))), area);
  token.addChild(sprite);
  markers.set(token, { key: shows, sprite });
}

// Drawing in inches.
import { boxOf, type Point, type Polygon } from "../../../rules/flames-of-war/geometry";
import { drawBadge } from "../../canvas/badges";
import type { GroundLayer, Painter } from "../../canvas/sprites";
import { Tabletop } from "../data/tabletop";

export type Pen = CanvasRenderingContext2D;

export const INK = "#1b1f26";

export function trace(pen: Pen, ...outlines: Polygon[]): void {
  pen.beginPath();
  for (const outline of outlines) {
    outline.forEach(({ x, y }, index) => (index ? pen.lineTo(x, y) : pen.moveTo(x, y)));
    pen.closePath();
  }
}

export function circle(pen: Pen, { x, y }: Point, radius: number): void {
  pen.moveTo(x + radius, y);
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

export function disc(pen: Pen, centre: Point, radius: number, color: string): void {
  pen.beginPath();
  circle(pen, centre, radius);
  fill(pen, color);
}

export function fill(pen: Pen, color: string, rule?: CanvasFillRule): void {
  pen.fillStyle = color;
  pen.fill(rule);
}

export function stroke(pen: Pen, strokeStyle: string, lineWidth: number, dash: number[] = []): void {
  Object.assign(pen, { strokeStyle, lineWidth, lineJoin: "round", lineCap: dash.length > 0 ? "butt" : "round" });
  pen.setLineDash(dash);
  pen.stroke();
  pen.setLineDash([]);
}

/** Browsers cannot set text less than a pixel high, so it is set large and scaled down. */
export function label(pen: Pen, text: string, { x, y }: Point, size: number, color?: string): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(size / 20, size / 20);
  drawBadge(pen, text, 0, 0, 20, color);
  pen.restore();
}

/** Shows a painter on a layer that is just large enough for these points and a margin round them. */
export function showInInches(
  layer: GroundLayer,
  scene: Scene,
  key: unknown,
  [points, margin]: [Polygon, number],
  paint: Painter,
): void {
  if (points.length === 0 || scene !== canvas.scene) return layer.clear();
  const table = new Tabletop(scene);
  const { left, top, right, bottom } = boxOf(points);
  const from = table.toPixels({ x: Math.max(0, left - margin), y: Math.max(0, top - margin) });
  const to = table.toPixels({
    x: Math.min(table.size.width, right + margin),
    y: Math.min(table.size.depth, bottom + margin),
  });
  const [x, y] = [Math.floor(from.x), Math.floor(from.y)];
  const area = { x, y, width: Math.max(1, Math.ceil(to.x - x)), height: Math.max(1, Math.ceil(to.y - y)) };
  layer.show(JSON.stringify([key, area]), area, (pen) => {
    pen.translate(table.origin.x, table.origin.y);
    pen.scale(table.scale, table.scale);
    paint(pen);
  });
}

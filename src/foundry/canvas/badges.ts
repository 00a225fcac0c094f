import type { SideId } from "../../rules/core/sides";

export const SIDE_COLORS: Record<SideId, string> = { friendly: "#1f5fbf", hostile: "#b8321a", neutral: "#7d6200" };

export const font = (size: number): string => `700 ${size}px system-ui, sans-serif`;

/** A label on a pill, centered on a point. */
export function drawBadge(
  context: CanvasRenderingContext2D,
  text: string,
  x: number,
  y: number,
  size: number,
  color = "#1b1f26",
): void {
  context.font = font(size);
  const [width, height] = [Math.max(size * 1.3, context.measureText(text).width + size * 0.6), size * 1.3];
  context.beginPath();
  context.roundRect(x - width / 2, y - height / 2, width, height, height / 2);
  Object.assign(context, {
    fillStyle: color,
    strokeStyle: "#fff",
    lineWidth: size / 10,
    textAlign: "center",
    textBaseline: "middle",
  });
  context.fill();
  context.stroke();
  context.fillStyle = "#fff";
  context.fillText(text, x, y + size * 0.06);
}

/** The mark of the dead. */
export function drawCross(context: CanvasRenderingContext2D, x: number, y: number, radius: number): void {
  context.beginPath();
  for (const sign of [1, -1]) {
    context.moveTo(x - radius, y - radius * sign);
    context.lineTo(x + radius, y + radius * sign);
  }
  for (const [strokeStyle, lineWidth] of [
    ["#fff", radius * 0.42],
    ["#1b1f26", radius * 0.26],
  ] as const) {
    Object.assign(context, { strokeStyle, lineWidth, lineCap: "round" });
    context.stroke();
  }
}

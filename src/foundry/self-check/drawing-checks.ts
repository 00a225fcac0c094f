// What lies on top of what. These paint in plain colors, and read back what Foundry has drawn.
import { GroundLayer, markToken, type Area } from "../canvas/sprites";
import { eventually, failed, notTried, PASSED, type Verdict } from "./verdict";
import type { Workbench } from "./workbench";

const GREEN = "#00ff00";
/** Of the picture that is read back, on a side. */
const PIXELS = 16;

/** The share of this part of the scene that shows green, however Foundry's lighting tints it. */
function greenShare({ x, y, width, height }: Area): number {
  const app = canvas.app as PIXI.Application<HTMLCanvasElement>;
  canvas.pan({ x: x + width / 2, y: y + height / 2, scale: 1 });
  // A WebGL canvas can be copied only straight after it is drawn.
  app.render();
  const frame = app.view.getBoundingClientRect();
  const corner = canvas.clientCoordinatesFromCanvas({ x, y });
  const ratio = app.view.width / frame.width;
  const [left, top] = [(corner.x - frame.left) * ratio, (corner.y - frame.top) * ratio];
  const context = new OffscreenCanvas(PIXELS, PIXELS).getContext("2d") as OffscreenCanvasRenderingContext2D;
  context.drawImage(app.view, left, top, width * ratio, height * ratio, 0, 0, PIXELS, PIXELS);
  const { data } = context.getImageData(0, 0, PIXELS, PIXELS);
  const pixels = Array.from({ length: PIXELS ** 2 }, (_, index) => data.subarray(4 * index, 4 * index + 3));
  return pixels.filter(([red = 0, green = 0, blue = 0]) => green > 2 * Math.max(red, blue)).length / pixels.length;
}

const isGreen = (area: Area): boolean => greenShare(area) > 0.9;

/** A square that a token's art mostly fills. */
function middleOf(token: TokenDocument): Area {
  const { x, y } = token.getCenterPoint();
  return { x: x - 15, y: y - 15, width: 30, height: 30 };
}

export async function terrain(bench: Workbench): Promise<Verdict> {
  const token = await bench.view();
  if (!token) return notTried("selfCheck.needsCanvas");
  const art = middleOf(token.document);
  const ground = { ...art, y: art.y + 100 };
  const area = { x: art.x - 20, y: art.y - 20, width: 70, height: 170 };
  const layer = new GroundLayer(99);
  layer.show(GREEN, area, (context) => {
    context.fillStyle = GREEN;
    context.fillRect(area.x, area.y, area.width, area.height);
  });
  return eventually(() => {
    if (!isGreen(ground)) return failed("selfCheck.terrainHidden");
    return isGreen(art) ? failed("selfCheck.tokenCovered") : PASSED;
  }).finally(() => layer.clear());
}

export async function markers(bench: Workbench): Promise<Verdict> {
  const token = await bench.view();
  if (!token) return notTried("selfCheck.needsCanvas");
  markToken(token, GREEN, (context, { width, height }) => {
    context.fillStyle = GREEN;
    context.fillRect(0, 0, width, height);
  });
  return eventually(() => (isGreen(middleOf(token.document)) ? PASSED : failed("selfCheck.markerHidden")));
}

import { repaint } from "./view";

const images = new Map<string, HTMLImageElement>();
const bitmaps = new Map<string, HTMLCanvasElement>();

/** The image if it has loaded; the board is painted again when it does. */
export function imageOf(src: string): HTMLImageElement | null {
  let image = images.get(src);
  if (!image) {
    image = Object.assign(new Image(), {
      src,
      onload: repaint,
      onerror: () => console.error(`Could not load ${src}.`),
    });
    images.set(src, image);
  }
  return image.complete && image.naturalWidth ? image : null;
}

/** Token art as a bitmap, since drawing an SVG on every frame is slow. A tint multiplies the colours. */
export function artOf(src: string, tint: string): HTMLCanvasElement | null {
  const key = `${tint} ${src}`;
  const image = imageOf(src);
  if (!image || bitmaps.has(key)) return bitmaps.get(key) ?? null;
  const scale = 256 / Math.max(image.naturalWidth, image.naturalHeight);
  const [width, height] = [Math.ceil(image.naturalWidth * scale), Math.ceil(image.naturalHeight * scale)];
  const bitmap = Object.assign(document.createElement("canvas"), { width, height });
  const pen = bitmap.getContext("2d") as CanvasRenderingContext2D;
  pen.drawImage(image, 0, 0, width, height);
  if (tint !== "#ffffff") {
    Object.assign(pen, { globalCompositeOperation: "multiply", fillStyle: tint }).fillRect(0, 0, width, height);
    Object.assign(pen, { globalCompositeOperation: "destination-in" }).drawImage(image, 0, 0, width, height);
  }
  bitmaps.set(key, bitmap);
  return bitmap;
}

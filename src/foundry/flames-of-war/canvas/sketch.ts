// What an order would do, drawn on the table before it is given.
import { between, offset, type Point, type Polygon } from "../../../rules/flames-of-war/geometry";
import { cornersOf, type Base } from "../../../rules/flames-of-war/model/bases";
import { GroundLayer } from "../../canvas/sprites";
import { fill, INK, label, showInInches, stroke, trace, type Pen } from "./pen";

/** A way to go or a line of fire, an outline, or both. */
export interface Figure {
  path?: Polygon;
  /** Drawn with a notch at its front. */
  base?: Base;
  outline?: Polygon;
  text?: string;
  /** Red and dashed. */
  barred?: boolean;
}

const outlineOf = ({ base, outline }: Figure): Polygon => (base ? cornersOf(base) : (outline ?? []));

function paintFigure(pen: Pen, figure: Figure): void {
  const { path = [], base, barred } = figure;
  const [color, dash] = barred ? ["#ff6a55", [0.25, 0.15]] : ["#ffd75e", []];
  pen.beginPath();
  for (const { x, y } of path) pen.lineTo(x, y);
  stroke(pen, `${INK}99`, 0.15);
  stroke(pen, color, 0.07, dash);
  trace(pen, outlineOf(figure));
  fill(pen, `${color}66`);
  stroke(pen, INK, 0.16);
  stroke(pen, color, 0.08, dash);
  if (!base) return;
  const front = base.depth / 2;
  trace(pen, [offset(base, front - 0.35, -0.25), offset(base, front), offset(base, front - 0.35, 0.25)]);
  fill(pen, INK);
}

function placeOfText({ base, path = [] }: Figure): Point | undefined {
  const [from, to] = path;
  return base ?? (from && to && between(from, to, 0.5));
}

/** Each user of a sketch has one of its own, so that none wipes another's. */
export class Sketch {
  private readonly layer = new GroundLayer(2);

  show(scene: Scene, figures: Figure[]): void {
    const points = figures.flatMap((figure) => [...(figure.path ?? []), ...outlineOf(figure)]);
    showInInches(this.layer, scene, figures, [points, 1.5], (pen) => {
      for (const figure of figures) paintFigure(pen, figure);
      for (const figure of figures) {
        const place = placeOfText(figure);
        if (place && figure.text) label(pen, figure.text, place, 0.62);
      }
    });
  }

  clear(): void {
    this.layer.clear();
  }
}

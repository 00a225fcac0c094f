import { seededRandom } from "../../../rules/core/dice";
import { at, clamp } from "../../../rules/core/numbers";
import { DIRECTIONS, hexNumber, neighbor, type Hex } from "../../../rules/battletech/map/hex";
import {
  followsRoad,
  hasExit,
  isOnMap,
  terrainAt,
  type Building,
  type Ground,
  type Terrain,
} from "../../../rules/battletech/map/terrain";
import { isSameBuilding } from "../../../rules/battletech/sight/height";
import { t } from "../../base/text";
import { font } from "../../canvas/badges";
import { inHex, toward, traceHex, traceSide } from "./hex-path";

type Context = CanvasRenderingContext2D;

const LEVELS = ["#a9b98f", "#cdd6a8", "#d9cd98", "#cdb47f", "#bb9c6c", "#a8885f", "#9a8570", "#b5ada3"];
const DEPTHS = ["#b5dbe0", "#8cc3de", "#65a5d2", "#4c8cc4"];
const WALLS: Record<Building["type"], string> = {
  light: "#e3d3b8",
  medium: "#cfa98d",
  heavy: "#a9a3ad",
  hardened: "#8b95a1",
};

function groundColor({ level, water, pavement, impassable, other }: Terrain): string {
  if (water !== null) return at(DEPTHS, Math.min(water, 3));
  if (impassable) return "#77727a";
  if (pavement) return "#c3c3c0";
  if (other.includes("snow") || other.includes("ice")) return "#eef3f6";
  return other.includes("sand") ? "#e8dcae" : at(LEVELS, clamp(level + 1, 0, LEVELS.length - 1));
}

function stroke(context: Context, color: string, width: number, cap: CanvasLineCap = "round"): void {
  Object.assign(context, { strokeStyle: color, lineWidth: width, lineCap: cap, lineJoin: "round" });
  context.stroke();
}

function disc(context: Context, x: number, y: number, radius: number, color: string): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = color;
  context.fill();
}

function paintTrees(context: Context, woods: number, random: () => number): void {
  const count = woods === 1 ? 4 : 7;
  traceHex(context);
  context.fillStyle = woods === 1 ? "#4f8f3a38" : "#2c6b3060";
  context.fill();
  for (let tree = 0; tree < count; tree++) {
    const [x, y] =
      tree === 6 ? [0, 0] : toward((tree * 6) / Math.min(count, 6) + random() * 0.5 + 0.6, 23 + random() * 7);
    const radius = 13 + random() * 4;
    disc(context, x + 2, y + 3, radius, "#0003");
    disc(context, x, y, radius, woods === 1 ? "#6ba055" : "#35703f");
    disc(context, x - 3, y - 3, radius * 0.55, woods === 1 ? "#85b86b" : "#4a8850");
  }
}

function paintStones(context: Context, color: string, count: number, random: () => number): void {
  for (let stone = 0; stone < count; stone++) {
    const [x, y] = toward(random() * 6, 8 + random() * 28);
    const [size, turn] = [4 + random() * 5, random() * 6];
    context.beginPath();
    for (const corner of [0, 1.6, 2.9, 4.4]) {
      const [dx, dy] = toward(corner + turn, size);
      context.lineTo(x + dx, y + dy);
    }
    context.closePath();
    context.fillStyle = color;
    context.fill();
    stroke(context, "#0005", 1);
  }
}

function paintRoad(context: Context, ground: Ground, hex: Hex, { road, bridge }: Terrain): void {
  const exits = (bridge ?? road)?.exits ?? null;
  const joined = DIRECTIONS.filter((direction) =>
    exits === null ? followsRoad(ground, hex, direction) : hasExit(exits, direction),
  );
  // A road that ends at the map's edge runs on off it.
  const edge =
    joined.length === 1
      ? DIRECTIONS.find(
          (way) => !isOnMap(ground.map, neighbor(hex, way)) && Math.abs(((way - at(joined, 0) + 6) % 6) - 3) <= 1,
        )
      : undefined;
  context.beginPath();
  context.moveTo(0, 0);
  for (const direction of edge === undefined ? joined : [...joined, edge]) {
    context.moveTo(...toward(direction, 50.5));
    context.lineTo(0, 0);
  }
  for (const [color, width] of [
    [bridge ? "#4d3a28" : "#85827a", bridge ? 30 : 24],
    [bridge ? "#b99a6d" : "#b9b5aa", 20],
  ] as const) {
    stroke(context, color, width, "butt");
    const path = new Path2D();
    path.arc(0, 0, width / 2, 0, 2 * Math.PI);
    context.fillStyle = color;
    context.fill(path);
  }
}

/** The outline of a building's hex: out to each hexside across which the building goes on, and set back from the rest. */
function footprint(joins: boolean[]): [number, number][] {
  const reach = (direction: number): number => (joins[direction % 6] ? 50.5 : 38);
  return DIRECTIONS.map((direction) => {
    const [first, second] = [reach(direction), reach(direction + 1)];
    const [[ax, ay], [bx, by]] = [
      toward(direction, (first - second / 2) / 0.75),
      toward(direction + 1, (second - first / 2) / 0.75),
    ];
    return [ax + bx, ay + by];
  });
}

const HOUSE: [number, number][] = [
  [35, -29],
  [35, 29],
  [-35, 29],
  [-35, -29],
];

function paintBuilding(context: Context, ground: Ground, hex: Hex, building: Building): void {
  const joins = DIRECTIONS.map((direction) => isSameBuilding(ground, hex, neighbor(hex, direction)));
  const corners = joins.includes(true) ? footprint(joins) : HOUSE;
  context.beginPath();
  for (const corner of corners) context.lineTo(...corner);
  context.closePath();
  context.fillStyle = WALLS[building.type];
  context.fill();
  stroke(context, "#0002", 1);
  context.beginPath();
  corners.forEach((corner, side) => {
    if (joins[side]) return;
    context.moveTo(...at(corners, (side + corners.length - 1) % corners.length));
    context.lineTo(...corner);
  });
  stroke(context, "#3a3a40", 2 + Math.min(building.height, 4) / 2);
}

function label(context: Context, text: string, y: number, size: number, color = "#1c2024"): void {
  Object.assign(context, {
    font: font(size),
    textAlign: "center",
    textBaseline: "middle",
    lineWidth: 3.5,
    lineJoin: "round",
    strokeStyle: "#fff",
    fillStyle: color,
  });
  context.strokeText(text, 0, y, 64);
  context.fillText(text, 0, y, 64);
}

function paintLabels(context: Context, hex: Hex, terrain: Terrain): void {
  const { level, water, woods, building, bridge, other, impassable } = terrain;
  Object.assign(context, {
    font: "500 14px system-ui, sans-serif",
    textAlign: "center",
    textBaseline: "middle",
    fillStyle: "#0007",
  });
  context.fillText(hexNumber(hex), 0, -40);
  if (building) {
    label(context, t("terrain.height", { height: building.height }), -4, 15);
    label(context, t("terrain.cf", { cf: building.cf }), 13, 15);
  }
  if (bridge?.cf) label(context, t("terrain.cf", { cf: bridge.cf }), -4, 15);
  const notes = [
    level !== 0 && t("terrain.level", { level }),
    Boolean(water) && t("terrain.depth", { depth: water ?? 0 }),
    woods === 2 && t("terrain.heavyWoods"),
    impassable && "✕",
    ...other.slice(0, 1),
  ].filter((note) => note !== false);
  notes.forEach((note, index) => label(context, note, 35 - 14 * index, 15));
}

function paintFeatures(context: Context, ground: Ground, hex: Hex, terrain: Terrain): void {
  const random = seededRandom(hex.column * 1009 + hex.row);
  if (terrain.rough) paintStones(context, "#a39a80", 7, random);
  if (terrain.rubble) paintStones(context, "#8d8582", 14, random);
  if (terrain.woods) paintTrees(context, terrain.woods, random);
  if (terrain.road || terrain.bridge) paintRoad(context, ground, hex, terrain);
  if (terrain.building) paintBuilding(context, ground, hex, terrain.building);
}

/** The light comes from the north-west: a hill's brow catches it, and the ground below a hill lies in its shade. */
function paintSlope(context: Context, direction: number, drop: number): void {
  const facesLight = direction === 0 || direction >= 4;
  const shade = drop > 0 ? (facesLight ? "#ffffff" : "#3a2a10") : "#1e2410";
  const strength = drop > 0 ? "66" : facesLight ? "8c" : "38";
  const fade = context.createLinearGradient(
    ...toward(direction, 50),
    ...toward(direction, 50 - 13 * Math.min(3, Math.abs(drop) + 1)),
  );
  fade.addColorStop(0, shade + strength);
  fade.addColorStop(1, `${shade}00`);
  context.beginPath();
  traceSide(context, direction);
  context.lineTo(0, 0);
  context.fillStyle = fade;
  context.fill();
}

/** A contour on each side that drops, heavier for a cliff that infantry cannot climb. */
function paintEdges(context: Context, ground: Ground, hex: Hex, { level }: Terrain): void {
  traceHex(context);
  stroke(context, "#0003", 1.2);
  for (const direction of DIRECTIONS) {
    const next = neighbor(hex, direction);
    const drop = isOnMap(ground.map, next) ? level - terrainAt(ground, next).level : 0;
    if (drop !== 0) paintSlope(context, direction, drop);
    if (drop <= 0) continue;
    context.beginPath();
    traceSide(context, direction, 0.97);
    stroke(context, drop > 1 ? "#4a3119" : "#86683c", drop > 1 ? 6 : 3.5);
  }
}

export interface Look {
  /** Over a GM's own picture: no ground, and only a hint of the features. */
  faint?: boolean;
  labels?: boolean;
}

export function paintTerrain(
  context: Context,
  ground: Ground,
  hexes: Hex[],
  { faint = false, labels = true }: Look = {},
): void {
  const layer = (alpha: number, paint: (hex: Hex, terrain: Terrain) => void): void => {
    context.globalAlpha = alpha;
    for (const hex of hexes) inHex(context, hex, () => paint(hex, terrainAt(ground, hex)));
    context.globalAlpha = 1;
  };
  layer(faint ? 0.4 : 1, (_hex, terrain) => {
    if (faint && terrain.water === null && !terrain.pavement && !terrain.impassable) return;
    traceHex(context, faint ? 1 : 1.01);
    context.fillStyle = groundColor(terrain);
    context.fill();
  });
  layer(1, (hex, terrain) => paintEdges(context, ground, hex, terrain));
  layer(faint ? 0.5 : 1, (hex, terrain) => paintFeatures(context, ground, hex, terrain));
  if (labels) layer(1, (hex, terrain) => paintLabels(context, hex, terrain));
}

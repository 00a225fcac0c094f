import { isCarrier } from "../../../rules/battletech/kinds";
import { DIRECTIONS, hexNumber, neighbor, type Hex } from "../../../rules/battletech/map/hex";
import { isOnMap, terrainAt, type BuildingDamage, type Ground } from "../../../rules/battletech/map/terrain";
import { findUnit, inBattle, type Battle } from "../../../rules/battletech/model/battle";
import type { Unit } from "../../../rules/battletech/model/unit";
import { reachOf, type Reachable } from "../../../rules/battletech/movement/reach";
import type { Step } from "../../../rules/battletech/movement/search";
import { goRefusal } from "../../../rules/battletech/turn/activation";
import { onRefresh } from "../../base/refresh";
import { t } from "../../base/text";
import { drawBadge } from "../../canvas/badges";
import { GroundLayer, type Area } from "../../canvas/sprites";
import { readBattle } from "../data/read";
import { groundOf, hasTerrain, HexGrid, isFlatHexGrid, storedMapOf } from "../data/scene-map";
import { inHex, pointOf, toward, traceHex, traceSide, UNIT } from "./hex-path";
import { markUnits } from "./markers";
import { paintTerrain } from "./terrain-painter";

const layers = { terrain: new GroundLayer(0), reach: new GroundLayer(1), path: new GroundLayer(2) };

/** Shows a painter of hexes on a layer that is just large enough for these hexes. */
function show(
  layer: GroundLayer,
  scene: Scene,
  key: unknown,
  hexes: Hex[],
  paint: (context: CanvasRenderingContext2D, chunk: Area) => void,
  detailOf?: (chunk: Area) => string,
): void {
  if (hexes.length === 0) return layer.clear();
  const grid = new HexGrid(scene);
  const centers = hexes.map((hex) => grid.center(hex));
  const [xs, ys] = [centers.map(({ x }) => x), centers.map(({ y }) => y)];
  const [x, y] = [Math.floor(Math.min(...xs) - grid.size), Math.floor(Math.min(...ys) - grid.size)];
  const area = {
    x,
    y,
    width: Math.ceil(Math.max(...xs) + grid.size - x),
    height: Math.ceil(Math.max(...ys) + grid.size - y),
  };
  const paintChunk = (context: CanvasRenderingContext2D, chunk: Area): void => {
    context.translate(grid.origin.x, grid.origin.y);
    context.scale(grid.size / UNIT, grid.size / UNIT);
    paint(context, chunk);
  };
  layer.show(JSON.stringify([key, area]), area, paintChunk, detailOf);
}

function hexesIn({ map }: Ground, grid: HexGrid, { x, y, width, height }: Area): Hex[] {
  const [first, last] = [grid.hexAt({ x, y }), grid.hexAt({ x: x + width, y: y + height })];
  const hexes: Hex[] = [];
  for (let row = first.row - 1; row <= last.row + 1; row++) {
    for (let column = first.column - 1; column <= last.column + 1; column++) hexes.push({ column, row });
  }
  return hexes.filter((hex) => isOnMap(map, hex));
}

/** A fallen building also changes its neighbors' walls, and those may lie just outside the chunk. */
function damageNear({ buildingDamage }: Ground, grid: HexGrid, { x, y, width, height }: Area): BuildingDamage[] {
  const margin = 2 * grid.size;
  return buildingDamage.filter((hex) => {
    const center = grid.center(hex);
    return (
      Math.abs(center.x - x - width / 2) < width / 2 + margin &&
      Math.abs(center.y - y - height / 2) < height / 2 + margin
    );
  });
}

function showTerrain(scene: Scene): void {
  const ground = groundOf(scene);
  const { columns, rows, overPicture } = storedMapOf(scene);
  const corners = hasTerrain(scene)
    ? [
        { column: 1, row: 1 },
        { column: columns, row: rows },
        { column: 2, row: rows },
      ]
    : [];
  const grid = new HexGrid(scene);
  show(
    layers.terrain,
    scene,
    ground.map,
    corners,
    (context, chunk) => paintTerrain(context, ground, hexesIn(ground, grid, chunk), { faint: overPicture }),
    (chunk) => JSON.stringify(damageNear(ground, grid, chunk)),
  );
}

const GAIT_COLORS = {
  still: "#fff",
  walk: "#1c7d3c",
  run: "#a85f00",
  jump: "#5b46c9",
  fly: "#0b7285",
  swim: "#0b7285",
};

/** Each hex is labelled with its gait and its MP, so that color is not the only signal. */
function paintReach(context: CanvasRenderingContext2D, ground: Ground, reach: Reachable[]): void {
  const ways = new Map<string, Reachable[]>();
  for (const each of reach) ways.set(hexNumber(each.hex), [...(ways.get(hexNumber(each.hex)) ?? []), each]);
  for (const [first, ...others] of ways.values()) {
    if (!first) continue;
    // A building's height is written where the badge would go.
    const badgeY = terrainAt(ground, first.hex).building ? 34 : -19;
    inHex(context, first.hex, () => {
      traceHex(context);
      context.fillStyle = first.gait === "walk" ? "#fff7" : "#fff4";
      context.fill();
      context.beginPath();
      for (const direction of DIRECTIONS)
        if (!ways.has(hexNumber(neighbor(first.hex, direction)))) traceSide(context, direction);
      Object.assign(context, { strokeStyle: "#1b1f26", lineWidth: 4, lineCap: "round" });
      context.stroke();
      [first, ...others].forEach(({ gait, mp }, index, all) => {
        drawBadge(
          context,
          t(`gaitMark.${gait}`, { mp }),
          (index - (all.length - 1) / 2) * 46,
          badgeY,
          19,
          GAIT_COLORS[gait],
        );
      });
    });
  }
}

function mover(battle: Battle): Unit | undefined {
  const [token, second] = canvas.tokens?.controlled ?? [];
  const unit = token && !second ? findUnit(battle, token.id) : undefined;
  return unit && inBattle(battle) && !goRefusal(battle, unit, "movement") ? unit : undefined;
}

/** The way that a move being drafted would take, or with null nothing. */
export function showPath(scene: Scene, unit: Unit, steps: Step[] | null): void {
  const hexes = steps ? [unit.hex, ...steps.map(({ hex }) => hex)] : [];
  const end = steps?.at(-1);
  show(layers.path, scene, steps, scene === canvas.scene ? hexes : [], (context) => {
    context.beginPath();
    for (const hex of hexes) context.lineTo(...pointOf(hex));
    if (end && isCarrier(unit)) {
      inHex(context, end.hex, () => {
        context.moveTo(...toward(end.facing - 0.45, 32));
        context.lineTo(...toward(end.facing, 46));
        context.lineTo(...toward(end.facing + 0.45, 32));
      });
    }
    for (const [strokeStyle, lineWidth] of [
      ["#1b1f26", 13],
      ["#ffd75e", 7],
    ] as const) {
      Object.assign(context, { strokeStyle, lineWidth, lineCap: "round", lineJoin: "round" });
      context.stroke();
    }
  });
}

export function registerOverlays(): void {
  const hexScene = (): Scene | null =>
    canvas.ready && canvas.scene && isFlatHexGrid(canvas.scene) ? canvas.scene : null;
  onRefresh(() => {
    const scene = hexScene();
    if (scene) showTerrain(scene);
  });
  onRefresh(() => {
    const scene = hexScene();
    if (!scene) return;
    const battle = readBattle(scene);
    const unit = mover(battle);
    const reach = unit ? reachOf(battle, unit) : [];
    markUnits(battle);
    show(
      layers.reach,
      scene,
      reach,
      reach.map(({ hex }) => hex),
      (context) => paintReach(context, battle, reach),
    );
  });
}

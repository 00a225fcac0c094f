// Finding room for a base.
import { oneTo } from "../../core/numbers";
import { offset, wholeDegrees, type Point, type Pose } from "../geometry";
import { baseAt, cornersOf, overlap, TOLERANCE, type Base } from "../model/bases";
import type { Battle, Table } from "../model/battle";
import type { Team } from "../model/platoon";
import { teamsOnTable } from "../platoons/condition";

export function liesOn({ width, depth }: Pick<Table, "width" | "depth">, { x, y }: Point): boolean {
  return Math.min(x, y) >= -TOLERANCE && x <= width + TOLERANCE && y <= depth + TOLERANCE;
}

export function fitsTable(table: Table, base: Base): boolean {
  return cornersOf(base).every((corner) => liesOn(table, corner));
}

export function putAt(team: Team, { x, y, facing }: Pose): void {
  Object.assign(team, { x, y, facing: wholeDegrees(facing) });
}

/** Where every base on the table stands, while a move of several teams is worked out. */
export class Room {
  private readonly bases: Map<string, Base>;

  constructor(private readonly battle: Battle) {
    this.bases = new Map(battle.platoons.flatMap(teamsOnTable).map(({ team }) => [team.id, team]));
  }

  put(team: Team, base: Base): void {
    this.bases.set(team.id, base);
  }

  isFree(team: Team, base: Base): boolean {
    for (const [id, other] of this.bases) if (id !== team.id && overlap(base, other)) return false;
    return fitsTable(this.battle, base);
  }

  /** The nearest free spot within reach of a base that suits, trying the given bearing first. */
  nearest(team: Team, from: Base, reach: number, way: number, suits?: (spot: Base) => boolean): Base | undefined {
    for (const spot of spotsAround(from, reach, way))
      if (this.isFree(team, spot) && (suits?.(spot) ?? true)) return spot;
    return undefined;
  }
}

const TURNS = [0, ...oneTo(7).flatMap((step) => [step * 22.5, step * -22.5]), 180];

/** The base itself, then rings every half inch. */
export function* spotsAround(base: Base, reach: number, way: number): Generator<Base> {
  yield baseAt(base, base, base.facing);
  for (let length = 0.5; length <= reach; length += 0.5)
    for (const turn of TURNS)
      yield baseAt(base, offset({ x: base.x, y: base.y, facing: way + turn }, length), base.facing);
}

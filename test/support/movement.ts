// What the tests of movement read from a table, beyond its own getters.
import type { Phrase } from "../../src/rules/core/text";
import { battletech } from "../../src/rules/battletech/game";
import { orderOf, type OrderInput } from "../../src/rules/battletech/orders";
import type { Setting, Spot, Table, TerrainInput } from "./battletech";

/** A text as its key and figures, with a unit as its id: "refusal.tooFar cost=7 mp=6". */
export function worded({ key, data = {} }: Phrase): string {
  const shown = (value: unknown): unknown =>
    typeof value !== "object" ? value : "key" in value! ? `(${worded(value as Phrase)})` : (value as { id: string }).id;
  return [key, ...Object.entries(data).map(([name, value]) => `${name}=${shown(value)}`)].join(" ");
}

/** The whole of a refusal: "BT-M2 refusal.tooFar cost=7 mp=6". */
export function why(table: Table, order: OrderInput): string | null {
  const battle = { ...table.battle, turn: { ...table.battle.turn, activeSide: null } };
  const refusal = battletech.check(battle, orderOf(order), false);
  return refusal && `${refusal.rule ?? ""} ${worded(refusal.reason)}`.trim();
}

/** The last order's outcomes and rolls, each with its rule. */
export const told = ({ events }: Table): string[] =>
  events.flatMap((event) =>
    event.type === "outcome" || event.type === "test" ? `${event.rule} ${worded(event.text)}` : [],
  );

/** The terms of the last order's first roll. */
export function terms({ events }: Table): string[] {
  const { modifiers } = events.find((event) => event.type === "test")!;
  return modifiers.map(({ rule, label, value }) => `${rule} ${worded(label)}: ${value}`);
}

/** The same terrain in each of these rows of column 5. */
export const rows = (first: number, last: number, terrain: TerrainInput): [Spot, TerrainInput][] =>
  Array.from({ length: last - first + 1 }, (_, index) => [first + index, terrain]);

export const ground = (...terrain: [Spot, TerrainInput][]): Setting => ({ terrain });

/** Walls on both sides of column 5, so that there is no way round. */
export const DEFILE: [Spot, TerrainInput][] = [4, 6].flatMap((column) =>
  Array.from({ length: 30 }, (_, row): [Spot, TerrainInput] => [[column, row + 1], { impassable: true }]),
);

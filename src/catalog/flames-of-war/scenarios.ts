import { at } from "../../rules/core/numbers";
import type { SideId } from "../../rules/core/sides";
import { phrase, type Phrase } from "../../rules/core/text";
import type { Battle } from "../../rules/flames-of-war/model/battle";
import { placePlatoon, type Platoon, type PlatoonSource } from "../../rules/flames-of-war/model/platoon";
import type { TerrainKind } from "../../rules/flames-of-war/model/terrain";
import { noBattle, type Switches } from "../../rules/flames-of-war/model/turn";
import { orderOf, type OrderOf } from "../../rules/flames-of-war/orders";
import { formation } from "../../rules/flames-of-war/table/formation";
import { stableId } from "../ids";
import { platoonSource, type PlatoonId } from "./companies";
import { terrainPiece, type Size } from "./terrain";

export interface Deployment {
  platoon: PlatoonId;
  side: SideId;
  /** The centre of its formation. */
  x: number;
  y: number;
}

type Scenery = Partial<Size> & { kind: TerrainKind; x: number; y: number; facing?: number; side?: SideId };

export interface Scenario extends Size {
  terrain: Scenery[];
  platoons: Deployment[];
  mission: Partial<
    Pick<OrderOf<"start">, "turnLimit" | "winnerAtLimit" | "firstSide" | "freeForAll" | "deployedFirst">
  >;
}

const blue = (platoon: PlatoonId, x: number, y: number): Deployment => ({ platoon, side: "friendly", x, y });
const red = (platoon: PlatoonId, x: number, y: number): Deployment => ({ platoon, side: "hostile", x, y });

/** A linear piece that runs from north to south. */
const across = (kind: TerrainKind, x: number, y: number, width: number): Scenery => ({ kind, x, y, width, facing: 90 });

export const SCENARIOS = {
  hedgerow: {
    width: 36,
    depth: 28,
    mission: { turnLimit: 6, winnerAtLimit: "hostile", firstSide: "friendly" },
    terrain: [
      { kind: "field", x: 17, y: 7, width: 8, depth: 10 },
      { kind: "wood", x: 17, y: 22, width: 9, depth: 9 },
      across("hedge", 24, 14, 16),
      { kind: "hedge", x: 29, y: 5.5, width: 9 },
      { kind: "house", x: 32, y: 22.5 },
      across("road", 34.75, 10, 20),
      { kind: "objective", x: 28, y: 14, side: "friendly" },
    ],
    platoons: [
      blue("us-rifles-1", 5.5, 9),
      blue("us-rifles-2", 2, 19),
      // FW-X6: without it, a platoon that lost its command team could never advance again.
      blue("us-hq", 1.5, 6),
      red("grenadiers-2", 25, 14),
      red("german-hq", 31, 14),
    ],
  },
  village: {
    width: 60,
    depth: 40,
    // FW-X81: with the sides deploying in turn, the one with fewer platoons finishes first.
    mission: { turnLimit: 14, freeForAll: true, deployedFirst: "hostile" },
    terrain: [
      { kind: "road", x: 30, y: 20, width: 60 },
      across("road", 30, 20, 40),
      { kind: "house", x: 26, y: 16.5 },
      { kind: "house", x: 34, y: 16.5 },
      { kind: "house", x: 26, y: 23.5 },
      { kind: "house", x: 34, y: 23.5 },
      { kind: "house", x: 33.5, y: 11, facing: 90 },
      { kind: "house", x: 26.5, y: 29, facing: 90 },
      across("wall", 22, 25, 6),
      across("wall", 38, 15, 6),
      { kind: "wood", x: 23, y: 5 },
      { kind: "wood", x: 37, y: 35, facing: 180 },
      { kind: "hill", x: 39, y: 4.5, width: 10, depth: 7 },
      { kind: "hill", x: 21, y: 35.5, width: 10, depth: 7, facing: 180 },
      { kind: "field", x: 18, y: 14, width: 7 },
      { kind: "field", x: 42, y: 26, width: 7 },
      across("hedge", 13, 10, 14),
      across("hedge", 13, 30, 14),
      across("hedge", 47, 10, 14),
      across("hedge", 47, 30, 14),
      { kind: "objective", x: 52, y: 10, side: "friendly" },
      { kind: "objective", x: 52, y: 30, side: "friendly" },
      { kind: "objective", x: 8, y: 10, side: "hostile" },
      { kind: "objective", x: 8, y: 30, side: "hostile" },
    ],
    platoons: [
      blue("us-hq", 6.5, 20),
      blue("us-rifles-1", 10.5, 8.5),
      blue("us-rifles-2", 10.5, 31.5),
      blue("us-mortars", 6.5, 10),
      blue("us-guns", 6, 31),
      blue("shermans", 3, 20),
      red("german-hq", 54, 20),
      red("grenadiers-1", 49.5, 9),
      red("grenadiers-2", 48.25, 31),
      red("german-guns", 55, 30),
      red("panzers", 50, 20),
    ],
  },
} satisfies Record<string, Scenario>;

export type ScenarioId = keyof typeof SCENARIOS;

export function scenarioLabel(id: ScenarioId): Phrase {
  return phrase(`fow.scenario.${id}.name`);
}

export function scenarioBriefing(id: ScenarioId): Phrase {
  return phrase(`fow.scenario.${id}.briefing`);
}

/** Each platoon's document, and the platoon as it stands. Blue faces east and Red west; ids are the same every time. */
export function scenarioForces(id: ScenarioId): { source: PlatoonSource; platoon: Platoon }[] {
  const scenario: Scenario = SCENARIOS[id];
  return scenario.platoons.map(({ platoon, side, x, y }) => {
    const source = platoonSource(platoon);
    const teams = source.items.map(({ system }) => system);
    const poses = formation(teams, { x, y, facing: side === "friendly" ? 90 : 270 }, scenario);
    const tokens = source.items.map(({ _id }, index) => ({
      ...at(poses, index),
      id: stableId(`${id} ${_id}`),
      item: _id,
    }));
    return { source, platoon: placePlatoon(source, { id: stableId(`${id} ${platoon}`), side }, tokens) };
  });
}

/** The scenario as it stands before Start. */
export function scenarioBattle(id: ScenarioId, switches: Partial<Switches> = {}): Battle {
  const { width, depth, terrain }: Scenario = SCENARIOS[id];
  return {
    width,
    depth,
    terrain: terrain.map(({ kind, x, y, facing = 0, ...changes }, index) =>
      terrainPiece(stableId(`${id} terrain ${index}`), kind, { x, y, facing }, changes),
    ),
    platoons: scenarioForces(id).map(({ platoon }) => platoon),
    turn: noBattle(switches),
  };
}

export function scenarioStart(id: ScenarioId, switches: Partial<Switches> = {}): OrderOf<"start"> {
  const { mission }: Scenario = SCENARIOS[id];
  return orderOf({ type: "start", sides: [], switches, ...mission });
}

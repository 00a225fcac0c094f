import type { SideId } from "../../rules/core/sides";
import type { Battle } from "../../rules/battletech/model/battle";
import type { Switches } from "../../rules/battletech/model/switches";
import { noBattle } from "../../rules/battletech/model/turn";
import { placeUnit, type Unit } from "../../rules/battletech/model/unit";
import { orderOf, type OrderOf } from "../../rules/battletech/orders";
import { settleSeats, type Seat } from "../../rules/battletech/units/seats";
import { stableId } from "../ids";
import { MAPS, type MapId } from "./maps";
import { STARTER_UNITS, type StarterId } from "./starters";

export interface Deployment {
  starter: StarterId;
  side: SideId;
  /** Column and row. */
  at: [number, number];
  /** Troops that begin aboard the carrier in the same hex. */
  seat?: Seat;
}

export interface Scenario {
  map: MapId;
  units: Deployment[];
  turnLimit: number;
  winnerAtLimit?: SideId;
}

const blue = (starter: StarterId, column: number, row: number, seat?: Seat): Deployment => ({
  starter,
  side: "friendly",
  at: [column, row],
  seat,
});
const red = (starter: StarterId, column: number, row: number, seat?: Seat): Deployment => ({
  starter,
  side: "hostile",
  at: [column, row],
  seat,
});

export const SCENARIOS = {
  "first-contact": {
    map: "crossroads",
    turnLimit: 0,
    units: [
      blue("elemental-laser", 3, 5),
      blue("elemental-mg", 3, 7),
      red("is-standard-laser", 10, 4),
      red("is-standard-laser", 10, 6),
      red("is-standard-mg", 11, 7),
      red("is-standard-srm", 11, 3),
    ],
  },
  "river-crossing": {
    map: "river-crossing",
    turnLimit: 0,
    units: [
      blue("adder-prime", 2, 6),
      blue("elemental-laser", 2, 6, "outside"),
      blue("light-omni", 2, 8),
      blue("elemental-flamer", 2, 8, "outside"),
      red("griffin", 15, 6),
      red("fa-shih", 15, 6, "outside"),
      red("tracked-apc", 15, 7),
      red("is-standard-srm", 15, 7, "inside"),
      red("medium-tank", 15, 9),
      red("hunchback", 15, 4),
    ],
  },
  "old-town": {
    map: "old-town",
    turnLimit: 0,
    units: [
      blue("light-omni", 1, 7),
      blue("elemental-laser", 1, 7, "outside"),
      blue("salamander", 2, 3),
      blue("elemental-mg", 2, 10),
      blue("elemental-flamer", 2, 7),
      red("firestarter", 15, 7),
      red("raiden-vibro", 13, 4),
      red("foot-rifle-platoon", 12, 5),
      red("tracked-apc", 15, 10),
      red("jump-laser-platoon", 15, 10, "inside"),
      red("hunchback", 15, 3),
    ],
  },
} satisfies Record<string, Scenario>;

export type ScenarioId = keyof typeof SCENARIOS;

/** The scenario as it stands before Start. Blue faces east and Red west; a unit's id is fixed by its place in the list. */
export function scenarioBattle(id: ScenarioId, switches: Partial<Switches> = {}): Battle {
  const scenario: Scenario = SCENARIOS[id];
  const idAt = (index: number): string => stableId(`${id} ${index}`);
  const units = scenario.units.map(({ starter, side, at: [column, row], seat }, index): Unit => {
    const facing = side === "friendly" ? 2 : 5;
    const unit = placeUnit(STARTER_UNITS[starter](), { id: idAt(index), side, hex: { column, row }, facing });
    const carrier = scenario.units.findIndex((other) => !other.seat && other.at[0] === column && other.at[1] === row);
    if (seat) Object.assign(unit.state, { carrier: idAt(carrier), seat });
    return unit;
  });
  const battle = { map: MAPS[scenario.map](), buildingDamage: [], units, turn: noBattle(switches) };
  settleSeats(battle);
  return battle;
}

export function scenarioStart(id: ScenarioId, switches: Partial<Switches> = {}): OrderOf<"start"> {
  const scenario: Scenario = SCENARIOS[id];
  const { turnLimit, winnerAtLimit } = scenario;
  return orderOf({ type: "start", sides: [], switches, turnLimit, winnerAtLimit });
}

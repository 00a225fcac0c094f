import type { Opening } from "../../src/bot/simulation";
import { MAPS } from "../../src/catalog/battletech/maps";
import { STARTER_UNITS } from "../../src/catalog/battletech/starters";
import { seededRandom } from "../../src/rules/core/dice";
import type { SideId } from "../../src/rules/core/sides";
import { isCarrier, isTroops } from "../../src/rules/battletech/kinds";
import { distance } from "../../src/rules/battletech/map/hex";
import { allHexes, terrainAt } from "../../src/rules/battletech/map/terrain";
import { placementRefusal } from "../../src/rules/battletech/mobility/stacking";
import type { Battle } from "../../src/rules/battletech/model/battle";
import type { Switches } from "../../src/rules/battletech/model/switches";
import { noBattle } from "../../src/rules/battletech/model/turn";
import { placeUnit } from "../../src/rules/battletech/model/unit";
import { orderOf, type Order } from "../../src/rules/battletech/orders";
import { elevationIn } from "../../src/rules/battletech/sight/height";
import { seatRefusal } from "../../src/rules/battletech/transport/mounting";

const DESIGNS = Object.values(STARTER_UNITS).map((make) => make());
const BOARDS = Object.values(MAPS).map((make) => make());

/** Four to eight starter units, some mounted, close together on one of the maps, now and then with a third side. */
export function randomForces(seed: number, switches: Partial<Switches>, turnLimit: number): Opening<Battle, Order> {
  const random = seededRandom(seed + 1_000_000);
  const pick = <T>(items: readonly T[]) => items[Math.floor(random() * items.length)]!;
  const battle: Battle = { map: pick(BOARDS), buildingDamage: [], units: [], turn: noBattle(switches) };
  const [center, radius] = [pick(allHexes(battle.map)), pick([2, 3, 6])];
  const field = allHexes(battle.map).filter((hex) => distance(center, hex) <= radius);
  const sides: SideId[] = random() < 0.15 ? ["friendly", "hostile", "neutral"] : ["friendly", "hostile"];
  for (const count = pick([4, 6, 8]); battle.units.length < count;) {
    const { length } = battle.units;
    const placement = {
      id: `u${length}`,
      side: sides[length % sides.length]!,
      hex: pick(field),
      facing: pick([0, 1, 2, 3, 4, 5]),
    };
    const unit = placeUnit(structuredClone(pick(DESIGNS)), placement);
    const seat = pick(["inside", "outside"] as const);
    const carrier = battle.units
      .filter(isCarrier)
      .find((other) => other.side === unit.side && isTroops(unit) && !seatRefusal(battle, unit, other, seat));
    const elevation = elevationIn(unit, terrainAt(battle, unit.hex));
    if (carrier) {
      unit.hex = carrier.hex;
      Object.assign(unit.state, { carrier: carrier.id, seat });
    } else if (placementRefusal(battle, unit, { hex: unit.hex, elevation })) continue;
    battle.units.push(unit);
  }
  return { battle, start: orderOf({ type: "start", sides: [], switches, turnLimit }) };
}

import { isTroops } from "../kinds";
import { distance, type Hex } from "../map/hex";
import type { Unit } from "../model/unit";
import { isShutDown } from "../units/condition";
import { countWorking } from "../units/gear";
import { enemiesOf } from "../units/whereabouts";
import type { GearFamily } from "./family";

const CARRIER_RADIUS = 6;

const isJamming = (unit: Unit): boolean => !unit.state.carrier && !isShutDown(unit) && countWorking(unit, "ecm") > 0;

const covers = (jammer: Unit, hex: Hex): boolean =>
  distance(jammer.hex, hex) <= (isTroops(jammer) ? 0 : CARRIER_RADIUS);

/** BT-H4. A carried unit's suite is off (BA-T8), and so is that of a 'Mech that has shut down. */
export const ECM: GearFamily = {
  jams(battle, victim, hexes) {
    const jammers = enemiesOf(battle, victim).filter(isJamming);
    return jammers.length > 0 && hexes().some((hex) => jammers.some((jammer) => covers(jammer, hex)));
  },
};

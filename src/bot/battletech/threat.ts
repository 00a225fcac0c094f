import { distance, type Hex } from "../../rules/battletech/map/hex";
import { terrainAt } from "../../rules/battletech/map/terrain";
import type { Battle } from "../../rules/battletech/model/battle";
import type { Unit } from "../../rules/battletech/model/unit";
import { lineOfSight, viewpointOf } from "../../rules/battletech/sight/line-of-sight";
import { hexesAround, standingIn } from "../../rules/battletech/survey/fields";
import { enemiesOf } from "../../rules/battletech/units/whereabouts";
import { Firepower, gunsOf } from "./firepower";

const RADIUS = 10;

/** For each hex round a unit, the damage that it should expect there from every enemy as they stand, all facing it. */
export function threatAround(battle: Battle, unit: Unit): { hex: Hex; damage: number }[] {
  const guns = enemiesOf(battle, unit)
    .filter(({ state }) => !state.carrier)
    .map((enemy) => ({ eye: viewpointOf(battle, enemy), fire: new Firepower(gunsOf(battle, enemy), unit) }));
  return hexesAround(battle, unit, RADIUS).map((hex) => {
    const [mark, { woods }] = [viewpointOf(battle, standingIn(battle, unit, hex)), terrainAt(battle, hex)];
    let damage = 0;
    for (const { eye, fire } of guns) {
      const range = distance(eye.hex, hex);
      const sight = range <= fire.reach && lineOfSight(battle, eye, mark);
      if (sight && !sight.blockedBy) damage += fire.at(range, sight.woods + Number(sight.cover) + woods);
    }
    return { hex, damage };
  });
}

// What fire at a building will reach.
import { named } from "../../../rules/core/text";
import { occupantsReached } from "../../../rules/battletech/attacks/shelter";
import { hexNumber, type Hex } from "../../../rules/battletech/map/hex";
import { terrainAt } from "../../../rules/battletech/map/terrain";
import { groundAtPhaseStart, type Battle } from "../../../rules/battletech/model/battle";
import type { Unit } from "../../../rules/battletech/model/unit";
import { isAirborne, isSheltered } from "../../../rules/battletech/sight/height";
import { unitsIn } from "../../../rules/battletech/units/whereabouts";
import { t } from "../../base/text";
import { levelText } from "./status";

export function buildingView(battle: Battle, attacker: Unit, hex: Hex): object[] {
  const { building } = terrainAt(battle, hex);
  if (!building) return [];
  const ground = groundAtPhaseStart(battle);
  const present = unitsIn(battle, hex).filter((unit) => !isAirborne(battle, unit));
  const reached = occupantsReached(battle, attacker, hex);
  const friends = present.filter(({ side }) => side === attacker.side).map(({ name }) => name);
  const sheltered = present.filter((unit) => unit.side !== attacker.side && isSheltered(ground, unit));
  const view = {
    title: t("attack.building", { type: t(`building.${building.type}`), hex: hexNumber(hex), cf: building.cf }),
    sheltered: sheltered.length > 0 && t("attack.sheltered", { names: sheltered.map(({ name }) => name).join(", ") }),
    occupants: present.map((unit) =>
      t(reached.includes(unit) ? "attack.takesShare" : "attack.takesCollapse", {
        unit: named(unit),
        level: levelText(battle, unit),
      }),
    ),
    warning: friends.length > 0 && { text: t("attack.friendsInside", { names: friends.join(", ") }), rule: "BT-B3" },
  };
  return [view];
}

// How the interface words each kind of unit.
import type { TextKey } from "../../../rules/core/text";
import type { UnitType } from "../../../rules/battletech/model/profiles";
import type { Carrier, Unit } from "../../../rules/battletech/model/unit";
import { isImmobile } from "../../../rules/battletech/units/condition";
import { t } from "../../base/text";

interface Look<U extends Unit> {
  subtitle(unit: U): string[];
  /** Its states that only its kind has. */
  conditions(unit: U): (string | false)[];

  /** It cruises and flanks, where others walk and run. */
  cruises: boolean;
  twists: TextKey;
  shakeOffHint: TextKey;
}

const tonsText = ({ tons }: { tons: number }): string => t("sheet.tons", { tons });
const omniText = ({ omni }: Carrier): string => (omni ? t("field.omni") : "");

const SQUAD_NAMES: Record<number, TextKey> = { 5: "sheet.point", 6: "sheet.levelOne" };

const ON_LEGS = {
  conditions: () => [],
  cruises: false,
  twists: "attack.torso",
  shakeOffHint: "action.shakeOffMech",
} satisfies Partial<Look<Unit>>;

const LOOKS: { [T in UnitType]: Look<Extract<Unit, { type: T }>> } = {
  point: {
    ...ON_LEGS,
    subtitle: (point) => [
      t(SQUAD_NAMES[point.troopers] ?? "sheet.squad"),
      t(`weightClass.${point.weightClass}`),
      t(point.clan ? "field.clan" : "sheet.innerSphere"),
      point.quad ? t("field.quad") : "",
      t("sheet.armor", { armor: t(`armorType.${point.armorType}`) }),
    ],
  },
  infantry: {
    ...ON_LEGS,
    subtitle: (platoon) => [t(`motion.${platoon.motion}`), tonsText(platoon)],
  },
  mech: {
    ...ON_LEGS,
    subtitle: (mech) => [t(mech.quad ? "field.quad" : "sheet.biped"), tonsText(mech), omniText(mech)],
    conditions: ({ state }) => [state.shutDown && t("field.shutDown"), state.unconscious && t("field.unconscious")],
  },
  vehicle: {
    cruises: true,
    twists: "location.turret",
    shakeOffHint: "action.shakeOffVehicle",
    subtitle: (vehicle) => [t(`motion.${vehicle.motion}`), tonsText(vehicle), omniText(vehicle)],
    conditions: (vehicle) => [isImmobile(vehicle) && t("fault.immobilized")],
  },
};

export const lookOf = (unit: Unit): Look<Unit> => LOOKS[unit.type];

// The parts of a record sheet that differ by the kind of unit.
import { weaponsOf } from "../../../rules/battletech/attacks/weapons";
import { gaugesOf } from "../../../rules/battletech/damage/casualties";
import type { Battle } from "../../../rules/battletech/model/battle";
import type { Carrier, Point, Troops, Unit } from "../../../rules/battletech/model/unit";
import { aboard, compartmentLoad, tonsOf } from "../../../rules/battletech/transport/seats";
import { heatShed } from "../../../rules/battletech/turn/heat";
import { liveTroopers } from "../../../rules/battletech/units/condition";
import { canLegAttack, canSwarm, hasClamps, isMechanized } from "../../../rules/battletech/units/suit";
import { oneTo } from "../../../rules/core/numbers";
import { say, t } from "../../text";
import { heatEffects } from "./attack-view";
import { diagramOf, slotViews } from "./diagram";

export function subtitleOf(unit: Unit): string[] {
  if (unit.type === "infantry") return [t(`motion.${unit.motion}`), t("sheet.tons", { tons: unit.tons })];
  if (unit.type === "point") {
    const size = unit.troopers === 5 ? "sheet.point" : unit.troopers === 6 ? "sheet.levelOne" : "sheet.squad";
    return [
      t(size),
      t(`weightClass.${unit.weightClass}`),
      t(unit.clan ? "field.clan" : "sheet.innerSphere"),
      unit.quad ? t("field.quad") : "",
      t("sheet.armor", { armor: t(`armorType.${unit.armorType}`) }),
    ];
  }
  const build = unit.type === "vehicle" ? t(`motion.${unit.motion}`) : t(unit.quad ? "field.quad" : "sheet.biped");
  return [build, t("sheet.tons", { tons: unit.tons }), unit.omni ? t("field.omni") : ""];
}

export function abilitiesOf(point: Point): object[] {
  const abilities = {
    mechanized: isMechanized(point),
    clamps: hasClamps(point),
    swarm: canSwarm(point),
    leg: canLegAttack(point),
    antiPersonnel: weaponsOf(point).some(({ kind }) => kind === "antiPersonnel"),
  };
  return Object.entries(abilities).map(([name, has]) => ({
    label: t(`ability.${name as keyof typeof abilities}`),
    has,
  }));
}

/** A row of pips for each trooper of a point, the first of them the soldier; one row for a whole platoon. */
export function pipRows(unit: Troops): object[] {
  return gaugesOf(unit).map(({ label, max, left }, row) => ({
    label: say(label),
    left,
    dead: left === 0,
    pips: oneTo(max).map((pip) => ({
      id: `pip:${row + 1}:${pip}`,
      lost: pip > left,
      soldier: unit.type === "point" && pip === 1,
      label: t("sheet.pip", { row: label, pip }),
    })),
  }));
}

export function carrierView(battle: Battle, unit: Carrier): object {
  const passengers = aboard(battle, unit).map((troops) => ({
    name: troops.name,
    note: [
      t(`seat.${troops.state.seat}`),
      t("modifier.troopers", { troopers: liveTroopers(troops) }),
      troops.state.seat === "inside" ? t("sheet.tons", { tons: tonsOf(battle, troops) }) : "",
    ]
      .filter(Boolean)
      .join(" · "),
  }));
  const load = compartmentLoad(battle, unit);
  return {
    diagram: diagramOf(battle, unit),
    passengers,
    compartment: unit.type === "vehicle" &&
      unit.compartment > 0 && {
        load,
        max: unit.compartment,
        text: t("sheet.load", { load, capacity: unit.compartment }),
      },
    faults:
      unit.type === "vehicle"
        ? unit.state.faults.filter((fault) => fault !== "turretJammedBefore").map((fault) => t(`fault.${fault}`))
        : heatEffects(unit.state.heat),
    sinks: unit.type === "mech" && t("sheet.sinks", { heat: heatShed(battle, unit) }),
    slots: unit.type === "mech" && slotViews(unit),
  };
}

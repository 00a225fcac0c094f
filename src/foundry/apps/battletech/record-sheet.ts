import { weaponsOf } from "../../../rules/battletech/attacks/weapons";
import { gaugesOf, placeName } from "../../../rules/battletech/damage/casualties";
import { inBattle } from "../../../rules/battletech/model/battle";
import { GEAR_SCHEMAS, type Gear, type Location } from "../../../rules/battletech/model/gear";
import { UNIT_SCHEMAS, type ArmorFace, type UnitType } from "../../../rules/battletech/model/profiles";
import { isCarrier, isTroops } from "../../../rules/battletech/model/unit";
import { designFaults } from "../../../rules/battletech/units/suit";
import { oneTo } from "../../../rules/core/numbers";
import { situate } from "../../data/battletech/read";
import { entriesOf, shapeOf, type Shape } from "../../data/shapes";
import { notify } from "../../notices";
import { refusalView, t } from "../../text";
import type { Action, Handler } from "../../wargame";
import { actionViews } from "../actions";
import { fieldViews } from "../edit-form";
import { refitActions } from "../refits";
import { UnitSheet } from "../sheet";
import { onePart, type Control } from "../window";
import { openAttack } from "./attack-dialog";
import { FORM_TEXTS } from "./form-texts";
import { gearViews, weaponViews } from "./gear-view";
import { clickPip, stateEdit } from "./sheet-edits";
import { speedsOf, statusOf } from "./status";
import { unitActions } from "./unit-actions";
import { abilitiesOf, carrierView, pipRows, subtitleOf } from "./record-view";

/** What is shown in play. The rest of the state appears with the profile, for editing. */
const PLAY_STATE = ["heat", "pilotHits", "sensorHits", "stunnedTurns"];

const HOME_LOCATIONS: Record<UnitType, Location> = { point: "body", infantry: "body", mech: "CT", vehicle: "front" };

/** The record sheet of every BattleTech unit. */
export class RecordSheet extends UnitSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["combined-arms"],
    window: { resizable: true },
    position: { width: 720 },
  };
  static override PARTS = onePart("battletech/record-sheet");

  protected readonly itemTypes = Object.keys(GEAR_SCHEMAS);

  protected shape(): Shape {
    return shapeOf(UNIT_SCHEMAS[this.actor.type as UnitType]);
  }

  private playActions(): Action[] {
    const { scene, battle, unit } = situate(this.actor);
    if (!this.isEditable) return [];
    return [
      ...(scene ? unitActions(scene, battle, unit) : []),
      ...(inBattle(battle) ? [] : refitActions([this.actor])),
    ];
  }

  override actions(): Handler[] {
    const { scene, unit } = situate(this.actor);
    const pips = gaugesOf(unit).flatMap(({ max }, row) =>
      oneTo(isTroops(unit) ? max : 0).map((pip) => ({
        id: `pip:${row + 1}:${pip}`,
        run: () => this.update({ system: { state: clickPip(unit, row + 1, pip) } }),
      })),
    );
    const shots = weaponsOf(unit).map(({ id }) => ({
      id: `fire:${id}`,
      run: async () => (scene ? openAttack(scene, unit.id, { weapon: id }) : notify("warn", "notice.needsToken")),
    }));
    return [...super.actions(), ...this.playActions(), ...pips, ...shots];
  }

  override change(field: string, control: Control): Promise<unknown> | undefined {
    if (!field.includes(":")) return super.change(field, control);
    const state = stateEdit(situate(this.actor).unit, field, control);
    return state ? this.update({ system: { state } }) : undefined;
  }

  /** A suit's guns and hands go to its arms, and gear on anything else to a location that it has. */
  protected override fitted(source: { system: object }): object {
    const { unit } = situate(this.actor);
    const gear = source.system as Partial<Gear & { kind: string; effect: string }>;
    const isHand = /glove|manipulator|claw/i.test(gear.effect ?? "");
    const hasHand = unit.gear.some((other) => other.type === "equipment" && other.location === "LA");
    const arm = isHand ? (hasHand ? "RA" : "LA") : gear.kind === "direct" ? "RA" : null;
    const location =
      gear.location !== "body"
        ? gear.location
        : unit.type === "point" && !unit.quad
          ? (arm ?? "body")
          : HOME_LOCATIONS[unit.type];
    return { ...source, system: { ...gear, location } };
  }

  protected view(): object {
    const { battle, unit } = situate(this.actor);
    const shape = this.shape();
    const { state = shape, armor } = entriesOf(shape);
    const stateFields = fieldViews(state, unit.state, "system.state", FORM_TEXTS, ["carrier", "seat"]);
    const isPlayed = ({ path }: { path: string }): boolean => PLAY_STATE.some((name) => path.endsWith(name));
    const armorTexts = { ...FORM_TEXTS, field: (place: string) => placeName(unit, place as ArmorFace).key };
    return {
      type: unit.type,
      subtitle: subtitleOf(unit).filter(Boolean).join(" · "),
      status: statusOf(battle, unit),
      stats: [
        { label: t("field.gunnery"), value: unit.gunnery },
        isTroops(unit)
          ? { label: t("field.antiMech"), value: unit.antiMech }
          : { label: t("field.piloting"), value: unit.piloting },
        ...speedsOf(battle, unit),
      ],
      actions: actionViews(this.playActions()),
      warnings: unit.type === "point" ? designFaults(unit).map(refusalView) : [],
      abilities: unit.type === "point" && abilitiesOf(unit),
      troopers: isTroops(unit) && pipRows(unit),
      carrier: isCarrier(unit) && { ...carrierView(battle, unit), fields: stateFields.filter(isPlayed) },
      weapons: weaponViews(battle, unit),
      showHeat: unit.type === "mech",
      gear: gearViews(unit, this.editing),
      notes: unit.notes,
      forms: [
        { legend: t("sheet.profile"), fields: fieldViews(shape, unit, "system", FORM_TEXTS, ["notes"]) },
        ...(isCarrier(unit) && armor
          ? [{ legend: t("field.armor"), fields: fieldViews(armor, unit.armor, "system.armor", armorTexts) }]
          : []),
        { legend: t("sheet.state"), fields: stateFields.filter((field) => !isPlayed(field)) },
      ],
    };
  }
}

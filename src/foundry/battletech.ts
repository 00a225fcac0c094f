// BattleTech, as the shared road sees it.
import { battletechBot } from "../bot/battletech";
import { catalogEntry } from "../catalog/battletech/gear";
import { refitted } from "../rules/battletech/campaign";
import { battletech } from "../rules/battletech/game";
import { findUnit, type Battle } from "../rules/battletech/model/battle";
import { GEAR_SCHEMAS } from "../rules/battletech/model/gear";
import type { Order } from "../rules/battletech/model/orders";
import { UNIT_SCHEMAS } from "../rules/battletech/model/profiles";
import { turnSchema, type PlayedPhase } from "../rules/battletech/model/turn";
import type { UnitSource } from "../rules/battletech/model/unit";
import { isOnField } from "../rules/battletech/units/condition";
import { registerTargeting } from "./apps/battletech/attack-dialog";
import { openDamageTool } from "./apps/battletech/damage-tool";
import { GearSheet } from "./apps/battletech/gear-sheet";
import { openMapEditor } from "./apps/battletech/map-editor";
import { RecordSheet } from "./apps/battletech/record-sheet";
import { statusOf, strengthOf, summaryOf } from "./apps/battletech/status";
import { panelOf, unitActions } from "./apps/battletech/unit-actions";
import { addTool } from "./apps/core-interface";
import { registerSheet } from "./apps/sheet";
import { registerDragging } from "./canvas/battletech/dragging";
import { registerOverlays } from "./canvas/battletech/overlays";
import { registerCopiedRiders, registerNewUnits } from "./data/battletech/actors";
import { readBattle } from "./data/battletech/read";
import { scenarioEntries } from "./data/battletech/scenarios";
import { gridRefusal, isFlatHexGrid } from "./data/battletech/scene-map";
import { writeBattle } from "./data/battletech/write";
import { registerModels } from "./data/models";
import { inBackground } from "./system";
import { addCatalog, t } from "./text";
import type { Wargame } from "./wargame";

export const battletechWargame: Wargame<Battle, Order> = {
  id: "battletech",
  rules: battletech,
  bot: battletechBot,
  actorTypes: Object.keys(UNIT_SCHEMAS),
  scenarios: scenarioEntries,

  register() {
    registerModels("Actor", UNIT_SCHEMAS);
    registerModels("Item", GEAR_SCHEMAS);
    registerModels("Combat", { battletech: turnSchema });
    registerSheet(Actor, RecordSheet, Object.keys(UNIT_SCHEMAS));
    registerSheet(Item, GearSheet, Object.keys(GEAR_SCHEMAS));
    addCatalog(catalogEntry);
    addTool({
      name: "damage",
      icon: "explosion",
      title: "damageTool.title",
      gmOnly: true,
      open: () => inBackground(openDamageTool()),
    });
    addTool({
      name: "map",
      icon: "paintbrush",
      title: "editor.title",
      gmOnly: true,
      open: () => inBackground(openMapEditor()),
    });
    registerNewUnits();
    registerCopiedRiders();
    registerDragging();
    registerTargeting();
    registerOverlays();
  },

  suits: isFlatHexGrid,
  sceneRefusal: gridRefusal,
  read: readBattle,
  write: writeBattle,

  roster: (scene, battle) =>
    battle.units.flatMap((unit) => {
      const token = scene.tokens.get(unit.id);
      const { id, name, side } = unit;
      const state = { out: !isOnField(unit), strength: strengthOf(unit), status: statusOf(battle, unit) };
      return token?.actor ? { id, name, side, actor: token.actor, tokens: [token], ...state } : [];
    }),

  waitingSide: ({ turn }) => turn.activeSide,
  phaseName: (phase) => t(`phase.${phase as PlayedPhase}`),
  panel: panelOf,

  unitActions(scene, battle, id) {
    const unit = findUnit(battle, id);
    return unit ? unitActions(scene, battle, unit) : [];
  },

  unitSummary(battle, id) {
    const unit = findUnit(battle, id);
    return unit ? summaryOf(battle, unit) : "";
  },

  refit: (actor, refit) => refitted(actor.toObject() as unknown as UnitSource, refit),
};

// BattleTech, as the shared road sees it.
import { catalogEntry } from "../../catalog/battletech/gear";
import { refitted } from "../../rules/battletech/campaign";
import { battletech } from "../../rules/battletech/game";
import { findUnit, type Battle } from "../../rules/battletech/model/battle";
import { GEAR_SCHEMAS } from "../../rules/battletech/model/gear";
import { UNIT_SCHEMAS } from "../../rules/battletech/model/profiles";
import { turnSchema } from "../../rules/battletech/model/turn";
import type { UnitSource } from "../../rules/battletech/model/unit";
import type { Order } from "../../rules/battletech/orders";
import { isOnField } from "../../rules/battletech/units/condition";
import { isSwarming } from "../../rules/battletech/units/seats";
import { addDirectoryButton, addTool } from "../apps/core-interface";
import { registerSheet } from "../apps/sheet";
import { loadChunk } from "../base/chunks";
import { inBackground } from "../base/system";
import { addCatalog, t } from "../base/text";
import type { Wargame } from "../base/wargame";
import { registerModels } from "../data/models";
import { registerTargeting } from "./apps/attack-dialog";
import { forceValue } from "./apps/battle-value";
import { registerDragging } from "./apps/dragging";
import { GearSheet } from "./apps/gear-sheet";
import { registerReadouts } from "./apps/readouts";
import { RecordSheet } from "./apps/record-sheet";
import { scenarioEntries } from "./apps/scenarios";
import { isDeadlocked } from "./apps/stalemate";
import { statusOf, strengthOf, summaryOf } from "./apps/status";
import { panelOf, unitActions } from "./apps/unit-actions";
import { registerOverlays } from "./canvas/overlays";
import { registerCopiedRiders, registerNewUnits } from "./data/actors";
import { registerCopies } from "./data/copies";
import { registerRedesign } from "./data/redesign";
import { stepName } from "./data/edit-names";
import { readBattle } from "./data/read";
import { gridRefusal, isFlatHexGrid } from "./data/scene-map";
import { trailsOf } from "./data/trails";
import { writeBattle } from "./data/write";

export const battletechWargame: Wargame<Battle, Order> = {
  id: "battletech",
  rules: battletech,
  loadBot: async () => (await loadChunk(import("../../bot/battletech"))).battletechBot,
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
      open: () => inBackground(loadChunk(import("./apps/damage-tool")).then((tool) => tool.openDamageTool())),
    });
    addTool({
      name: "map",
      icon: "paintbrush",
      title: "editor.title",
      gmOnly: true,
      open: () => inBackground(loadChunk(import("./apps/map-editor")).then((editor) => editor.openMapEditor())),
    });
    addDirectoryButton({
      name: "import",
      icon: "file-import",
      title: "importer.open",
      open: () => inBackground(loadChunk(import("./importer/import-window")).then((importer) => importer.openImport())),
    });
    registerNewUnits();
    registerCopies();
    registerRedesign();
    registerCopiedRiders();
    registerDragging();
    registerReadouts();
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
      const status = [statusOf(battle, unit), token?.actorLink === false && t("status.unlinked")]
        .filter(Boolean)
        .join(", ");
      const state = { out: !isOnField(unit), strength: strengthOf(unit), status };
      return token?.actor ? { id, name, side, actor: token.actor, tokens: [token], ...state } : [];
    }),

  waitingSide: ({ turn }) => turn.activeSide,

  panel: panelOf,
  forceValue,
  isStalemate: isDeadlocked,

  unitActions(scene, battle, id) {
    const unit = findUnit(battle, id);
    return unit ? unitActions(scene, battle, unit) : [];
  },

  unitSummary(battle, id) {
    const unit = findUnit(battle, id);
    return unit ? summaryOf(battle, unit) : "";
  },

  carriers: ({ units }) =>
    new Map(units.flatMap((unit) => (unit.state.carrier && !isSwarming(unit) ? [[unit.id, unit.state.carrier]] : []))),
  trails: trailsOf,
  tokenName: (_token, actor) => actor.name,
  stepName,

  refit: (actor, refit) => refitted(actor.toObject() as unknown as UnitSource, refit),
};

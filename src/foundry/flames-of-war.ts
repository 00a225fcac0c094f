// Flames of War, as the shared road sees it.
import * as v from "valibot";
import { flamesOfWarBot } from "../bot/flames-of-war";
import { english } from "../catalog/english";
import { catalogLabel } from "../catalog/flames-of-war/labels";
import { equal } from "../rules/core/plain";
import { phrase } from "../rules/core/text";
import { flamesOfWar } from "../rules/flames-of-war/game";
import { findPlatoon, type Battle } from "../rules/flames-of-war/model/battle";
import type { Order } from "../rules/flames-of-war/model/orders";
import { platoonSchema, type PlatoonData } from "../rules/flames-of-war/model/platoon";
import { teamSchema } from "../rules/flames-of-war/model/team";
import { turnSchema, type Step } from "../rules/flames-of-war/model/turn";
import { teamsInPlay, teamsOnTable } from "../rules/flames-of-war/platoons/condition";
import { continuesCard, waitingSide } from "../rules/flames-of-war/turn/questions";
import { addTool } from "./apps/core-interface";
import { answerActions } from "./apps/flames-of-war/answers";
import { panelOf, platoonActions, registerTargeting } from "./apps/flames-of-war/platoon-actions";
import { PlatoonSheet } from "./apps/flames-of-war/platoon-sheet";
import { platoonStatus, platoonTitle, summaryOf } from "./apps/flames-of-war/status";
import { TeamSheet } from "./apps/flames-of-war/team-sheet";
import { openTerrainTool, registerTerrainDrops } from "./apps/flames-of-war/terrain-tool";
import { registerSheet } from "./apps/sheet";
import { registerDragging } from "./canvas/flames-of-war/dragging";
import { registerOverlays } from "./canvas/flames-of-war/overlays";
import { registerDeploying } from "./data/flames-of-war/deploying";
import { readBattle, sourceOf, tokensOf } from "./data/flames-of-war/read";
import { registerTerrain } from "./data/flames-of-war/regions";
import { scenarioEntries } from "./data/flames-of-war/scenarios";
import { CM_PER_INCH, isGridless, tableRefusal } from "./data/flames-of-war/tabletop";
import { writeBattle } from "./data/flames-of-war/write";
import { registerModels } from "./data/models";
import { refresh } from "./refresh";
import { shown } from "./settings";
import { inBackground, SYSTEM_ID } from "./system";
import { addCatalog, addRewording, t } from "./text";
import type { Refit, Wargame } from "./wargame";

/** Repair gets the survivors fit to fight again, and Replace brings back the lost. Nothing uses ammunition. */
function refitted({ state }: PlatoonData, refit: Refit): PlatoonData["state"] | null {
  const repaired = { bailedOut: false, boggedDown: false, dugIn: false, turret: 0 };
  const replaced = { destroyed: false, withdrawn: false };
  const { fled, leader } = v.parse(platoonSchema, {}).state;
  const teams = state.teams.map((team) => ({ ...team, ...(refit === "repair" ? repaired : replaced) }));
  const next = refit === "repair" ? { ...state, teams, pinned: false } : { ...state, teams, fled, leader };
  return refit === "rearm" || equal(next, state) ? null : next;
}

function registerTexts(): void {
  const client = { scope: "client", onChange: refresh } as const;
  game.settings.register(SYSTEM_ID, "centimetres", {
    ...shown("centimetres"),
    ...client,
    type: Boolean,
    default: false,
    requiresReload: true,
  });
  game.settings.register(SYSTEM_ID, "assaultDraft", { ...client, config: false, type: String, default: "null" });
  addRewording("fow.inches", ({ inches }) =>
    game.settings.get(SYSTEM_ID, "centimetres")
      ? phrase("fow.centimetres", { centimetres: Math.round(Number(inches) * CM_PER_INCH * 10) / 10 })
      : undefined,
  );
  addCatalog((id) => {
    const label = catalogLabel(id);
    return label && { name: english(label), label };
  });
}

export const flamesOfWarWargame: Wargame<Battle, Order> = {
  id: "flames-of-war",
  rules: flamesOfWar,
  bot: flamesOfWarBot,
  actorTypes: ["platoon"],
  scenarios: scenarioEntries,

  register() {
    registerModels("Actor", { platoon: platoonSchema });
    registerModels("Item", { team: teamSchema });
    registerModels("Combat", { "flames-of-war": turnSchema });
    registerSheet(Actor, PlatoonSheet, ["platoon"]);
    registerSheet(Item, TeamSheet, ["team"]);
    addTool({
      name: "terrain",
      icon: "tree",
      title: "fow.tool.title",
      gmOnly: true,
      open: () => inBackground(openTerrainTool()),
    });
    registerTexts();
    registerTerrain();
    registerTerrainDrops();
    registerDeploying();
    registerDragging();
    registerTargeting();
    registerOverlays();
  },

  suits: isGridless,
  sceneRefusal: tableRefusal,
  read: readBattle,
  write: writeBattle,

  roster: (scene, battle) =>
    battle.platoons.flatMap((platoon) => {
      const actor = game.actors.get(platoon.id);
      if (!actor) return [];
      const [tokens, left, present] = [tokensOf(scene, actor), teamsInPlay(platoon).length, teamsOnTable(platoon)];
      return {
        id: platoon.id,
        name: platoonTitle(platoon),
        side: platoon.side,
        actor,
        tokens,
        absent: present.length > 0 ? tokens.filter(({ id }) => !present.some(({ team }) => team.id === id)) : [],
        out: left === 0,
        strength: { left, max: platoon.teams.length },
        status: platoonStatus(platoon, battle),
      };
    }),

  waitingSide,
  phaseName: (phase) => t(`fow.step.${phase as Step}`),
  panel: panelOf,

  unitActions(scene, battle, id) {
    const platoon = findPlatoon(battle, id);
    return platoon ? platoonActions({ scene, battle, platoon }) : [];
  },

  unitSummary(battle, id) {
    const platoon = findPlatoon(battle, id);
    return platoon ? summaryOf(battle, platoon) : "";
  },

  continuesCard,
  cardActions: answerActions,
  refit: (actor, refit) => refitted(sourceOf(actor).system, refit),
};

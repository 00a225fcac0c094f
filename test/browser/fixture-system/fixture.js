// The smallest system that exercises the practice table.
const { foundry, Hooks, CONFIG, Actor, PIXI, document } = globalThis;
const { NumberField, StringField } = foundry.data.fields;
const { api, apps, sheets } = foundry.applications;

class Unit extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return {
      armor: new NumberField({ initial: 5, min: 0, max: 10, integer: true }),
      side: new StringField({ initial: "red", choices: ["red", "blue"] }),
    };
  }
}

class Terrain extends foundry.data.regionBehaviors.RegionBehaviorType {
  static defineSchema() {
    return { kind: new StringField({ initial: "woods" }) };
  }
}

class UnitSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = {
    classes: ["fixture"],
    position: { width: 290, left: 56, top: 56 },
    form: { submitOnChange: true },
  };
  static PARTS = { body: { template: "systems/combined-arms/sheet.hbs" } };

  async _prepareContext(options) {
    return { ...(await super._prepareContext(options)), twoRoots: options.twoRoots };
  }
}

const seen = (globalThis.seen = { boot: [], moves: [], socket: [], cards: 0 });
for (const name of ["init", "i18nInit", "setup", "canvasReady", "ready"]) Hooks.on(name, () => seen.boot.push(name));

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.unit = Unit;
  CONFIG.RegionBehavior.dataModels.terrain = Terrain;
  apps.DocumentSheetConfig.registerSheet(Actor, "combined-arms", UnitSheet, { types: ["unit"] });
  globalThis.game.settings.register("combined-arms", "level", {
    name: "Level",
    scope: "world",
    config: true,
    type: Number,
    default: 1,
  });
  globalThis.game.socket.on("system.combined-arms", (...args) => seen.socket.push(args));
});

Hooks.on("renderChatMessageHTML", () => seen.cards++);

Hooks.on("moveToken", (token, { chain, passed, pending }) => {
  seen.moves.push({
    chain: chain.length,
    passed: passed.waypoints.length,
    pending: pending.waypoints.length,
    lags: token.y !== token._source.y || token.x !== token._source.x,
  });
});

Hooks.on("drawToken", (token) => {
  const badge = Object.assign(document.createElement("canvas"), { width: 16, height: 16 });
  badge.getContext("2d").fillRect(0, 0, 16, 16);
  token.addChild(new PIXI.Sprite(new PIXI.Texture(new PIXI.BaseTexture(badge)))).position.set(token.w / 2 - 8, 0);
});

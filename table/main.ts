import { instances } from "./apps/application";
import { showScene, startBoard } from "./canvas/board";
import { placeHud } from "./canvas/hud";
import { startInput } from "./canvas/input";
import { paint } from "./canvas/paint";
import { repaint } from "./canvas/view";
import { Hooks, signals } from "./core/hooks";
import { addTranslations } from "./core/i18n";
import { options } from "./core/options";
import { manifest, me, packs, SYSTEM_ROOT, world } from "./core/state";
import { fetchText, Pack } from "./documents/packs";
import type { User } from "./documents/simple";
import { loadDocuments } from "./documents/sync";
import { exposeCollections, exposeGlobals, game } from "./globals";
import { startControls } from "./ui/controls";
import { byId, h } from "./ui/dom";
import { notifications } from "./ui/notifications";
import { startSidebar } from "./ui/sidebar";
import { t } from "./ui/texts";
import { startTooltips } from "./ui/tooltip";
import { applyTheme, startTopBar } from "./ui/topbar";
import { worldButtons } from "./ui/world-buttons";
import { appear, findOtherTabs, openInbox } from "./world/network";
import { store } from "./world/store";

const inSystem = (path: string): string => new URL(SYSTEM_ROOT + path, location.href).href;

function loadStyle(style: string | { src: string }): Promise<unknown> {
  const rule = `@import url("${inSystem(typeof style === "string" ? style : style.src)}") layer(system);`;
  return new Promise((done) => document.head.append(h("style", { load: done, error: done }, rule)));
}

async function loadLanguages(): Promise<void> {
  for (const wanted of new Set(["en", options.lang])) {
    for (const { lang, path } of manifest.languages ?? []) {
      if (lang === wanted) addTranslations(JSON.parse(await fetchText(inSystem(path))));
    }
  }
}

function startInterface(): void {
  const board = byId("board") as HTMLCanvasElement;
  signals.on("paint", () => {
    paint(board);
    placeHud();
  });
  addEventListener("resize", () => {
    repaint();
    for (const application of instances.values()) application.setPosition();
  });
  startBoard();
  startInput(board);
  startTopBar();
  startSidebar();
  startControls();
  startTooltips();
  document.title = `${manifest.title} · ${me().name}`;
}

async function loadManifest(): Promise<void> {
  const text = await fetchText(inSystem("system.json")).catch((cause: unknown) => {
    throw new Error(t("notBuilt"), { cause });
  });
  Object.assign(manifest, JSON.parse(text));
}

async function boot(): Promise<void> {
  await loadManifest();
  exposeGlobals();
  await Promise.all([store.open(), ...(manifest.styles ?? []).map(loadStyle)]);
  for (const path of manifest.esmodules ?? []) await import(/* @vite-ignore */ inSystem(path));
  Hooks.callAll("init");
  await loadLanguages();
  Hooks.callAll("i18nInit");

  for (const pack of (manifest.packs ?? []).map((metadata) => new Pack(metadata))) packs.set(pack.collection, pack);
  loadDocuments();
  exposeCollections();
  await findOtherTabs();
  Hooks.callAll("setup");
  startInterface();
  showScene(world.Scene.find(({ active }) => active) ?? null);

  await appear();
  openInbox();
  signals.on("userConnected", (user: User, connected: boolean) => Hooks.callAll("userConnected", user, connected));
  game.ready = true;
  Hooks.callAll("ready");
}

document.documentElement.lang = options.lang;
applyTheme();
signals.once("storageFull", () => notifications.error(t("storageFull"), { permanent: true }));
boot().catch((error: Error) => {
  console.error(error);
  byId("no-scene").textContent = `${t("failed")}\n${error.message}`;
  // A world that will not open can still be saved, replaced or emptied.
  if (Object.keys(store.data).length > 0) byId("top-bar").replaceChildren(...worldButtons());
});

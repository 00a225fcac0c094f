import { isFought } from "../../rules/core/phases";
import { sideName } from "../../rules/core/sides";
import { notify } from "../base/notices";
import { onRefresh } from "../base/refresh";
import { phaseName, wargameOf } from "../base/wargame";
import { botOf, isBots } from "../data/bot-control";
import { stampOf } from "../referee/authority";
import { isMyGo } from "./command";
import { isSelected, select } from "./selection";
import { openTurnPanel } from "./turn-panel";

let last = { scene: "", call: "", waiting: "" };

/** Tells a player when their go comes, and selects a unit that has yet to act so that its choices show at once. */
function callPlayer(): void {
  const { scene } = canvas;
  if (!scene || !canvas.ready) return;
  const wargame = wargameOf(scene);
  const battle = wargame.read(scene);
  const side = isFought(battle) ? wargame.waitingSide(battle) : null;
  const mine = side !== null && isMyGo(scene, battle, side);
  const waiting = mine ? wargame.panel(scene, battle).waiting : [];
  const now = {
    scene: isFought(battle) ? scene.uuid : "",
    call: mine ? `${stampOf(battle)} ${side}` : "",
    waiting: waiting.join(),
  };
  const before = last;
  last = now;
  if (now.scene && now.scene !== before.scene) openTurnPanel();
  if (!mine || (now.call === before.call && now.waiting === before.waiting)) return;
  if (now.call !== before.call && !game.user.isGM) {
    notify("info", "notice.yourGo", {
      side: sideName(battle.turn.sides, side),
      phase: phaseName(wargame, battle.turn.phase),
    });
  }
  const bot = botOf(scene);
  const ready = wargame
    .roster(scene, battle)
    .filter((unit) => unit.side === side && waiting.includes(unit.id) && (bot.paused || !isBots(bot, unit)));
  if (ready[0] && !ready.some(isSelected)) select(ready[0]);
}

export function registerTurnCall(): void {
  onRefresh(callPlayer);
}

// What the turn panel says, apart from its buttons.
import { isFought } from "../../rules/core/phases";
import { SIDE_IDS, sideName, type Side, type SideId } from "../../rules/core/sides";
import { refusalView, say, t } from "../base/text";
import { wargameOf, type AnyBattle, type PanelView, type RosterEntry, type Wargame } from "../base/wargame";
import { botOf, isBots } from "../data/bot-control";
import { commandersOf, idOf } from "../data/documents";
import { isGMConnected } from "../referee/election";
import { isMyGo, players } from "./command";
import { isSelected } from "./selection";

export interface Situation {
  scene: Scene;
  wargame: Wargame;
  battle: AnyBattle;
  roster: RosterEntry[];
}

/** The scene being viewed, as this user may see it. */
export function situation(): Situation | null {
  const { scene } = canvas;
  if (!scene) return null;
  const wargame = wargameOf(scene);
  const battle = wargame.read(scene);
  return { scene, wargame, battle, roster: wargame.roster(scene, battle) };
}

function bannerOf({ scene, wargame, battle, roster }: Situation, panel: PanelView | null): object {
  const { phase, sides, winner } = battle.turn;
  if (phase === "over") {
    return { side: winner, text: winner ? t("event.victory", { side: sideName(sides, winner) }) : t("event.draw") };
  }
  if (!panel) {
    const hint = roster.length === 0 ? "panel.noUnits" : game.user.isGM ? "panel.setupHint" : "panel.waitForGM";
    return { text: t("panel.setup"), hint: t(hint) };
  }
  const side = wargame.waitingSide(battle);
  const mine = isMyGo(scene, battle, side);
  const text = t(mine ? "panel.yourGo" : "panel.theirGo", { side: side ? sideName(sides, side) : "" });
  return { side, mine, text, hint: mine && panel.prompt };
}

/** The turn, the phase and whose go it is. `panel` is null outside a battle. */
export function headingView(now: Situation, panel: PanelView | null): object {
  const { number, turnLimit } = now.battle.turn;
  const problem = now.wargame.sceneRefusal(now.scene);
  return {
    turn: panel && t(turnLimit ? "panel.turnOf" : "panel.turn", { turn: number, limit: turnLimit }),
    phases: panel?.phases,
    banner: bannerOf(now, panel),
    problem: problem ? refusalView(problem) : !isGMConnected() && { text: t("refusal.noGM") },
  };
}

/** One side: who commands it, and its units. */
export function forceView(now: Situation, sides: Side[], id: SideId, waiting: string[]): object {
  const { scene, wargame, battle, roster } = now;
  const bot = botOf(scene);
  const commands = (user: User): boolean => commandersOf(sides, id).includes(idOf(user));
  const leaders = bot.sides.includes(id)
    ? [t("panel.bot")]
    : players().flatMap((user) => (commands(user) ? user.name : []));
  return {
    id,
    name: say(sideName(sides, id)),
    leaders: leaders.join(", ") || t("panel.gm"),
    value: wargame.forceValue?.(battle, id),
    active: isFought(battle) && wargame.waitingSide(battle) === id,
    bot: bot.sides.includes(id),
    players: players().map((user) => ({ id: user.id, name: user.name, commands: commands(user) })),
    choices: SIDE_IDS.map((side) => ({ value: side, label: say(sideName(sides, side)), selected: side === id })),
    units: roster
      .filter(({ side }) => side === id)
      .map((unit) => ({
        id: unit.id,
        name: unit.name,
        status: unit.status,
        out: unit.out,
        strength: `${unit.strength.left}/${unit.strength.max}`,
        waiting: waiting.includes(unit.id),
        selected: isSelected(unit),
        bot: isBots(bot, unit),
      })),
  };
}

import { isFought } from "../../rules/core/phases";
import { SIDE_IDS, type Side, type SideId } from "../../rules/core/sides";
import { SYSTEM_ID } from "../base/system";
import { t } from "../base/text";
import type { Action, Handler, RosterEntry } from "../base/wargame";
import { botOf, setBot } from "../data/bot-control";
import { commandsSide, commandsUnit } from "../referee/authority";
import { giveOrder } from "../referee/giving";
import { actionViews } from "./actions";
import { changeSetup, changeSide, setupOf, sidesOn, startBattle } from "./command";
import { isChecked, type Control } from "./controls";
import { numberIn } from "./edit-form";
import { battleActions, reportAction, rewindPoints, rewindTo } from "./panel-actions";
import { forceView, headingView, situation, type Situation } from "./panel-view";
import { refitActions } from "./refits";
import { isSelected, pick } from "./selection";
import { atLeftEdge, LiveWindow, onePart } from "./window";

const OPEN_KEY = `${SYSTEM_ID}.panel`;

const sidesOf = ({ scene, battle, roster }: Situation): Side[] => sidesOn(scene, battle, roster);

const toggled = <T>(list: T[], item: T, on: boolean): T[] => [
  ...list.filter((each) => each !== item),
  ...(on ? [item] : []),
];

/** Always says the phase, whose go it is and who has yet to act, for the scene being viewed. */
export class TurnPanel extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "combined-arms-turn",
    classes: ["combined-arms"],
    window: { title: "CombinedArms.panel.title", icon: "fa-solid fa-flag" },
    position: atLeftEdge(300),
  };

  static override PARTS = onePart("turn-panel");

  private managing = false;

  /** Esc closes every window, and is pressed to drop a selection far more often than to be rid of the panel. */
  override async close(options: { closeKey?: boolean } = {}): Promise<this> {
    if (options.closeKey) return this;
    sessionStorage.removeItem(OPEN_KEY);
    return super.close(options);
  }

  private groups(now: Situation): Record<"unit" | "side" | "battle" | "manage", Action[]> & { selected?: RosterEntry } {
    const { scene, wargame, battle, roster } = now;
    const selected = roster.find((unit) => isSelected(unit) && commandsUnit(game.user, battle, unit));
    const waitingSide = isFought(battle) ? wargame.waitingSide(battle) : null;
    const start: Action = {
      id: "start",
      label: t("panel.start"),
      icon: "play",
      primary: true,
      run: () => startBattle(scene, sidesOf(now), { turnLimit: setupOf(scene).turnLimit }),
    };
    const manage: Action = {
      id: "manage",
      label: t("panel.manage"),
      icon: "gear",
      run: () => {
        this.managing = !this.managing;
        return this.render();
      },
    };
    const { common, rare } = battleActions(scene, battle);
    return {
      selected,
      unit: selected && !wargame.sceneRefusal(scene) ? wargame.unitActions(scene, battle, selected.id) : [],
      side: [
        ...(waitingSide && commandsSide(game.user, battle, waitingSide) ? wargame.panel(scene, battle).actions : []),
        ...(battle.turn.phase === "over" ? reportAction(scene) : []),
        ...(!isFought(battle) && game.user.isGM ? [start] : []),
      ],
      battle: [...common, ...(game.user.isGM && isFought(battle) ? [manage] : [])],
      manage: this.managing || !game.user.isGM ? rare : [],
    };
  }

  private refits({ battle, roster }: Situation, side: SideId): Action[] {
    return isFought(battle)
      ? []
      : refitActions(
          roster.filter((unit) => unit.side === side).map(({ actor }) => actor),
          side,
        );
  }

  override actions(): Handler[] {
    const now = situation();
    if (!now) return battleActions(null, null).common;
    const { unit, side, battle, manage } = this.groups(now);
    const names = now.roster.map((entry) => ({ id: `select:${entry.id}`, run: () => pick(entry) }));
    return [...unit, ...side, ...battle, ...manage, ...names, ...SIDE_IDS.flatMap((id) => this.refits(now, id))];
  }

  protected view(): object {
    const now = situation();
    if (!now)
      return { banner: { text: t("panel.noScene") }, battleActions: actionViews(battleActions(null, null).common) };
    const { scene, wargame, battle, roster } = now;
    const panel = isFought(battle) ? wargame.panel(scene, battle) : null;
    const { selected, ...groups } = this.groups(now);
    const editing = game.user.isGM && (!panel || this.managing);
    return {
      ...headingView(now, panel),
      selected: selected && {
        name: selected.name,
        summary: wargame.unitSummary(battle, selected.id),
        actions: actionViews(groups.unit),
      },
      sideActions: actionViews(groups.side),
      battleActions: actionViews(groups.battle),
      manageActions: actionViews(groups.manage),
      editing,
      turnLimit: editing && !panel ? { value: setupOf(scene).turnLimit } : null,
      rewind: editing ? rewindPoints(scene, battle) : [],
      sides: SIDE_IDS.filter((id) => roster.some(({ side }) => side === id)).map((id) => ({
        ...forceView(now, sidesOf(now), id, panel?.waiting ?? []),
        refits: actionViews(this.refits(now, id)),
      })),
    };
  }

  private async setCommander(now: Situation, side: SideId, user: string, on: boolean): Promise<unknown> {
    const { scene, battle } = now;
    const sides = sidesOf(now).map((each) =>
      each.id === side ? { ...each, commanders: toggled(each.commanders, user, on) } : each,
    );
    if (!isFought(battle)) return changeSetup(scene, { sides });
    return giveOrder(scene, { type: "command", sides });
  }

  change(field: string, control: Control): Promise<unknown> | undefined {
    const now = situation();
    if (!now || !game.user.isGM) return undefined;
    const { scene, roster } = now;
    const [name, id = ""] = field.split(":");
    const [bot, on, unit] = [botOf(scene), isChecked(control), roster.find((each) => each.id === id)];
    if (name === "commander") return this.setCommander(now, id as SideId, control.value, on);
    if (name === "botSide") return setBot(scene, { ...bot, sides: toggled(bot.sides, id as SideId, on) });
    if (name === "botUnit") return setBot(scene, { ...bot, units: toggled(bot.units, id, on) });
    if (name === "side" && unit) return changeSide(scene, unit, control.value as SideId);
    if (name === "rewind") return rewindTo(scene, control.value);
    const turnLimit = name === "turnLimit" ? numberIn(control) : undefined;
    return turnLimit === undefined ? undefined : changeSetup(scene, { turnLimit });
  }
}

let panel: TurnPanel | undefined;

export function openTurnPanel(): undefined {
  sessionStorage.setItem(OPEN_KEY, "open");
  (panel ??= new TurnPanel()).open();
}

export function reopenTurnPanel(): void {
  if (sessionStorage.getItem(OPEN_KEY)) openTurnPanel();
}

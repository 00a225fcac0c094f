import { SIDE_IDS, sideName, type Side, type SideId } from "../../rules/core/sides";
import { botOf, isBots, setBot } from "../data/bot-control";
import { commandersOf, idOf } from "../data/documents";
import { commandsSide, commandsUnit } from "../referee/authority";
import { isGMConnected } from "../referee/election";
import { giveOrder } from "../referee/giving";
import { refusalView, say, t } from "../text";
import { isFought, wargameOf, type Action, type AnyBattle, type RosterEntry, type Wargame } from "../wargame";
import { actionViews } from "./actions";
import { changeSide, defaultSides, grantCommand, isMyGo, players, startBattle } from "./command";
import { numberIn } from "./edit-form";
import { battleActions, reportAction, rewindPoints, rewindTo } from "./panel-actions";
import { refitActions } from "./refits";
import { openSheet } from "./sheet";
import { atLeftEdge, isChecked, LiveWindow, onePart, type Control } from "./window";

interface Situation {
  scene: Scene;
  wargame: Wargame;
  battle: AnyBattle;
  roster: RosterEntry[];
}

function situation(): Situation | null {
  const { scene } = canvas;
  if (!scene) return null;
  const wargame = wargameOf(scene);
  const battle = wargame.read(scene);
  return { scene, wargame, battle, roster: wargame.roster(scene, battle) };
}

const isSelected = ({ tokens }: RosterEntry): boolean =>
  canvas.tokens?.controlled.some(({ document }) => tokens.includes(document)) ?? false;

const isWhollySelected = ({ tokens, absent }: RosterEntry): boolean =>
  tokens.every((token) => token.object?.controlled || absent?.includes(token));

export function select({ tokens, absent }: RosterEntry): undefined {
  canvas.tokens?.releaseAll();
  for (const token of tokens) if (!absent?.includes(token)) token.object?.control({ releaseOthers: false });
}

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

  /** What the GM has chosen before Start, by scene. */
  private readonly drafts = new Map<Scene, { sides?: Side[]; turnLimit?: number }>();
  private managing = false;

  private sidesOf({ scene, battle, roster }: Situation): Side[] {
    return isFought(battle) ? battle.turn.sides : (this.drafts.get(scene)?.sides ?? defaultSides(roster));
  }

  private groups(
    now: Situation,
  ): Record<"unit" | "side" | "battle" | "manage" | "hidden", Action[]> & { selected?: RosterEntry } {
    const { scene, wargame, battle, roster } = now;
    const selected = roster.find((unit) => isSelected(unit) && commandsUnit(game.user, battle, unit));
    const waitingSide = isFought(battle) ? wargame.waitingSide(battle) : null;
    const start: Action = {
      id: "start",
      label: t("panel.start"),
      icon: "play",
      primary: true,
      run: () => startBattle(scene, this.sidesOf(now), { turnLimit: this.drafts.get(scene)?.turnLimit ?? 0 }),
    };
    const manage: Action = {
      id: "manage",
      label: t("panel.manage"),
      icon: "gear",
      run: () => ((this.managing = !this.managing), this.render()),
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
      hidden: roster.map((unit) => ({
        id: `select:${unit.id}`,
        label: unit.name,
        icon: "",
        run: () => (unit.actor.isOwner && isWhollySelected(unit) ? openSheet(unit.actor) : select(unit)),
      })),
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

  override actions(): Action[] {
    const now = situation();
    if (!now) return battleActions(null, null).common;
    const { unit, side, battle, manage, hidden } = this.groups(now);
    return [...unit, ...side, ...battle, ...manage, ...hidden, ...SIDE_IDS.flatMap((id) => this.refits(now, id))];
  }

  private sideView(now: Situation, id: SideId, waiting: string[], editing: boolean): object[] {
    const { scene, wargame, battle, roster } = now;
    const [sides, bot] = [this.sidesOf(now), botOf(scene)];
    const commanders = commandersOf(sides, id);
    const units = roster.filter(({ side }) => side === id);
    const leaders = bot.sides.includes(id)
      ? [t("panel.bot")]
      : players()
          .filter((user) => commanders.includes(idOf(user)))
          .map(({ name }) => name);
    const view = {
      id,
      name: say(sideName(sides, id)),
      leaders: leaders.join(", ") || t("panel.gm"),
      active: isFought(battle) && wargame.waitingSide(battle) === id,
      bot: bot.sides.includes(id),
      players: players().map((user) => ({ id: user.id, name: user.name, commands: commanders.includes(idOf(user)) })),
      refits: actionViews(this.refits(now, id)),
      units: units.map((unit) => ({
        id: unit.id,
        name: unit.name,
        status: unit.status,
        out: unit.out,
        strength: `${unit.strength.left}/${unit.strength.max}`,
        waiting: waiting.includes(unit.id),
        selected: isSelected(unit),
        bot: isBots(bot, unit),
        sides:
          editing && SIDE_IDS.map((side) => ({ id: side, name: say(sideName(sides, side)), selected: side === id })),
      })),
    };
    return units.length > 0 ? [view] : [];
  }

  protected view(): object {
    const now = situation();
    if (!now) return { banner: { text: t("panel.noScene") }, battleActions: actionViews(this.actions()) };
    const { scene, wargame, battle, roster } = now;
    const { turn } = battle;
    const fought = isFought(battle);
    const panel = fought ? wargame.panel(scene, battle) : null;
    const side = fought ? wargame.waitingSide(battle) : turn.phase === "over" ? turn.winner : null;
    const mine = fought && isMyGo(scene, battle, side);
    const name = side ? sideName(turn.sides, side) : "";
    const result = turn.phase === "over" ? t(side ? "event.victory" : "event.draw", { side: name }) : t("panel.setup");
    const hint = fought
      ? mine
        ? panel?.prompt
        : ""
      : t(roster.length > 0 ? (game.user.isGM ? "panel.setupHint" : "panel.waitForGM") : "panel.noUnits");
    const { selected, ...groups } = this.groups(now);
    const editing = game.user.isGM && (!fought || this.managing);
    const problem = wargame.sceneRefusal(scene);
    return {
      turn: fought && t(turn.turnLimit ? "panel.turnOf" : "panel.turn", { turn: turn.number, limit: turn.turnLimit }),
      phases: panel?.phases,
      banner: {
        side,
        mine,
        text: fought ? t(mine ? "panel.yourGo" : "panel.theirGo", { side: name }) : result,
        hint: turn.phase === "over" ? "" : hint,
      },
      problem: problem ? refusalView(problem) : !isGMConnected() && { text: t("refusal.noGM") },
      selected: selected && {
        name: selected.name,
        summary: wargame.unitSummary(battle, selected.id),
        actions: actionViews(groups.unit),
      },
      sideActions: actionViews(groups.side),
      battleActions: actionViews(groups.battle),
      manageActions: actionViews(groups.manage),
      editing,
      turnLimit: editing && !fought ? { value: this.drafts.get(scene)?.turnLimit ?? 0 } : null,
      rewind: editing ? rewindPoints(scene) : [],
      sides: SIDE_IDS.flatMap((id) => this.sideView(now, id, panel?.waiting ?? [], editing)),
    };
  }

  private async setCommander(now: Situation, side: SideId, user: string, on: boolean): Promise<unknown> {
    const { scene, battle } = now;
    const sides = this.sidesOf(now).map((each) =>
      each.id === side ? { ...each, commanders: toggled(each.commanders, user, on) } : each,
    );
    if (!isFought(battle)) return this.drafts.set(scene, { ...this.drafts.get(scene), sides });
    await grantCommand(scene, sides);
    return giveOrder(scene, { type: "command", sides });
  }

  change(field: string, control: Control): Promise<unknown> | undefined {
    const now = situation();
    if (!now || !game.user.isGM) return undefined;
    const { scene, battle, roster } = now;
    const [name, id = ""] = field.split(":");
    const [bot, on, unit] = [botOf(scene), isChecked(control), roster.find((each) => each.id === id)];
    if (name === "commander") return this.setCommander(now, id as SideId, control.value, on);
    if (name === "botSide") return setBot(scene, { ...bot, sides: toggled(bot.sides, id as SideId, on) });
    if (name === "botUnit") return setBot(scene, { ...bot, units: toggled(bot.units, id, on) });
    if (name === "side" && unit) return changeSide(scene, battle, unit, control.value as SideId);
    if (name === "rewind") return rewindTo(scene, control.value);
    if (name === "turnLimit") this.drafts.set(scene, { ...this.drafts.get(scene), turnLimit: numberIn(control) ?? 0 });
    return undefined;
  }
}

let panel: TurnPanel | undefined;

export function openTurnPanel(): undefined {
  (panel ??= new TurnPanel()).open();
}

import { WARGAME_IDS } from "../../rules/core/force";
import type { Mission } from "../../rules/core/mission";
import { isRefusal } from "../../rules/core/refusal";
import { actionViews } from "../apps/actions";
import { onFileChosen, type Control } from "../apps/controls";
import { LiveWindow, onePart } from "../apps/window";
import type { Action, Handler } from "../base/action";
import { breathe } from "../base/breathe";
import { confirm, notifyRefusal } from "../base/notices";
import { applyPreset, currentPreset, PRESETS, type Preset } from "../base/switches";
import { inBackground, SYSTEM_ID } from "../base/system";
import { say, t } from "../base/text";
import { allWargames, wargameNamed } from "../base/wargame";
import { newMission, openMission } from "../missions";
import { playMission, usualSeating } from "../missions/play";
import { missionIn } from "../missions/shelf";
import { shelfOf, type Shelved } from "../missions/showcase";
import { campaigns } from "./campaigns";

function play(mission: Mission, againstBot: boolean): Promise<unknown> {
  return playMission(mission, usualSeating(mission, againstBot));
}

/** Lists the missions, asks for the rules preset, and sets a battle up in one click. */
class Welcome extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "combined-arms-welcome",
    classes: ["combined-arms"],
    window: { title: "CombinedArms.welcome.title", icon: "fa-solid fa-map", resizable: true },
    position: { width: 980 },
  };

  static override PARTS = onePart("welcome");

  private againstBot = true;
  private shelf: Shelved[] | undefined;
  /** Painting them all takes a while, and the window redraws at each choice. */
  private readonly pictures = new Map<Shelved, HTMLCanvasElement>();

  override mayRedraw(): boolean {
    return false;
  }

  private async prepare(mission: Mission, savedAs: string | null = null): Promise<void> {
    await this.close();
    await openMission(mission, { savedAs, seating: usualSeating(mission, this.againstBot) });
  }

  private async discard({ id, name }: Shelved): Promise<void> {
    if (!(await confirm("welcome.delete", [t("welcome.deleteQuestion", { name })]))) return;
    await game.journal.get(id)?.delete();
    this.shelf = this.shelf?.filter((listed) => listed.id !== id);
    await this.render();
  }

  private handlersOf(listed: Shelved): Handler[] {
    const { id, mission, isSaved } = listed;
    const remove = { id: `delete:${id}`, run: () => this.discard(listed) };
    if (isRefusal(mission)) return [{ id, run: async () => notifyRefusal(mission) }, remove];
    return [
      { id, run: () => this.close().then(() => play(mission, this.againstBot)) },
      { id: `prepare:${id}`, run: () => this.prepare(mission, isSaved ? id : null) },
      remove,
    ];
  }

  private tools(): Action[][] {
    return allWargames().map((wargame) => {
      const create = (): Promise<void> => newMission(wargame.id);
      const campaign = {
        id: `campaign:${wargame.id}`,
        label: t("campaign.begin"),
        icon: "route",
        run: async () => (await campaigns()).beginCampaign(wargame.id),
      };
      const guided = {
        id: `guided:${wargame.id}`,
        label: t("guide.open"),
        icon: "graduation-cap",
        run: async () => play((await wargame.loadMissions()).guided.make(say), true),
      };
      const tools = [
        guided,
        campaign,
        { id: `new:${wargame.id}`, label: t("mission.untitled"), icon: "plus", run: create },
        ...(wargame.missionSources?.() ?? []),
      ];
      return tools.map((tool) => ({ ...tool, run: () => this.close().then(tool.run) }));
    });
  }

  override actions(): Handler[] {
    return [...(this.shelf ?? []).flatMap((listed) => this.handlersOf(listed)), ...this.tools().flat()];
  }

  protected override async _prepareContext(): Promise<never> {
    this.shelf ??= await shelfOf();
    return super._prepareContext();
  }

  protected view(): object {
    const tools = this.tools();
    return {
      againstBot: this.againstBot,
      presets: PRESETS.map((id) => ({
        id,
        label: t(`preset.${id}.name`),
        hint: t(`preset.${id}.hint`),
        selected: currentPreset() === id,
      })),
      games: WARGAME_IDS.map((id, index) => ({
        name: t(`wargame.${id}`),
        actions: actionViews(tools[index] ?? []),
        missions: this.shelf?.filter((listed) => (listed.game ?? WARGAME_IDS[0]) === id),
      })),
    };
  }

  private async openFile(file: File): Promise<void> {
    const mission = await missionIn(file);
    if (isRefusal(mission)) notifyRefusal(mission);
    else await this.prepare(mission);
  }

  private async paintPictures(): Promise<void> {
    for (const listed of this.shelf ?? []) {
      const blank = this.rendered
        ? this.element.querySelector<HTMLCanvasElement>(`[data-run="${listed.id}"] canvas`)
        : null;
      const painted = this.pictures.get(listed);
      if (!blank || blank === painted) continue;
      if (painted) blank.replaceWith(painted);
      else {
        this.pictures.set(listed, blank);
        listed.paint(blank);
        await breathe();
      }
    }
  }

  protected override async _onRender(): Promise<void> {
    onFileChosen(this.element, (file) => this.openFile(file));
    inBackground(breathe().then(() => this.paintPictures()));
  }

  change(field: string, control: Control): Promise<unknown> | undefined {
    if (field === "preset") return applyPreset(control.value as Preset);
    this.againstBot = control.value === "bot";
    return undefined;
  }
}

export function openWelcome(): undefined {
  const open = foundry.applications.instances.get(Welcome.DEFAULT_OPTIONS.id);
  (open instanceof Welcome ? open : new Welcome()).open();
}

/** An empty world opens on the guided battle, and any other on the list of them. */
export async function greet(): Promise<void> {
  if (game.scenes.size > 0 || game.actors.size > 0) return openWelcome();
  const { shipped, guided } = await wargameNamed("battletech").loadMissions();
  await play((shipped.find(({ id }) => id === game.settings.get(SYSTEM_ID, "firstMission")) ?? guided).make(say), true);
}

import { SIDE_IDS } from "../../rules/core/sides";
import { applyPreset, currentPreset, PRESETS, type Preset } from "../base/switches";
import { SYSTEM_ID } from "../base/system";
import { say, t } from "../base/text";
import { allWargames, type Action, type ScenarioEntry } from "../base/wargame";
import { setBot } from "../data/bot-control";
import { create, idOf } from "../data/documents";
import { freshName } from "../data/scenes";
import { players, startBattle } from "./command";
import type { Control } from "./controls";
import { LiveWindow, onePart } from "./window";

const scenarios = (): ScenarioEntry[] => allWargames().flatMap((wargame) => wargame.scenarios);

/** Creates everything anew: scene, forces, sides. Blue goes to the first player, and Red to the bot or the second. */
export async function setUpScenario(scenario: ScenarioEntry, againstBot: boolean): Promise<void> {
  const folder = await create("Folder", { type: "Actor", name: freshName(say(scenario.name), game.folders) });
  const { scene, start } = await scenario.create(folder);
  const seats = players()
    .sort((a, b) => Number(b.active) - Number(a.active))
    .slice(0, againstBot ? 1 : 2);
  const sides = SIDE_IDS.map((id, index) => ({
    id,
    name: "",
    conceded: false,
    commanders: seats.slice(index, index + 1).map(idOf),
  }));
  if (againstBot) await setBot(scene, { sides: ["hostile"], units: [], paused: false });
  await scene.activate();
  await startBattle(scene, sides, start);
}

/** Lists the scenarios, asks for the rules preset, and sets a battle up in one click. */
export class Welcome extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "combined-arms-welcome",
    classes: ["combined-arms"],
    window: { title: "CombinedArms.welcome.title", icon: "fa-solid fa-map" },
    position: { width: 880 },
  };

  static override PARTS = onePart("welcome");

  private againstBot = true;

  override actions(): Action[] {
    return scenarios().map((scenario) => ({
      id: scenario.id,
      label: say(scenario.name),
      icon: "play",
      run: async () => {
        await this.close();
        await setUpScenario(scenario, this.againstBot);
      },
    }));
  }

  protected view(): object {
    return {
      againstBot: this.againstBot,
      presets: PRESETS.map((id) => ({
        id,
        label: t(`preset.${id}.name`),
        hint: t(`preset.${id}.hint`),
        selected: currentPreset() === id,
      })),
      scenarios: allWargames().flatMap((wargame) =>
        wargame.scenarios.map(({ id, name, description }) => ({
          id,
          game: t(`wargame.${wargame.id}`),
          name: say(name),
          description: say(description),
        })),
      ),
    };
  }

  protected override async _onRender(): Promise<void> {
    for (const scenario of scenarios()) {
      const picture = this.element.querySelector<HTMLCanvasElement>(`[data-run="${scenario.id}"] canvas`);
      if (picture) scenario.paint(picture);
    }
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

/** The first time a GM comes: an empty world opens on the first scenario, and any other on the list of them. */
export async function greet(): Promise<void> {
  if (game.settings.get(SYSTEM_ID, "welcomed")) return;
  await game.settings.set(SYSTEM_ID, "welcomed", true);
  const [first] = scenarios();
  if (first && game.scenes.size === 0 && game.actors.size === 0) await setUpScenario(first, true);
  else openWelcome();
}

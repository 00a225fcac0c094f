import { appraise } from "../../../catalog/battletech/prices";
import { LiveWindow, onePart, replaceWindow } from "../../apps/window";
import { situate } from "../data/read";
import { sumView } from "./value-view";

/** The sum behind one unit's Battle Value. It follows the unit as that is edited or damaged. */
class ValueWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "combined-arms-value",
    classes: ["combined-arms"],
    window: { title: "CombinedArms.value.title", icon: "fa-solid fa-scale-balanced" },
    position: { width: 440 },
  };

  static override PARTS = onePart("battletech/value");

  constructor(private readonly actor: Actor) {
    super();
  }

  protected view(): object {
    const { unit } = situate(this.actor);
    return { name: unit.name, sections: sumView(appraise(unit)) };
  }

  change(): undefined {}
}

export const openValue = (actor: Actor): Promise<void> => replaceWindow(new ValueWindow(actor));

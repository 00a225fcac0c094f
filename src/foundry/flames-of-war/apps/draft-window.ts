import type { OrderInput } from "../../../rules/flames-of-war/orders";
import { actionViews } from "../../apps/actions";
import { LiveWindow } from "../../apps/window";
import { inBackground } from "../../base/system";
import type { Action } from "../../base/wargame";
import { stampOf } from "../../referee/authority";
import { Sketch, type Figure } from "../canvas/sketch";
import { situate, type Situated } from "../data/read";
import { giveOrder } from "./orders";

const sketch = new Sketch();

/** A window in which one of a platoon's orders is drafted, and sketched on the table. It closes when the step ends. */
export abstract class DraftWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = { id: "combined-arms-draft", classes: ["combined-arms"] };

  protected figures: Figure[] = [];

  constructor(private readonly opened: Situated) {
    super();
  }

  protected abstract draftView(now: Situated): object;
  protected abstract draftActions(now: Situated): Action[];

  protected now(): Situated {
    return situate(this.opened.scene, this.opened.platoon.id) ?? this.opened;
  }

  protected async give(order: OrderInput): Promise<void> {
    if (await giveOrder(this.opened.scene, order)) await this.close();
  }

  override actions(): Action[] {
    return this.draftActions(this.now());
  }

  override mayRedraw(): boolean {
    const { battle } = this.now();
    const isStale = stampOf(battle) !== stampOf(this.opened.battle) || canvas.scene !== this.opened.scene;
    if (isStale) inBackground(this.close());
    return !isStale;
  }

  protected view(): object {
    const now = this.now();
    return { ...this.draftView(now), actions: actionViews(this.draftActions(now)) };
  }

  protected override async _onRender(): Promise<void> {
    sketch.show(this.opened.scene, this.figures);
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    sketch.clear();
  }
}

export async function closeDraft(): Promise<void> {
  await foundry.applications.instances.get(DraftWindow.DEFAULT_OPTIONS.id)?.close({ animate: false });
}

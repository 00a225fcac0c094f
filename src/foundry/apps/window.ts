import { inBackground, templatePath } from "../base/system";
import { live } from "./lifecycle";

/** Every window and sheet is one template that scrolls as a whole. */
export const onePart = (name: string): Record<string, { template: string; scrollable: string[] }> => ({
  body: { template: templatePath(name), scrollable: ["", ".ca-scroll"] },
});

const LEFT_EDGE = 56;

/** Where the windows of play open, so that they leave the map free. */
export const atLeftEdge = (width: number): { left: number; top: number; width: number } => ({
  left: LEFT_EDGE,
  top: 56,
  width,
});

/** A window that is no document's sheet. */
export abstract class LiveWindow extends live(foundry.applications.api.ApplicationV2) {
  open(): undefined {
    // A window that belongs at the left edge opens beside the scene controls, however wide they are.
    const opensAtEdge = !this.rendered && this.options.position.left === LEFT_EDGE;
    const controls = opensAtEdge ? document.getElementById("scene-controls") : null;
    const position = controls ? { left: controls.getBoundingClientRect().right + 12 } : {};
    inBackground(this.render({ force: true, position }));
  }
}

/** Shows a window in place of the one of its kind that is already open. */
export async function replaceWindow(app: LiveWindow): Promise<void> {
  await foundry.applications.instances.get(app.id)?.close({ animate: false });
  app.open();
}

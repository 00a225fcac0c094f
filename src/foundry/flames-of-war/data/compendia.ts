import { english } from "../../../catalog/english";
import { entryLabel } from "../../../catalog/flames-of-war/labels";
import { say } from "../../base/text";

/** A compendium stores its teams and platoons under English names. Each viewer reads the list in their own language. */
export function registerCompendiumNames(): void {
  Hooks.on("renderCompendium", (_app, element) => {
    for (const row of element.querySelectorAll<HTMLElement>("[data-entry-id]")) {
      const label = entryLabel(row.dataset.entryId ?? "");
      if (!label) continue;
      const texts = document.createTreeWalker(row, NodeFilter.SHOW_TEXT);
      while (texts.nextNode())
        if (texts.currentNode.textContent?.trim() === english(label)) texts.currentNode.textContent = say(label);
    }
  });
}

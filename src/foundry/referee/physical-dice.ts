import type { Purpose } from "../../rules/core/dice";
import { notify } from "../base/notices";
import { escapeHTML, t } from "../base/text";
import { foundryRoll, isDramatic, type Roller } from "./rolling";

/** Digits 1 to 6, with or without anything between them. */
export function parseFaces(text: string, count: number): number[] | null {
  const faces = [...text.replace(/[\s,;+]/g, "")].map(Number);
  return faces.length === count && faces.every((face) => face >= 1 && face <= 6) ? faces : null;
}

async function ask(count: number, purpose: Purpose): Promise<{ text: string } | "roll" | null> {
  const label = t("dice.prompt", {
    count,
    purpose: { key: purpose === "toHit" ? "dice.toHit" : purpose === "save" ? "dice.save" : "dice.morale" },
  });
  const answer = await foundry.applications.api.DialogV2.wait({
    window: { title: t("dice.title") },
    classes: ["combined-arms"],
    content: `<label>${escapeHTML(label)} <input type="text" name="faces" inputmode="numeric" autofocus></label>`,
    buttons: [
      {
        action: "enter",
        label: t("dice.enter"),
        default: true,
        callback: (_event, button) => ({ text: (button.form?.elements.namedItem("faces") as HTMLInputElement).value }),
      },
      { action: "roll", label: t("dice.rollForMe") },
    ],
  });
  return answer as { text: string } | "roll" | null;
}

/** Asks the sender for to-hit, save and morale rolls, and rolls the rest. */
export const physicalRoller: Roller = async (count, purpose) => {
  for (;;) {
    const answer = isDramatic(purpose) ? await ask(count, purpose) : "roll";
    if (answer === null) return null;
    const faces = answer === "roll" ? (await foundryRoll(count)).faces : parseFaces(answer.text, count);
    if (faces) return faces;
    notify("warn", "dice.invalid", { count });
  }
};

import { phrase, type Phrase, type TextKey } from "../../../rules/core/text";

/** The state counts what is lost, under names that the edit form does not show. */
const LOSSES: Record<string, TextKey> = {
  armorLost: "edit.armorLost",
  structureLost: "edit.structureLost",
  slotsHit: "edit.slotsHit",
  spent: "edit.spent",
  lost: "edit.lost",
  jammed: "edit.jammed",
  carrier: "edit.carrier",
  seat: "edit.carrier",
};

export function stepName(step: string, parent: string): Phrase | null {
  if (step === "state" || parent === "spent" || (step === "shots" && parent !== "")) return null;
  if (parent === "damage") return phrase("gauge.trooper", { trooper: Number(step) + 1 });
  if (["armor", "armorLost", "structureLost"].includes(parent)) return phrase(`location.${step}` as TextKey);
  return phrase(LOSSES[step] ?? (`field.${step}` as TextKey));
}

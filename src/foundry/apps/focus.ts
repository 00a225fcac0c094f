// A redraw replaces every control. The user must not notice.

/** What tells a control from the others in its window. */
const MARKS = ["id", "data-run", "data-rule"];

/** Finds the focused control again. Foundry's own selector is the bare id, and ours hold dots and colons. */
export function focusSelector(part: HTMLElement): string | undefined {
  const focused = part.querySelector(":focus");
  const mark = MARKS.find((name) => focused?.hasAttribute(name));
  return mark && `[${mark}="${CSS.escape(focused?.getAttribute(mark) ?? "")}"]`;
}

const focusedField = (content: HTMLElement): HTMLInputElement | null =>
  content.querySelector("input:focus, textarea:focus");

/** Puts the selection back after a redraw. A number field does not tell its own, so it is selected whole, as by Tab. */
export function keepingSelection(content: HTMLElement, redraw: () => void): void {
  const { selectionStart = null, selectionEnd = null } = focusedField(content) ?? {};
  redraw();
  const field = focusedField(content);
  if (field?.type === "number") field.select();
  else if (selectionStart !== null) field?.setSelectionRange(selectionStart, selectionEnd);
}

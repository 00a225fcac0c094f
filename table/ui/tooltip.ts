import { i18n } from "../core/i18n";
import { clamp } from "../core/utils";
import { byId } from "./dom";

export function startTooltips(): void {
  const tooltip = byId("tooltip");
  let timer: ReturnType<typeof setTimeout>;
  const hide = (): void => {
    clearTimeout(timer);
    tooltip.hidden = true;
  };
  const show = (target: HTMLElement): void => {
    tooltip.textContent = target.dataset.tooltipText ?? i18n.localize(target.dataset.tooltip || target.ariaLabel || "");
    if (!target.isConnected || !tooltip.textContent) return;
    tooltip.hidden = false;
    const { left, width, top, bottom } = target.getBoundingClientRect();
    const { offsetWidth, offsetHeight } = tooltip;
    tooltip.style.left = `${clamp(left + (width - offsetWidth) / 2, 4, innerWidth - offsetWidth - 4)}px`;
    tooltip.style.top = `${bottom + offsetHeight + 10 < innerHeight ? bottom + 6 : top - offsetHeight - 6}px`;
  };
  addEventListener("pointerdown", hide);
  addEventListener("pointerover", (event) => {
    hide();
    const target = (event.target as Element).closest<HTMLElement>("[data-tooltip], [data-tooltip-text]");
    if (target) timer = setTimeout(() => show(target), 400);
  });
}

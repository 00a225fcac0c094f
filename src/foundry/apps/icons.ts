export function iconOf(name: string): HTMLElement {
  const icon = document.createElement("i");
  icon.className = `fa-solid fa-${name}`;
  icon.ariaHidden = "true";
  return icon;
}

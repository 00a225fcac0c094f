import { options } from "./options";
import { userId } from "./state";

export type Binding = { key: string; modifiers?: string[] };
type Action = { name: string; hint?: string; editable: Binding[]; onDown(context: object): unknown };

export const keyActions = new Map<string, Action>();
const storageKey = (id: string): string => `${options.world}.${userId}.keys.${id}`;

export const bindingsOf = (id: string): Binding[] =>
  JSON.parse(localStorage.getItem(storageKey(id)) ?? "null") ?? keyActions.get(id)?.editable;

export const rebind = (id: string, bindings: Binding[]): void =>
  localStorage.setItem(storageKey(id), JSON.stringify(bindings));

export function bindingIn({ code, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): Binding {
  const held = { Control: ctrlKey || metaKey, Shift: shiftKey, Alt: altKey };
  return { key: code, modifiers: Object.entries(held).flatMap(([name, isHeld]) => (isHeld ? name : [])) };
}

export const nameOf = ({ key, modifiers = [] }: Binding): string =>
  [...modifiers.toSorted(), key.replace(/^(Key|Digit)/, "")].join("+");

/** True if an action took the key. */
export function runBinding(event: KeyboardEvent): boolean {
  const isPressed = (binding: Binding): boolean => nameOf(binding) === nameOf(bindingIn(event));
  return (
    !event.repeat && [...keyActions].some(([id, action]) => bindingsOf(id).some(isPressed) && action.onDown({ event }))
  );
}

export const keybindings = {
  register: (scope: string, name: string, action: Action): void => void keyActions.set(`${scope}.${name}`, action),
};

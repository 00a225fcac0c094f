import { options } from "./options";
import { type Data, expandObject, getProperty, merge } from "./utils";

const translations: Data = {};

/** Later files win, so English is added first as the fallback. */
export function addTranslations(file: Data): void {
  merge(translations, expandObject(file));
}

export function fill(text: string, values: Data): string {
  return text.replace(/{([^}]+)}/g, (_, name: string) => String(values[name]));
}

export const i18n = {
  lang: options.lang,
  has: (key: string): boolean => typeof getProperty(translations, key) === "string",
  localize: (key: string): string => (i18n.has(key) ? (getProperty(translations, key) as string) : key),
  format: (key: string, values: Data = {}): string => fill(i18n.localize(key), values),
};

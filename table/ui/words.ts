import { options } from "../core/options";

const WORDS = {
  picture: ["Picture", "Изображение"],
  address: ["Address", "Адрес"],
  save: ["Save", "Сохранить"],
} satisfies Record<string, [string, string]>;

export const word = (key: keyof typeof WORDS): string => WORDS[key][options.lang === "ru" ? 1 : 0];

import { h, parseHTML } from "../ui/dom";

const MARKS = /(\[\[.+?]]|@UUID\[.+?]|https?:\/\/\S+)/;

/** Foundry makes rolls and links of marks within any one run of text. Here they become links that lead nowhere. */
async function enrichHTML(html: string): Promise<string> {
  const template = parseHTML(html);
  const runs = [template.content, ...template.content.querySelectorAll("*")]
    .flatMap(({ childNodes }) => [...childNodes])
    .filter((node) => node instanceof Text);
  for (const run of runs)
    run.replaceWith(...run.data.split(MARKS).map((part, index) => (index % 2 ? h("a", {}, part) : part)));
  return template.innerHTML;
}

export const TextEditor = { implementation: { enrichHTML } };

// As much of XML as MegaMek writes: elements and attributes. Prose between elements is skipped.
import { excerpt, Refused } from "./refusal";

export const MAX_XML_DEPTH = 16;
export const MAX_XML_ELEMENTS = 100_000;

/** Names are in lower case. */
export interface XmlElement {
  name: string;
  attributes: Map<string, string>;
  children: XmlElement[];
}

const SKIPPED = [
  ["<?", "?>"],
  ["<!--", "-->"],
  ["<![CDATA[", "]]>"],
] as const;
const TAG_START = /<(\/?)([\w:.-]+)/y;
const ATTRIBUTE = /\s+([\w:.-]+)\s*=\s*("[^"]*"|'[^']*')/y;
const TAG_END = /\s*(\/?)>/y;
const ESCAPES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

/** One pass, over the built-in escapes only: nothing can expand. */
function unescaped(value: string): string {
  return value.replace(/&(?:(amp|lt|gt|quot|apos)|#(\d{1,7}|x[\da-fA-F]{1,6}));/g, (all, name = "", digits = "") => {
    const code = Number(`0${digits}`);
    return ESCAPES[name] ?? (code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : all);
  });
}

export function readXml(text: string): XmlElement {
  const open: XmlElement[] = [];
  let [position, count] = [0, 0];
  const take = (pattern: RegExp): string[] | null => {
    pattern.lastIndex = position;
    const match = pattern.exec(text);
    if (match) position = pattern.lastIndex;
    return match;
  };
  while ((position = text.indexOf("<", position)) >= 0) {
    const start = position;
    const skipped = SKIPPED.find(([opening]) => text.startsWith(opening, start));
    if (skipped) {
      position = text.indexOf(skipped[1], start);
      if (position < 0) break;
      continue;
    }
    if (/^<![a-z]/i.test(text.slice(start, start + 3))) throw new Refused("doctype");
    const [, closing, name = ""] = take(TAG_START) ?? [];
    const element: XmlElement = { name: name.toLowerCase(), attributes: new Map(), children: [] };
    for (let pair; (pair = take(ATTRIBUTE));) {
      const [, key = "", quoted = ""] = pair;
      element.attributes.set(key.toLowerCase(), excerpt(unescaped(quoted.slice(1, -1)).trim()));
    }
    const end = take(TAG_END);
    if (!end && !text.includes(">", position)) break;
    if (!name || !end || (closing && open.at(-1)?.name !== element.name))
      throw new Refused("badXml", { near: excerpt(text.slice(start, position + 20)) });
    if (!closing) {
      if (++count > MAX_XML_ELEMENTS || open.length >= MAX_XML_DEPTH)
        throw new Refused("xmlLimits", { depth: MAX_XML_DEPTH, elements: MAX_XML_ELEMENTS });
      open.at(-1)?.children.push(element);
      open.push(element);
    }
    const closed = closing || end[1] ? open.pop() : undefined;
    if (closed && open.length === 0) return closed;
  }
  throw new Refused("truncated", { part: excerpt(open.at(-1)?.name ?? "xml") });
}

export const childrenOf = ({ children }: XmlElement, ...names: string[]): XmlElement[] =>
  children.filter(({ name }) => names.includes(name));

export const attribute = (element: XmlElement | undefined, name: string): string => element?.attributes.get(name) ?? "";

export const isSet = (element: XmlElement, name: string): boolean => /^true$/i.test(attribute(element, name));

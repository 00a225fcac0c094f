const ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const ID_LENGTH = 16;

/** FNV-1a, with the high bits folded down so that every bit counts towards a letter. */
function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  return (value ^ (value >>> 15)) >>> 0;
}

/** A Foundry document id that is the same in every build, so that links to compendium entries survive updates. */
export function stableId(slug: string): string {
  return Array.from({ length: ID_LENGTH }, (_, place) => ALPHABET[hash(`${place}:${slug}`) % ALPHABET.length]).join("");
}

export const rulesJournalId = (wargame: string, language: string): string => stableId(`rules ${wargame} ${language}`);

export const rulePageId = (rule: string, language: string): string => stableId(`rule ${rule} ${language}`);

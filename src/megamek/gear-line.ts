import { excerpt } from "./refusal";

/** One line of equipment: its name, and the mounting marks that followed it. */
export interface GearLine {
  name: string;
  /** In lower case, without colons and brackets. */
  marks: string[];
}

const COLON_MARK = / ?: ?(body|la|ra|tu|apm|dwp|sswm|omni|shots ?\d+ ?#?|size ?: ?[\d.]+)(?= ?(:|\(|$))/gi;
const BRACKET_MARK = / ?\((r|t|st|pt|f|fl|fr|rl|rr|omnipod|armored|split)\)/gi;

export function readGearLine(line: string): GearLine {
  const marks: string[] = [];
  const note = (_: string, mark: string): string => {
    marks.push(mark.toLowerCase());
    return "";
  };
  const name = excerpt(line).replace(BRACKET_MARK, note).replace(COLON_MARK, note).trim();
  return { name: name || excerpt(line), marks };
}

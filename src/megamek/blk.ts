import { squash } from "../catalog/battletech/spelling";
import { Fields } from "./fields";
import { excerpt, Refused } from "./refusal";

const TAG = /^< ?(\/?)([^<>]{1,120})>$/;

/** Any closing tag ends a block, and so does the next opening tag: real files misspell and omit them. */
export function readBlocks(lines: readonly string[]): Fields {
  const fields = new Fields();
  let open: { key: string; values: string[] } | undefined;
  for (const line of lines) {
    const [, slash, key] = TAG.exec(line) ?? [];
    if (key === undefined) {
      (open?.values ?? fields.strays).push(line);
    } else if (slash || (open && squash(open.key) === squash(key))) {
      open = undefined;
    } else {
      open = { key, values: [] };
      fields.add(key, open.values);
    }
  }
  const last = lines.at(-1) ?? "";
  const part = open?.key ?? (last.startsWith("<") && !last.endsWith(">") ? last : undefined);
  if (part !== undefined) throw new Refused("truncated", { part: excerpt(part) });
  if (["UnitType", "Name", "motion_type"].every((key) => fields.isRepeated(key))) throw new Refused("severalInOne");
  return fields;
}

export function blkName(fields: Fields): string {
  return `${fields.text("Name")} ${fields.optional("Model")}`.trim();
}

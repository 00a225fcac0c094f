import * as v from "valibot";

/** A stored value's schema, in the terms that Foundry's fields and the edit forms need. */
export type Shape = { initial: () => unknown; nullable: boolean } & (
  | { kind: "number"; min?: number; max?: number; integer: boolean }
  | { kind: "text" | "flag" | "opaque" }
  | { kind: "choice"; options: readonly string[] }
  | { kind: "list"; item: Shape }
  | { kind: "group"; entries: Record<string, Shape> }
);

interface Node {
  type: string;
  wrapped?: Node;
  item?: Node;
  entries?: Record<string, Node>;
  options?: readonly string[];
  pipe?: { type: string; requirement?: number }[];
}

export function shapeOf(schema: v.GenericSchema): Shape {
  let node = schema as Node;
  const hasInitial = node.type === "optional";
  const common = { initial: () => (hasInitial ? v.parse(schema, undefined) : undefined), nullable: false };
  for (; node.wrapped; node = node.wrapped) common.nullable ||= node.type === "nullable";
  const step = (type: string): { requirement?: number } | undefined => node.pipe?.find((each) => each.type === type);
  const inner = (child: Node | undefined): Shape => shapeOf(child as v.GenericSchema);
  switch (node.type) {
    case "number": {
      const [min, max] = [step("min_value")?.requirement, step("max_value")?.requirement];
      return { ...common, kind: "number", min, max, integer: step("integer") !== undefined };
    }
    case "string":
      return { ...common, kind: "text" };
    case "boolean":
      return { ...common, kind: "flag" };
    case "picklist":
      return { ...common, kind: "choice", options: node.options ?? [] };
    case "array":
      return { ...common, kind: "list", item: inner(node.item) };
    case "object": {
      const entries = Object.entries(node.entries ?? {}).map(([key, child]) => [key, inner(child)]);
      return { ...common, kind: "group", entries: Object.fromEntries(entries) };
    }
    case "custom":
      return { ...common, kind: "opaque" };
    default:
      throw new TypeError(`A "${node.type}" schema cannot be stored.`);
  }
}

export function entriesOf(shape: Shape | undefined): Record<string, Shape> {
  return shape?.kind === "group" ? shape.entries : {};
}

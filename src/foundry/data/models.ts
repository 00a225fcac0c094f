import type * as v from "valibot";
import { entriesOf, shapeOf, type Shape } from "./shapes";

type DataField = foundry.data.fields.DataField.Any;
type DataSchema = foundry.data.fields.DataSchema;

function fieldOf(shape: Shape): DataField {
  const { fields } = foundry.data;
  const options = {
    required: true,
    nullable: shape.nullable,
    ...(shape.initial() === undefined ? {} : { initial: shape.initial as never }),
  };
  switch (shape.kind) {
    case "number":
      return new fields.NumberField({ ...options, min: shape.min, max: shape.max, integer: shape.integer });
    case "text":
      return new fields.StringField({ ...options, blank: true });
    case "flag":
      return new fields.BooleanField(options);
    case "choice":
      return new fields.StringField({ ...options, choices: [...shape.options] });
    case "list":
      return new fields.ArrayField(fieldOf(shape.item), options);
    case "group":
      return new fields.SchemaField(fieldsOfShape(shape), options);
    case "opaque":
      return new fields.ObjectField(options);
  }
}

function fieldsOfShape(shape: Shape): DataSchema {
  return Object.fromEntries(Object.entries(entriesOf(shape)).map(([key, child]) => [key, fieldOf(child)]));
}

/** Foundry's fields for a schema of the rules, so that a document stores exactly the rules' shape. */
export const fieldsOf = (schema: v.GenericSchema): DataSchema => fieldsOfShape(shapeOf(schema));

export class StoredModel extends foundry.abstract.TypeDataModel<DataSchema, foundry.abstract.Document.Any> {}

/** Gives each subtype of a document a data model made from its schema. */
export function registerModels(
  documentName: "Actor" | "Item" | "ChatMessage" | "Combat",
  schemas: Record<string, v.GenericSchema>,
): void {
  for (const [type, schema] of Object.entries(schemas)) {
    CONFIG[documentName].dataModels[type] = class extends StoredModel {
      static override defineSchema(): DataSchema {
        return fieldsOf(schema);
      }
    } as never;
  }
}

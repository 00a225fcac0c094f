import { unsupported } from "../core/guard";
import { type Data, deepClone } from "../core/utils";
import { type Schema, SchemaField } from "./fields";

const schemas = new WeakMap<object, SchemaField>();

export function schemaOf(model: { defineSchema(): Schema }): SchemaField {
  if (!schemas.has(model)) schemas.set(model, new SchemaField(model.defineSchema()));
  return schemas.get(model) as SchemaField;
}

export function assertValid(problems: string[]): void {
  if (problems.length) throw new Error(`Validation failed: ${problems.join("; ")}.`);
}

export class TypeDataModel {
  declare readonly parent: unknown;
  declare readonly _source: Data;

  /** Its document has cleaned and validated the source. */
  constructor(source: Data, parent: unknown) {
    Object.defineProperties(this, { parent: { value: parent }, _source: { value: source } });
    Object.assign(this, deepClone(source));
  }

  static get schema(): SchemaField {
    return schemaOf(this);
  }
  static defineSchema(): Schema {
    return unsupported(`${this.name} without defineSchema`);
  }

  toObject(): Data {
    return deepClone(this._source);
  }
}

export class RegionBehaviorType extends TypeDataModel {}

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

/** Runs on whole sources and on partial updates alike. A failure is logged, and the data goes on as it is. */
export function migrate(model: typeof TypeDataModel, source: Data): Data {
  try {
    if (model.migrateData(source) !== source) throw new Error("migrateData must mutate and return its argument.");
  } catch (error) {
    console.error(error);
  }
  return source;
}

export class TypeDataModel {
  declare readonly parent: unknown;
  declare readonly _source: Data;

  constructor(data: Data = {}, { parent = null as unknown, cleaned = false } = {}) {
    const source = cleaned ? data : (new.target.schema.clean(migrate(new.target, deepClone(data))) as Data);
    if (!cleaned) assertValid(new.target.schema.problems(source, new.target.name));
    Object.defineProperties(this, { parent: { value: parent }, _source: { value: source } });
    Object.assign(this, deepClone(source));
  }

  static get schema(): SchemaField {
    return schemaOf(this);
  }
  static defineSchema(): Schema {
    return unsupported(`${this.name} without defineSchema`);
  }
  static migrateData(source: Data): Data {
    return source;
  }

  get schema(): SchemaField {
    return (this.constructor as typeof TypeDataModel).schema;
  }
  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  async _preCreate(...args: unknown[]): Promise<unknown> {
    return void args;
  }
  async _preUpdate(...args: unknown[]): Promise<unknown> {
    return void args;
  }
  toObject(): Data {
    return deepClone(this._source);
  }
  toJSON(): Data {
    return this.toObject();
  }
}

export class RegionBehaviorType extends TypeDataModel {}

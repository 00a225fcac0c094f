import { clamp, type Data, deepClone, isData } from "../core/utils";

export interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  choices?: unknown;
  validate?: (value: unknown) => unknown;
  min?: number;
  max?: number;
  step?: number;
  integer?: boolean;
  positive?: boolean;
  blank?: boolean;
  trim?: boolean;
}
export type Schema = Record<string, DataField>;

/** Cleaning repairs what it can without a word. Validation then refuses the rest. */
export abstract class DataField {
  constructor(readonly options: FieldOptions = {}) {}

  clean(value: unknown): unknown {
    const { nullable, initial, required } = this.options;
    if (value === null && nullable) return null;
    if (value !== undefined && value !== null) return this.cast(value);
    const start = typeof initial === "function" ? initial() : deepClone(initial);
    if (start !== undefined) return start === null ? null : this.cast(start);
    return required ? this.empty() : undefined;
  }

  problems(value: unknown, path: string): string[] {
    const { required, nullable, validate } = this.options;
    if (value === undefined) return required ? [`${path} may not be undefined`] : [];
    if (value === null) return nullable ? [] : [`${path} may not be null`];
    if (validate?.(value) === false) return [`${path} is not valid`];
    return this.check(value, path);
  }

  protected empty(): unknown {
    return this.options.nullable ? null : undefined;
  }

  protected checkChoice(value: unknown, path: string): string[] {
    const choices = typeof this.options.choices === "function" ? this.options.choices() : this.options.choices;
    if (!choices || (Array.isArray(choices) ? choices.includes(value) : Object.hasOwn(choices, String(value))))
      return [];
    return [`${path}: ${JSON.stringify(value)} is not a valid choice`];
  }

  protected abstract cast(value: unknown): unknown;
  protected abstract check(value: unknown, path: string): string[];
}

export class NumberField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ nullable: !options.choices, ...options });
  }

  protected cast(value: unknown): unknown {
    const { min = -Infinity, max = Infinity, integer, step, nullable } = this.options;
    if (value === "" && nullable) return null;
    const unit = step ?? (integer ? 1 : 0);
    return clamp(unit ? Math.round(Number(value) / unit) * unit : Number(value), min, max);
  }

  protected check(value: unknown, path: string): string[] {
    if (!Number.isFinite(value)) return [`${path} must be a finite number`];
    if (this.options.positive && (value as number) <= 0) return [`${path} must be positive`];
    return this.checkChoice(value, path);
  }
}

export class StringField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ blank: !options.choices, trim: true, ...options });
  }

  protected override empty(): unknown {
    return this.options.blank ? "" : super.empty();
  }

  protected cast(value: unknown): unknown {
    return this.options.trim ? String(value).trim() : String(value);
  }

  protected check(value: unknown, path: string): string[] {
    if (value === "") return this.options.blank ? [] : [`${path} may not be blank`];
    return this.checkChoice(value, path);
  }
}

export class BooleanField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, initial: false, ...options });
  }

  protected cast(value: unknown): unknown {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }

  protected check(): string[] {
    return [];
  }
}

export class ObjectField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, ...options });
  }

  protected override empty(): unknown {
    return this.cast({});
  }

  protected cast(value: unknown): unknown {
    return isData(value) ? deepClone(value) : {};
  }

  protected check(value: unknown, path: string): string[] {
    return isData(value) ? [] : [`${path} must be an object`];
  }
}

export class SchemaField extends ObjectField {
  constructor(
    readonly fields: Schema,
    options: FieldOptions = {},
  ) {
    super(options);
  }

  protected override cast(value: unknown): Data {
    const given = (typeof value === "object" ? value : {}) as Data;
    return Object.fromEntries(Object.entries(this.fields).map(([key, field]) => [key, field.clean(given[key])]));
  }

  protected override check(value: unknown, path: string): string[] {
    return Object.entries(this.fields).flatMap(([key, field]) =>
      field.problems((value as Data)[key], `${path}.${key}`),
    );
  }
}

export class ArrayField extends DataField {
  constructor(
    readonly element: DataField,
    options: FieldOptions = {},
  ) {
    super({ required: true, ...options });
  }

  protected override empty(): unknown {
    return [];
  }

  /** A dotted write to one element arrives as `{2: …}` and becomes the whole array, losing the others. */
  protected cast(value: unknown): unknown {
    let list: unknown[] = Array.isArray(value) || value instanceof Set ? [...value] : [value];
    if (isData(value)) list = Object.assign([], value);
    return Array.from(list, (entry) => this.element.clean(entry));
  }

  protected check(value: unknown, path: string): string[] {
    const list = value as unknown[];
    const { min = 0, max = Infinity } = this.options;
    if (list.length < min || list.length > max) return [`${path} cannot have ${list.length} elements`];
    return list.flatMap((entry, index) => this.element.problems(entry, `${path}.${index}`));
  }
}

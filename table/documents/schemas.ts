// The core fields that the table stores. Others are stripped, like any unknown key.
import { GRID_TYPES } from "../core/constants";
import { options } from "../core/options";
import { manifest, userId } from "../core/state";
import {
  ArrayField,
  BooleanField,
  type DataField,
  type FieldOptions,
  NumberField,
  ObjectField,
  type Schema,
  SchemaField,
  StringField,
} from "../data/fields";

export const DEFAULT_IMAGE =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' width='100' height='100'%3E%3Ccircle cx='50' cy='50' r='44' fill='%23748091'/%3E%3Cpath d='M32 28l18 12 18-12-18 54z' fill='%23eef1f5'/%3E%3C/svg%3E";

const number = (initial: number, more: FieldOptions = {}): DataField =>
  new NumberField({ required: true, nullable: false, initial, ...more });
const text = (initial: unknown = ""): DataField => new StringField({ required: true, initial });
const optional = (): DataField => new StringField({ nullable: true, initial: null });
const flag = (initial = false): DataField => new BooleanField({ initial });
const object = (initial = {}): DataField => new ObjectField({ initial });
const group = (fields: Schema): DataField => new SchemaField(fields);
const id = (): DataField =>
  new StringField({ nullable: true, initial: null, validate: (value) => /^[a-zA-Z0-9]{16}$/.test(String(value)) });

const base = (): Schema => ({ _id: id(), flags: object(), _stats: object() });
const named = (): Schema => ({ ...base(), name: new StringField({ required: true, blank: false }), sort: number(0) });
const filed = (): Schema => ({ ...named(), folder: id(), ownership: object({ default: 0 }) });
const typed = (initial?: string): Schema => ({
  type: new StringField({ required: true, blank: false, initial }),
  system: object(),
});

const appearance = (): Schema => ({
  name: text(),
  width: number(1, { positive: true, step: 0.5 }),
  height: number(1, { positive: true, step: 0.5 }),
  rotation: number(0),
  lockRotation: flag(),
  alpha: number(1, { min: 0, max: 1 }),
  disposition: number(-1, { choices: [-2, -1, 0, 1] }),
  displayName: number(0, { choices: [0, 10, 20, 30, 40, 50] }),
  displayBars: number(0, { choices: [0, 10, 20, 30, 40, 50] }),
  bar1: group({ attribute: new StringField({ nullable: true, initial: manifest.primaryTokenAttribute ?? null }) }),
  bar2: group({ attribute: optional() }),
  actorLink: flag(),
  texture: group({ src: text(DEFAULT_IMAGE), scaleX: number(1), scaleY: number(1), tint: text("#ffffff") }),
  flags: object(),
});

const DEFAULT_LEVEL = "defaultLevel0000";

const backdrop = (): Schema =>
  options.generation >= 14
    ? { levels: new ArrayField(object(), { initial: [{ _id: DEFAULT_LEVEL }] }), initialLevel: optional() }
    : { background: group({ src: optional() }), backgroundColor: text("#999999") };

export const SCHEMAS: Record<string, () => Schema> = {
  Actor: () => ({ ...filed(), ...typed(), img: text(DEFAULT_IMAGE), prototypeToken: group(appearance()) }),
  Item: () => ({ ...filed(), ...typed(), img: text(DEFAULT_IMAGE) }),
  Token: () => ({
    ...base(),
    ...appearance(),
    x: number(0, { integer: true }),
    y: number(0, { integer: true }),
    elevation: number(0),
    ...(options.generation >= 14 && { level: text(DEFAULT_LEVEL) }),
    sort: number(0, { integer: true }),
    hidden: flag(),
    locked: flag(),
    actorId: id(),
    delta: object(),
  }),
  Scene: () => ({
    ...filed(),
    ...backdrop(),
    active: flag(),
    navigation: flag(true),
    width: number(4000, { integer: true, positive: true }),
    height: number(3000, { integer: true, positive: true }),
    padding: number(0.25, { min: 0, max: 0.5 }),
    tokenVision: flag(true),
    fog: group(options.generation >= 14 ? { mode: number(1, { choices: [0, 1, 2] }) } : { exploration: flag(true) }),
    grid: group({
      type: number(Number(manifest.grid?.type ?? 1), { choices: Object.values(GRID_TYPES) }),
      size: number(100, { integer: true, min: 20 }),
      distance: number(Number(manifest.grid?.distance ?? 1), { positive: true }),
      units: text(manifest.grid?.units),
      alpha: number(0.2, { min: 0, max: 1 }),
      color: text("#000000"),
    }),
  }),
  Region: () => ({
    ...named(),
    color: text("#888888"),
    shapes: new ArrayField(object()),
    elevation: object(),
    visibility: number(0),
    locked: flag(),
  }),
  Wall: () => ({ ...base(), c: new ArrayField(number(0)) }),
  RegionBehavior: () => ({ ...base(), ...typed(), name: text(), disabled: flag() }),
  ChatMessage: () => ({
    ...base(),
    ...typed("base"),
    author: text(userId),
    timestamp: new NumberField({ initial: Date.now }),
    content: text(),
    speaker: group({ scene: id(), actor: id(), token: id(), alias: new StringField() }),
    rolls: new ArrayField(text()),
  }),
  Combat: () => ({
    ...base(),
    ...typed("base"),
    scene: id(),
    active: flag(),
    round: number(0, { integer: true, min: 0 }),
    turn: new NumberField({ integer: true, min: 0, initial: null }),
  }),
  Combatant: () => ({ ...base(), tokenId: id(), sceneId: id(), actorId: id() }),
  JournalEntry: filed,
  JournalEntryPage: () => ({
    ...named(),
    ...typed("text"),
    title: object({ show: true, level: 1 }),
    text: group({ content: text(), format: number(1) }),
  }),
  Folder: () => ({
    ...named(),
    type: new StringField({ required: true, blank: false }),
    folder: id(),
    color: optional(),
  }),
  User: () => ({ ...named(), role: number(1), color: text() }),
};

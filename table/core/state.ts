import type { TypeDataModel } from "../data/model";
import type { Actor, Item } from "../documents/actor";
import type { ChatMessage } from "../documents/chat";
import type { Document } from "../documents/document";
import type { Pack } from "../documents/packs";
import type { Scene } from "../documents/scene";
import type { Combat, Folder, JournalEntry, User } from "../documents/simple";
import { Collection } from "./collection";
import { USERS } from "./constants";
import { options } from "./options";
import type { Data } from "./utils";

export interface Manifest {
  id: string;
  title: string;
  version: string;
  socket?: boolean;
  grid?: Data;
  primaryTokenAttribute?: string;
  esmodules?: string[];
  styles?: (string | { src: string })[];
  languages?: { lang: string; path: string }[];
  packs?: { name: string; label: string; type: string }[];
  documentTypes?: Record<string, Record<string, { htmlFields?: string[] }>>;
}

export interface DocumentConfig {
  documentClass: typeof Document;
  dataModels: Record<string, typeof TypeDataModel>;
  trackableAttributes?: Record<string, { bar: string[] }>;
}

export const SYSTEM_ROOT = "systems/combined-arms/";
export const manifest: Manifest = { id: "", title: "", version: "" };
export const CONFIG: Record<string, DocumentConfig> = {};
export const configOf = (documentName: string): DocumentConfig => CONFIG[documentName] as DocumentConfig;

export const world = {
  Folder: new Collection<Folder>(),
  Item: new Collection<Item>(),
  Actor: new Collection<Actor>(),
  Scene: new Collection<Scene>(),
  JournalEntry: new Collection<JournalEntry>(),
  Combat: new Collection<Combat>(),
  ChatMessage: new Collection<ChatMessage>(),
  User: new Collection<User>(),
};
export const worldCollection = (name: string): Collection<Document> | undefined =>
  (world as Record<string, Collection<Document>>)[name];

export const packs = new Collection<Pack>();
export const userId = USERS[options.user]._id;
export const me = (): User => world.User.get(userId) as User;

/** Ties between GMs are broken by id, and the users are listed in that order. */
export const activeGM = (): User | null => world.User.find((user) => user.isGM && user.active) ?? null;

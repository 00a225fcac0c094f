export const GRID_TYPES = { GRIDLESS: 0, SQUARE: 1, HEXODDR: 2, HEXEVENR: 3, HEXODDQ: 4, HEXEVENQ: 5 };
export const TOKEN_DISPLAY_MODES = { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 };
export const DOCUMENT_OWNERSHIP_LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };
export const SORT_LAYERS = { SCENE: 0, TILES: 500, DRAWINGS: 600, TOKENS: 700, WEATHER: 1000 };

export const USERS = {
  gm: { _id: "gamemaster000001", role: 4, color: "#e0a030" },
  gm2: { _id: "gamemaster000002", role: 4, color: "#b07ad8" },
  player: { _id: "player0000000001", role: 1, color: "#3fa7e0" },
  player2: { _id: "player0000000002", role: 1, color: "#55b868" },
};

/** The field that holds each kind of embedded document. */
export const EMBEDDED: Record<string, Record<string, string>> = {
  Actor: { Item: "items" },
  Scene: { Token: "tokens", Region: "regions", Wall: "walls" },
  Combat: { Combatant: "combatants" },
  Region: { RegionBehavior: "behaviors" },
  JournalEntry: { JournalEntryPage: "pages" },
};

/** Both split a move where it enters their region. The table has no macros to run. */
export const CORE_BEHAVIORS = ["executeMacro", "teleportToken"];

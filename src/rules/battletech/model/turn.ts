import * as v from "valibot";
import { choice, flag, formatVersion, integer, list, maybe, opaque, text } from "../../core/schema";
import { SIDE_IDS, sideSchema } from "../../core/sides";
import { schemaOfSwitches, type SwitchList } from "../../core/switches";
import { LOCATIONS } from "./gear";
import { RAMS } from "./requests";
import type { Unit } from "./unit";

export const SWITCHES = {
  infantryIgnoresSuitBonus: { rule: "BA-D1", rulebook: true },
  splitVolleys: { rule: "BA-A7", rulebook: true },
  ridersShootSwarmers: { rule: "BA-T8", rulebook: true },
  tonPerTrooper: { rule: "BA-T9", rulebook: true },
  ridersHitOnFour: { rule: "BA-T12", rulebook: false },
} satisfies SwitchList;

export const switchesSchema = schemaOfSwitches(SWITCHES);
export type Switches = v.InferOutput<typeof switchesSchema>;

/** BT-S1: what a 'Mech rolls for when the phase ends. */
export const TRIGGERS = [
  "heavyDamage",
  "shutdown",
  "actuator",
  "hip",
  "gyro",
  "gyroDestroyed",
  "legDestroyed",
  "kicked",
  "missedKick",
  "rammed",
  "charged",
  "madeDeathFromAbove",
] as const;
export type Trigger = (typeof TRIGGERS)[number];

/** Vehicles cruise and flank where 'Mechs walk and run, in the air as well. Only suits fly or swim. */
export const GAITS = ["still", "walk", "run", "jump", "fly", "swim"] as const;
export type Gait = (typeof GAITS)[number];

/** What a unit has done and suffered in the present phase. */
const phaseLedger = {
  acted: flag(),
  damage: integer(0, 9999),
  triggers: list(v.picklist(TRIGGERS)),
  infernoHits: integer(0, 999),
  /** BT-T1: its state when the phase began, kept from the first change on, because fire is simultaneous. */
  stateAtStart: maybe(opaque<Unit["state"]>()),
};

/** What a unit has done and suffered in the present turn. */
const ledgerSchema = v.object({
  unit: text(),
  ...phaseLedger,
  gait: choice(GAITS),
  mp: integer(0, 999),
  /** BT-H1: counted from the last reversal. */
  hexes: integer(0, 999),
  backing: flag(),
  /** It did something at a walk that a run forbids or rolls for, so the walk cannot become a run. */
  mustWalk: flag(),
  /** Its move is still open, but it can go no farther. */
  halted: flag(),
  /** BT-S3: the way it was going before the turn that it has just made. */
  skidDirection: maybe(integer(0, 5)),
  skidded: flag(),
  /** Dismounted, dropped or spent: it does nothing more this turn. */
  inactive: flag(),
  unloaded: flag(),
  stunned: flag(),
  knockedOut: flag(),
  heat: integer(0, 999),
  outsideHeat: integer(0, 999),
  firedFrom: list(v.picklist(LOCATIONS)),
  /** Hexsides clockwise of its torso or turret. */
  twist: integer(0, 5),
  spotting: maybe(v.string()),
  antiMissileUsed: flag(),
  /** The charge or death from above that it declared. */
  ram: maybe(v.object({ kind: choice(RAMS), target: text() })),
  legAttacked: flag(),
  swarmAttempted: flag(),
});
export type Ledger = v.InferOutput<typeof ledgerSchema>;

export const blankLedger = (unit: string): Ledger => v.parse(ledgerSchema, { unit });

const phaseSchema = v.object(phaseLedger);
export const blankPhase = (): v.InferOutput<typeof phaseSchema> => v.parse(phaseSchema, {});

const sideId = v.picklist(SIDE_IDS);

/** Initiative, Heat and End need no decision, so play never rests in them. */
export const PLAYED_PHASES = ["movement", "weapon", "physical"] as const;
export type PlayedPhase = (typeof PLAYED_PHASES)[number];

export type AttackPhase = Exclude<PlayedPhase, "movement">;

/** BT-T1: in these, everything happens at once. */
export const isAttackPhase = (phase: string): phase is AttackPhase => phase === "weapon" || phase === "physical";

export const turnSchema = v.object({
  format: formatVersion(),
  number: integer(0, 9999),
  phase: choice(["setup", ...PLAYED_PHASES, "over"]),
  sides: list(sideSchema),
  switches: switchesSchema,
  /** 0 for none. */
  turnLimit: integer(0, 999),
  /** The scenario's goal: this side wins by lasting until the limit. */
  winnerAtLimit: maybe(sideId),
  winner: maybe(sideId),
  /** Loser first. `quota` is how many more units the side acts with in this round of alternation (BT-T2). */
  initiative: list(v.object({ side: choice(SIDE_IDS), quota: integer(0, 9999) })),
  activeSide: maybe(sideId),
  ledgers: list(ledgerSchema),
  /** BT-B3 and B4 use the CF that a building had when the phase began. */
  buildingDamageAtStart: list(v.object({ column: integer(1, 9999), row: integer(1, 9999), lost: integer(0, 99999) })),
});
export type Turn = v.InferOutput<typeof turnSchema>;

/** The turn of a scene on which no battle is being fought. */
export const noBattle = (switches: Partial<Switches> = {}): Turn => v.parse(turnSchema, { switches });

import { choice, flag, integer, maybe } from "../../core/schema";

/** Vehicles cruise and flank where 'Mechs walk and run, in the air as well. Only suits fly or swim. */
export const GAITS = ["still", "walk", "run", "jump", "fly", "swim"] as const;

export type Gait = (typeof GAITS)[number];

/** How a unit has moved in the present turn. */
export const moveLedger = {
  gait: choice(GAITS),
  mp: integer(0, 999),
  /** BT-H1: counted from the last reversal. */
  hexes: integer(0, 999),
  backing: flag(),
  /** BT-M2: it has made a step that did not follow a road. */
  offRoad: flag(),
  /** It did something at a walk that a run forbids or rolls for, so the walk cannot become a run. */
  mustWalk: flag(),
  /** Its move is still open, but it can go no farther. */
  halted: flag(),
  /** BT-S3: the way it was going before the turn that it has just made. */
  skidDirection: maybe(integer(0, 5)),
  skidded: flag(),
};

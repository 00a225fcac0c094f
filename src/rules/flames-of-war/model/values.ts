// The figures of the rules, in inches and die scores. "Unchecked" ones could not be compared with the rulebook.
import type { Mobility, Motivation, Skill } from "./team";

/** FW-X1, and the command distances of FW-X5. */
export const SKILL: Record<Skill, { hitOn: number; test: number; command: number; tankCommand: number }> = {
  conscript: { hitOn: 2, test: 5, command: 2, tankCommand: 4 },
  trained: { hitOn: 3, test: 4, command: 4, tankCommand: 6 },
  veteran: { hitOn: 4, test: 3, command: 6, tankCommand: 8 },
};

export const MOTIVATION: Record<Motivation, number> = { reluctant: 5, confident: 4, fearless: 3 };

/** FW-X11. Unchecked: the slow tank's rough going, the road speeds above 16, jeeps, and medium and heavy guns. */
export const SPEEDS: Record<Mobility, { road: number; open: number; rough: number }> = {
  infantry: { road: 6, open: 6, rough: 6 },
  cavalry: { road: 10, open: 10, rough: 10 },
  manPacked: { road: 6, open: 6, rough: 6 },
  lightGun: { road: 4, open: 4, rough: 4 },
  mediumGun: { road: 4, open: 4, rough: 2 },
  heavyGun: { road: 4, open: 4, rough: 2 },
  immobile: { road: 0, open: 0, rough: 0 },
  standardTank: { road: 12, open: 12, rough: 8 },
  lightTank: { road: 16, open: 16, rough: 8 },
  slowTank: { road: 8, open: 8, rough: 6 },
  halfTracked: { road: 18, open: 12, rough: 4 },
  wheeled: { road: 18, open: 12, rough: 4 },
  jeep: { road: 24, open: 16, rough: 4 },
};

export const DISTANCE = {
  contact: 0.1,
  longRange: 16,
  charge: 4,
  /** FW-X46 and X49. */
  closeQuarters: 4,
  objective: 4,
  fastTankDouble: 32,
  // The rest are unchecked.
  /** FW-X12, X44 and X50. */
  keepAway: 2,
  keepAwayDoubling: 8,
  sightInWood: 6,
  /** FW-A5 and X45. */
  fight: 2,
  defenders: 8,
  consolidate: 4,
  dangerClose: 4,
  /** FW-Y25: a transport comes back this near to its platoon, and farther than this from an enemy that sees it. */
  recall: 4,
  recallUnseen: 16,
};

export const SCORE = {
  infantrySave: 3,
  /** FW-X32: guns and unarmoured vehicles. */
  weakSave: 5,
  passengerSave: 5,
  difficultGoing: 2,
  overloaded: 3,
  wideTracks: 4,
  warriorLost: 4,
  hitsToPin: 5,
  /** FW-X29: the hit is on the turret. */
  turret: 4,
  // The rest are unchecked.
  schurzen: 4,
  /** Schürzen stop weapons whose Firepower is this or worse. */
  schurzenFirepower: 5,
  tanksToStop: 2,
};

export interface Template {
  width: number;
  depth: number;
  reroll: "hits" | "misses" | null;
}

/** FW-X72: from so many guns on, the template and the wider one that may be chosen. */
export const TEMPLATES: readonly { guns: number; usual: Template; wide?: Template }[] = [
  { guns: 0, usual: { width: 6, depth: 6, reroll: "hits" } },
  { guns: 3, usual: { width: 6, depth: 6, reroll: null } },
  { guns: 6, usual: { width: 6, depth: 6, reroll: "misses" }, wide: { width: 12, depth: 6, reroll: null } },
  { guns: 9, usual: { width: 12, depth: 6, reroll: "misses" }, wide: { width: 12, depth: 12, reroll: null } },
  { guns: 14, usual: { width: 12, depth: 12, reroll: "misses" } },
];

/** FW-X82: the winner's points out of seven, by the platoons that it lost. Unchecked. */
export const VICTORY_POINTS = [6, 5, 4] as const;

/** FW-X82: a side's points in a draw, by the enemy platoons destroyed. Unchecked. */
export const DRAW_POINTS = [1, 2, 3] as const;

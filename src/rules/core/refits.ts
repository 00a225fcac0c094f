/** What is done to a unit between battles. */
export const REFITS = ["repair", "rearm", "replace"] as const;
export type Refit = (typeof REFITS)[number];

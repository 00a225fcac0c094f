// FW-X3: a platoon of mixed ratings uses the worst of each.
import type { Member, Platoon } from "../model/platoon";
import { MOTIVATIONS, SKILLS, type Motivation, type Skill } from "../model/team";
import { teamsInPlay } from "./condition";

export interface Ratings {
  skill: Skill;
  motivation: Motivation;
}
export type RatingKind = keyof Ratings;

const SCALES: { [Kind in RatingKind]: readonly Ratings[Kind][] } = { skill: SKILLS, motivation: MOTIVATIONS };

/** Of its teams in play, and of those who have joined it. */
export function worstRating<Kind extends RatingKind>(
  kind: Kind,
  platoon: Platoon,
  joined: readonly Member[] = [],
): Ratings[Kind] {
  const usual = platoon[kind] as Ratings[Kind];
  const isMixed = platoon.teams.some((team) => team[kind] !== null);
  if (!isMixed && joined.length === 0) return usual;
  const ratings: string[] = [...teamsInPlay(platoon), ...joined].map(
    (member) => member.team[kind] ?? member.platoon[kind],
  );
  return SCALES[kind].find((rating) => ratings.includes(rating)) ?? usual;
}

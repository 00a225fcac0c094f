// A run's folder and scenes are flagged with its user, so that they can be found even after a reload.
import { flagOf, flags } from "../data/documents";

export const mark = (): object => flags({ selfCheck: game.user.id });

/** Those that a run has made, unless it may still be going on in another GM's browser. */
export function abandoned<Marked extends { flags: object }>(documents: Iterable<Marked>): Marked[] {
  return [...documents].filter((document) => {
    const user = flagOf<string>(document, "selfCheck");
    return user !== undefined && (user === game.user.id || !game.users.get(user)?.active);
  });
}

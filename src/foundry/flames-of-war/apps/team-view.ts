// The figures of a unit card, shared by the platoon's sheet and the team's.
import { inches } from "../../../rules/flames-of-war/model/bases";
import { isArmoured, type TeamData } from "../../../rules/flames-of-war/model/team";
import { SCORE, SPEEDS } from "../../../rules/flames-of-war/model/values";
import { speedOf } from "../../../rules/flames-of-war/movement/path";
import { say, t } from "../../base/text";
import { weaponTitle } from "../data/status";

function protectionOf(team: TeamData): string {
  const { armour } = team;
  if (armour && isArmoured(team)) return `${armour.front} / ${armour.side} / ${armour.top}`;
  return `${team.kind === "infantry" ? SCORE.infantrySave : SCORE.weakSave}+`;
}

const distinct = <T>(rows: T[]): T[] => [...new Map(rows.map((row) => [JSON.stringify(row), row])).values()];

/** One row for each way of moving and each weapon, however many teams have it. */
export function profileView(teams: readonly TeamData[]): object {
  const movement = teams.map((team) => {
    const { open, rough, road } = SPEEDS[team.mobility];
    return {
      name: t(`fow.mobility.${team.mobility}`),
      speeds: [open, rough, road, speedOf(team, "open", true)].map((length) => say(inches(length))),
      protection: protectionOf(team),
      notes: [
        ...team.traits.map((trait) => t(`fow.trait.${trait}`)),
        ...(team.capacity > 0 ? [`${t("fow.field.capacity")}: ${team.capacity}`] : []),
      ].join(", "),
    };
  });
  const weapons = teams.flatMap((team) =>
    team.weapons.map((weapon) => ({
      name: weaponTitle(weapon),
      range: say(inches(weapon.range)),
      rof: weapon.kind === "artillery" ? "—" : weapon.rof,
      antiTank: weapon.antiTank,
      firepower: `${weapon.firepower}+`,
      notes: [
        ...(weapon.kind === "artillery" ? [t("fow.kind.artillery")] : []),
        ...(weapon.arc === "front" ? [t("fow.arc.front")] : []),
        ...weapon.traits.map((trait) => t(`fow.trait.${trait}`)),
        ...(weapon.pinnedRof ? [`${t("fow.field.pinnedRof")}: ${weapon.pinnedRof}`] : []),
      ].join(", "),
    })),
  );
  return { movement: distinct(movement), weapons: distinct(weapons) };
}

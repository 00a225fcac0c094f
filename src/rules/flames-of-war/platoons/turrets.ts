// FW-X29: a turret stays on what it last fired at until its tank moves.
import { baseAt, type Base } from "../model/bases";
import { stateOf, type Member } from "../model/platoon";
import { isArmouredTank, type TeamData, type Weapon } from "../model/team";

const isTurretGun = ({ kind, arc }: Weapon): boolean => kind === "main" && arc === "allRound";

export function hasTurret(team: TeamData): boolean {
  return isArmouredTank(team) && team.weapons.some(isTurretGun);
}

export function isInTurret(team: TeamData, weapon: Weapon): boolean {
  return hasTurret(team) && (isTurretGun(weapon) || weapon.traits.includes("coaxial"));
}

/** The team's base, turned the way that its turret points. Without a turret, the way that the hull does. */
export function turretOf(member: Member, facing = member.team.facing): Base {
  const { team } = member;
  return baseAt(team, team, facing + (hasTurret(team) ? stateOf(member).turret : 0));
}

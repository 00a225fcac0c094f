import type { AttackSide } from "../model/requests";

/** Full groups, then the remainder as a last group (BT-C2). */
export function inGroups(total: number, size: number): number[] {
  const groups = Array<number>(Math.floor(total / size)).fill(size);
  return total % size > 0 ? [...groups, total % size] : groups;
}

/** How groups of damage land on a 'Mech or a vehicle. */
export interface Impact {
  side: AttackSide;
  /** On a vehicle, a swarm and a shot from another floor strike a random side. */
  table?: "punch" | "kick" | "swarm" | "above" | "below";
  /** Falls, skids, walls and blasts do not roll for riders or swarmers (BA-T12). */
  direct?: boolean;
  /** A rotor takes it in full (BT-V1). */
  physical?: boolean;
  /** The half of a 'Mech that the shot cannot reach: behind cover (BT-L2), or above the water (BT-W1). */
  cover?: "legs" | "body";
  /** Told of each group that strikes the cover. */
  onCover?(amount: number): void;
  /** One more critical roll, as leg and swarm attacks make. */
  extraCritical?: boolean;
}

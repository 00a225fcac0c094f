import type { AttackSide } from "../model/requests";

/** Full groups, then the remainder as a last group (BT-C2). */
export function inGroups(total: number, size: number): number[] {
  const groups = Array<number>(Math.floor(total / size)).fill(size);
  return total % size > 0 ? [...groups, total % size] : groups;
}

/** How groups of damage land on a 'Mech or a vehicle. */
export interface Impact {
  side: AttackSide;
  table?: "punch" | "kick" | "swarm";
  /** Falls, skids, walls and blasts do not roll for riders or swarmers (BA-T12). */
  direct?: boolean;
  /** A rotor takes it in full (BT-V1). */
  physical?: boolean;
  /** Leg hits strike the cover (BT-L2). */
  cover?: boolean;
  /** One more critical roll, as leg and swarm attacks make. */
  extraCritical?: boolean;
}

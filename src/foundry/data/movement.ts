// What Foundry's movement hooks pass, which the types package lacks.

export interface Waypoint {
  x: number;
  y: number;
  elevation?: number;
  width?: number;
  height?: number;
  action?: string;
  intermediate?: boolean;
}

export interface Movement {
  method: string;
  /** The earlier legs of a move that Foundry has split at a waypoint or at a region's border. */
  chain: string[];
  origin: Waypoint;
  destination: Waypoint;
  passed: { waypoints: Waypoint[] };
  pending: { waypoints: Waypoint[] };
  autoRotate: boolean;
}

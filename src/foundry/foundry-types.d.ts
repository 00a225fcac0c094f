// What the types package must be told about this system, and the hooks that it lacks.
import type { StoredModel } from "./data/models";

type Subtypes<Name extends string> = Record<Name, typeof StoredModel>;

export interface Waypoint {
  x: number;
  y: number;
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

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface DataModelConfig {
    Actor: Subtypes<"point" | "mech" | "vehicle" | "infantry" | "platoon">;
    Item: Subtypes<"weapon" | "ammo" | "equipment" | "team">;
    ChatMessage: Subtypes<"card">;
    Combat: Subtypes<"battletech" | "flames-of-war">;
    RegionBehavior: Subtypes<"terrain">;
  }

  interface SettingConfig extends Record<`combined-arms.${import("./settings").SwitchName}`, boolean> {
    "combined-arms.physicalDice": boolean;
    "combined-arms.centimetres": boolean;
    "combined-arms.assaultDraft": string;
    "combined-arms.botPace": number;
    "combined-arms.referee": string;
    "combined-arms.format": number;
    "combined-arms.welcomed": boolean;
  }

  namespace Hooks {
    interface HookConfig {
      preMoveToken: (token: TokenDocument.Implementation, movement: Movement) => boolean | undefined;
      moveToken: (
        token: TokenDocument.Implementation,
        movement: Movement,
        operation: object,
        user: User.Implementation,
      ) => void;
      "combined-arms.preOrder": (order: unknown, scene: Scene.Implementation) => boolean | undefined;
      "combined-arms.order": (order: unknown, scene: Scene.Implementation) => void;
    }
  }
}

// The shipped missions. Their balance is measured in docs/bot.md.

import type { BattletechParts } from "../../rules/battletech/preparation/parts";
import type { ShippedMission } from "../../rules/core/mission";
import { generateMap } from "./landscapes";
import { MAPS } from "./maps";
import { aboard, missionFrom, placed, unit, type MissionDesign } from "./mission-design";

const DESIGNS = {
  "first-contact": {
    map: MAPS.crossroads,
    blue: { units: [placed("elemental-laser", 3, 5), placed("elemental-mg", 3, 7)] },
    red: {
      units: [
        placed("is-standard-laser", 10, 4),
        placed("is-standard-laser", 10, 6),
        placed("is-standard-mg", 11, 7),
        placed("is-standard-srm", 11, 3),
      ],
    },
  },
  "river-crossing": {
    map: MAPS["river-crossing"],
    blue: {
      units: [
        placed("adder-prime", 2, 6),
        aboard("elemental-laser"),
        placed("light-omni", 2, 8),
        aboard("elemental-flamer"),
      ],
    },
    red: {
      units: [
        placed("griffin", 15, 6),
        aboard("fa-shih"),
        placed("tracked-apc", 15, 7),
        aboard("is-standard-srm"),
        placed("medium-tank", 15, 9),
        { ...placed("hunchback", 15, 4), skills: [5, 6] },
      ],
    },
  },
  "old-town": {
    map: MAPS["old-town"],
    blue: {
      units: [
        placed("light-omni", 1, 7),
        aboard("elemental-laser"),
        placed("salamander", 2, 3),
        placed("elemental-mg", 2, 10),
        placed("elemental-flamer", 2, 7),
      ],
    },
    red: {
      units: [
        placed("firestarter", 15, 7),
        placed("raiden-vibro", 13, 4),
        placed("foot-rifle-platoon", 12, 5),
        placed("tracked-apc", 15, 10),
        aboard("jump-laser-platoon"),
        { ...placed("hunchback", 15, 3), skills: [3, 5] },
      ],
    },
  },
  gauntlet: {
    goal: "breakthrough",
    needed: 3,
    turnLimit: 10,
    map: () => generateMap("hills", 11, 30, 11),
    blue: {
      units: [
        unit("tracked-apc"),
        aboard("is-standard-laser"),
        unit("griffin"),
        aboard("fa-shih"),
        unit("tracked-apc"),
        aboard("is-standard-srm"),
      ],
    },
    red: { units: [unit("adder-prime"), unit("elemental-laser"), unit("elemental-laser"), unit("elemental-mg")] },
  },
  "black-box": {
    goal: "extraction",
    turnLimit: 14,
    map: () => generateMap("plains", 4, 20, 15),
    blue: { units: [unit("adder-prime"), aboard("elemental-laser"), unit("tracked-apc"), aboard("elemental-mg")] },
    red: {
      units: [
        unit("hunchback"),
        unit("locust"),
        unit("hover-apc"),
        aboard("is-standard-laser"),
        unit("is-standard-srm"),
        unit("is-standard-mg"),
        unit("medium-tank"),
      ],
    },
  },
  "relay-station": {
    goal: "holdBuilding",
    turnLimit: 12,
    map: MAPS["old-town"],
    objectives: [{ x: 7, y: 5 }],
    blue: {
      units: [
        unit("light-omni"),
        aboard("elemental-laser"),
        unit("tracked-apc"),
        aboard("salamander"),
        unit("elemental-mg"),
      ],
    },
    red: {
      units: [
        unit("hover-apc"),
        aboard("raiden-vibro"),
        unit("firestarter"),
        aboard("fa-shih"),
        unit("tracked-apc"),
        aboard("is-standard-laser"),
        unit("jump-laser-platoon"),
        unit("is-standard-srm"),
        unit("locust"),
      ],
    },
  },
  "tall-grass": {
    goal: "hideAndSeek",
    attacker: "hostile",
    turnLimit: 16,
    map: () => generateMap("plains", 9, 18, 13),
    blue: {
      units: [
        unit("elemental-laser"),
        unit("elemental-laser"),
        unit("salamander"),
        unit("elemental-flamer"),
        unit("elemental-mg"),
      ],
    },
    red: {
      units: [
        unit("hunchback"),
        unit("locust"),
        unit("firestarter"),
        unit("tracked-apc"),
        aboard("foot-rifle-platoon"),
      ],
    },
  },
  "last-ford": {
    goal: "holdTheLine",
    attacker: "hostile",
    needed: 6,
    turnLimit: 20,
    map: () => generateMap("river", 3, 20, 14),
    blue: {
      units: [
        unit("elemental-laser"),
        unit("elemental-mg"),
        unit("adder-prime", { arrives: 3 }),
        aboard("elemental-laser"),
      ],
      zones: [{ x: 0, y: 0, width: 8, height: 14 }],
    },
    red: {
      units: [
        unit("griffin"),
        aboard("fa-shih"),
        unit("hover-apc"),
        aboard("is-standard-laser"),
        unit("locust"),
        unit("medium-tank"),
        unit("hunchback"),
        unit("firestarter"),
      ],
    },
  },
  "depot-raid": {
    goal: "destroyBuilding",
    turnLimit: 6,
    map: MAPS["old-town"],
    objectives: [
      { x: 9, y: 3 },
      { x: 9, y: 7 },
    ],
    blue: {
      forcedWithdrawal: true,
      units: [
        unit("light-omni"),
        aboard("elemental-laser"),
        unit("transport-vtol"),
        aboard("elemental-mg"),
        unit("sylph"),
      ],
    },
    red: {
      forcedWithdrawal: true,
      units: [
        unit("is-standard-laser"),
        unit("is-standard-srm"),
        unit("medium-tank"),
        unit("medium-tank"),
        unit("hunchback"),
        unit("locust"),
        unit("is-standard-mg", { arrives: 2 }),
      ],
    },
  },
  "iron-rain": {
    goal: "holdBuilding",
    turnLimit: 12,
    map: MAPS["old-town"],
    objectives: [{ x: 9, y: 7 }],
    light: "dusk",
    fire: true,
    blue: {
      units: [
        unit("light-omni"),
        aboard("elemental-laser"),
        unit("salamander"),
        unit("elemental-mg"),
        unit("elemental-flamer"),
      ],
    },
    red: {
      minefields: 6,
      density: 15,
      units: [
        unit("artillery-truck", { offMap: 17 }),
        unit("hunchback"),
        unit("medium-tank"),
        unit("is-standard-laser"),
        unit("is-standard-srm"),
        unit("foot-rifle-platoon"),
        unit("locust"),
      ],
    },
  },
} satisfies Record<string, MissionDesign>;

export const MISSIONS: ShippedMission<BattletechParts>[] = (Object.keys(DESIGNS) as (keyof typeof DESIGNS)[]).map(
  (id) => ({
    id,
    make: (say) =>
      missionFrom(id, { name: `scenario.${id}.name`, briefing: `scenario.${id}.description` }, DESIGNS[id], say),
  }),
);

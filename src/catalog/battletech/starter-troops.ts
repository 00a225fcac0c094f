import { design, type Design, type Loadout } from "./design";
import { platoon } from "./platoons";

function elemental(weapon: string): Design {
  return design(
    "point",
    { troopers: 5, clan: true, armor: 10, jumpMP: 3 },
    {
      RA: [weapon],
      body: ["ba-srm-2", ["ba-srm-2-ammo", { shots: 2 }]],
      LA: ["battle-claw", "ap-mount", "ba-ap-weapon"],
    },
  );
}

function innerSphere(armor: number, loadout: Loadout): Design {
  return design("point", { troopers: 4, armor, jumpMP: 3 }, loadout);
}

export const STARTER_TROOPS = {
  "elemental-laser": elemental("ba-small-laser"),
  "elemental-flamer": elemental("ba-flamer"),
  "elemental-mg": elemental("ba-machine-gun"),
  salamander: design(
    "point",
    { troopers: 5, clan: true, armor: 7, armorType: "fireResistant", jumpMP: 3 },
    {
      RA: ["ba-flamer", "magnetic-claw"],
      LA: ["ba-flamer", "magnetic-claw"],
      body: ["ba-srm-1", ["ba-srm-1-inferno-ammo", { shots: 1 }]],
    },
  ),
  "is-standard-laser": innerSphere(9, { RA: ["ba-small-laser"], LA: ["battle-claw"] }),
  "is-standard-srm": innerSphere(9, { RA: ["ba-srm-1", ["ba-srm-1-ammo", { shots: 4 }]], LA: ["battle-claw"] }),
  "is-standard-mg": innerSphere(9, { RA: ["ba-machine-gun"], LA: ["battle-claw"] }),
  "fa-shih": innerSphere(7, {
    RA: ["ba-small-laser", "basic-manipulator"],
    LA: ["basic-manipulator", "ap-mount", "ba-ap-weapon"],
    body: ["magnetic-clamps"],
  }),
  "raiden-vibro": innerSphere(9, { RA: ["ba-machine-gun", "vibro-claw"], LA: ["vibro-claw"] }),
  sylph: design(
    "point",
    { troopers: 5, clan: true, weightClass: "light", armor: 5, vtolMP: 5 },
    { RA: ["ba-micro-pulse-laser"], LA: ["battle-claw"] },
  ),
  undine: design(
    "point",
    { troopers: 5, clan: true, armor: 8, umuMP: 3 },
    { RA: ["ba-er-micro-laser"], LA: ["battle-claw"], body: ["ba-clan-lrm-5-os", "searchlight"] },
  ),
  "foot-rifle-platoon": design("infantry", platoon("foot", "ballistic", 28)),
  "jump-laser-platoon": design("infantry", platoon("jump", "energy", 21)),
  "motorized-srm-platoon": design("infantry", platoon("motorized", "srm", 24)),
};

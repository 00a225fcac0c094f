// Late-war weapons, from players' data. The Panzerfaust, the vehicle MGs and the pinned MG team are unchecked.
import * as v from "valibot";
import { phrase, type Phrase } from "../../rules/core/text";
import { weaponSchema, type Weapon, type WeaponTrait } from "../../rules/flames-of-war/model/team";
import { english } from "../english";

type Design = Partial<Weapon>;

function weapon(range: number, rof: number, antiTank: number, firepower: number, ...traits: WeaponTrait[]): Design {
  return { range, rof, antiTank, firepower, traits };
}

const forward = (design: Design): Design => ({ ...design, arc: "front" });
const machineGun = (...traits: WeaponTrait[]): Design => ({ ...weapon(16, 3, 2, 6, ...traits), kind: "machineGun" });
const fiftyCalibre = (...traits: WeaponTrait[]): Design => ({ ...machineGun(...traits), antiTank: 4, firepower: 5 });

const WEAPONS = {
  rifles: weapon(16, 1, 2, 6),
  "automatic-rifles": weapon(16, 1, 2, 6, "automaticRifles"),
  carbines: weapon(8, 1, 1, 6, "automaticRifles"),
  "rifles-and-mg": weapon(16, 2, 2, 6),
  "light-mgs": { ...weapon(16, 3, 2, 6), pinnedRof: 2 },
  smgs: weapon(4, 3, 1, 6, "fullRofMoving"),
  bazooka: weapon(8, 1, 10, 5),
  panzerschreck: weapon(8, 2, 11, 5),
  panzerfaust: weapon(4, 1, 12, 5, "haltedOnly"),
  hmg: forward({ ...weapon(24, 6, 2, 6), pinnedRof: 2 }),
  mortar: { ...weapon(40, 1, 2, 6), kind: "artillery" },
  pak40: forward(weapon(32, 2, 12, 3)),
  "m1-57mm": forward(weapon(24, 3, 10, 4, "noHe")),
  "45mm": forward(weapon(24, 3, 8, 4)),
  "zis-3": forward(weapon(32, 2, 9, 3)),
  kwk40: weapon(32, 2, 11, 3),
  stuk40: forward(weapon(32, 2, 11, 3)),
  kwk36: weapon(40, 2, 13, 3, "slowTraverse"),
  "m3-75mm": weapon(32, 2, 10, 3, "stabiliser"),
  "m1-76mm": weapon(32, 2, 12, 3, "stabiliser"),
  "m6-37mm": weapon(24, 2, 7, 4),
  "f-34": weapon(32, 2, 9, 3, "limitedVision"),
  "zis-s-53": weapon(32, 2, 12, 3, "limitedVision"),
  "d-5s": forward(weapon(32, 2, 12, 3)),
  "coaxial-mg": machineGun("coaxial"),
  "hull-mg": forward(machineGun()),
  "passenger-mg": machineGun("passengerFired"),
  "fifty-cal": fiftyCalibre(),
  "passenger-fifty-cal": fiftyCalibre("passengerFired"),
} satisfies Record<string, Design>;

export type WeaponId = keyof typeof WEAPONS;
export const WEAPON_IDS = Object.keys(WEAPONS) as WeaponId[];

export function weaponLabel(id: WeaponId): Phrase {
  return phrase(`fow.weapon.${id}`);
}

export function weaponOf(id: WeaponId): Weapon {
  return v.parse(weaponSchema, { ...WEAPONS[id], name: english(weaponLabel(id)), catalogId: `fow-weapon-${id}` });
}

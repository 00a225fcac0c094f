import { squash } from "../spelling";
import { readLoad, readName, type Owner } from "../recognise";
import { EQUIPMENT_PRICES } from "./equipment";
import { SMALL_ARM_PRICES } from "./platoon-gear";
import { SUIT_PRICES } from "./suit-gear";
import { PriceTable, type Listing } from "./table";
import { WEAPON_PRICES } from "./weapons";

/** "Flamer (Heavy)" is not the 'Mech's heavy flamer, so these keys are not reduced any further. */
const smallArmKey = (name: string): string => squash(name).replace(/^infantry/, "");

const SMALL_ARMS = new PriceTable(SMALL_ARM_PRICES, smallArmKey);
const SUIT_GEAR = new PriceTable(SUIT_PRICES);
const CARRIER_GEAR = new PriceTable([...WEAPON_PRICES, ...EQUIPMENT_PRICES]);

export const smallArmListing = (name: string): Listing | undefined => SMALL_ARMS.get(smallArmKey(name));

function find(squashed: string, owner: Owner): Listing | undefined {
  const [own, other] = owner.wearer === "suit" ? [SUIT_GEAR, CARRIER_GEAR] : [CARRIER_GEAR, SUIT_GEAR];
  const listing = own.find(squashed, owner);
  if (listing) return listing;
  // A weapon is worth the same to whoever carries it, but its ammunition is not.
  const borrowed = other.find(squashed, owner);
  return borrowed && { ...borrowed, ammo: 0 };
}

/** By a name in a MegaMek file. */
export function listingOf(name: string, unit: Owner): Listing | undefined {
  const { squashed, owner } = readName(name, unit);
  return find(squashed, owner);
}

/** The listing of the weapon that fires this ammunition. */
export function launcherListingOf(name: string, unit: Owner): Listing | undefined {
  const { squashed, owner } = readName(name, unit);
  return find(readLoad(squashed).launcher, owner);
}

/** By a catalog id, or an ammunition family, both of which tell their tech base. */
export function listingOfId(id: string, { wearer }: Owner): Listing | undefined {
  const owner = { wearer: id.startsWith("ba-") ? "suit" : wearer, clan: id.includes("clan-") } as const;
  return find(squash(id.replace(/^(ba-)?(clan-)?/, "")), owner);
}

import { expect, test } from "vitest";
import { STARTER_UNITS } from "../../../src/catalog/battletech/starters";
import { refitted } from "../../../src/rules/battletech/campaign";

test("Rearm brings back lost bins and launchers, and no other gear", () => {
  const mech = STARTER_UNITS["timber-wolf-prime"]();
  const idOf = (name: RegExp, type: string) =>
    mech.items.find((item) => name.test(item.name) && item.type === type)!._id;
  const [bin, launcher, laser] = [idOf(/LRM/, "ammo"), idOf(/LRM/, "weapon"), idOf(/Laser/, "weapon")];
  mech.system.state.lost = [bin, launcher, laser];
  expect(refitted(mech, "rearm")).toMatchObject({ lost: [laser] });
});

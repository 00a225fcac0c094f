import { afterEach, expect, test, vi } from "vitest";
import { oddsOf, strikeForecast } from "../../../src/foundry/battletech/apps/attack-odds";
import { strikeOptions } from "../../../src/rules/battletech/attacks/options";
import { Context } from "../../../src/rules/battletech/context";
import { range } from "../../rules/battletech/odds/range";

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test("the chart and the forecast say that they have no odds for a roll that the odds do not know", async () => {
  vi.stubGlobal("game", { user: { isGM: true }, i18n: { format: (key: string) => key } });
  const { battle, shots, attacker } = range("raiden-vibro", "foot-rifle-platoon", 0);
  const claws = strikeOptions(battle, battle, attacker, null).find(({ kind }) => kind === "vibroClaw");
  expect(await oddsOf(battle, shots, () => true)).toMatchObject([{ title: "CombinedArms.odds.troopers" }]);

  vi.spyOn(Context.prototype, "willHurt").mockImplementation(function () {
    this.roll(2, "skill");
  });
  expect(await oddsOf(battle, shots, () => true)).toEqual([{ title: "CombinedArms.odds.none" }]);
  expect(strikeForecast(battle, attacker, claws)).toBe("CombinedArms.odds.none");
});

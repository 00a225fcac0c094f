import { describe, expect, test } from "vitest";
import { CATALOG } from "../../../../src/catalog/battletech/gear";
import { inWater } from "../../../../src/rules/battletech/attacks/underwater";
import { wouldFlood } from "../../../../src/rules/battletech/damage/breaches";
import {
  brawling,
  fire,
  firing,
  HIT,
  hurt,
  lake,
  LASER,
  mech,
  PASS,
  point,
  red,
  rolls,
  SRM,
  strike,
  vehicle,
  type Options,
} from "../../../support/battletech";

const ROWS = [10, 9, 8, 7, 6, 5, 4, 3];
const DEEP = { terrain: lake(2, ...ROWS) };
const SHALLOW = { terrain: lake(1, ...ROWS) };
const GEAR = {
  CT: ["medium-laser", "srm-2", "srm-2-ammo", "srt-2", "srt-2-ammo"],
  LL: ["small-laser", "srt-4", "srt-4-ammo"],
};
const diver = mech("mech", 10, { gear: GEAR });
const at = (weapon: string) => fire("mech", weapon, "foe");
const BEAM = at("medium-laser");
const HOLDS = rolls(9);
const BREACH = rolls(10);

describe("BT-W1: ranges", () => {
  const rangesOf = (id: string) => {
    const wet = inWater(CATALOG.find((entry) => entry.id === id).system);
    return wet && `${wet.shortRange}/${wet.mediumRange}/${wet.longRange}`;
  };

  test.each(
    Object.entries({
      "small-laser": "1/2/2",
      "medium-laser": "2/4/6",
      "large-laser": "3/6/9",
      "er-micro-laser": "1/2/2",
      "er-small-laser": "1/2/3",
      "er-medium-laser": "3/5/8",
      "er-large-laser": "3/9/12",
      "clan-er-small-laser": "1/2/4",
      "clan-er-medium-laser": "3/7/10",
      "clan-er-large-laser": "5/10/16",
      "medium-pulse-laser": "2/3/4",
      "large-pulse-laser": "2/5/7",
      "clan-large-pulse-laser": "4/10/14",
      "er-medium-pulse-laser": "3/5/8",
      "er-large-pulse-laser": "4/10/16",
      ppc: "4/7/10",
      "er-ppc": "4/10/16",
      "snub-nose-ppc": "6/8/9",
      "lrt-10": "7/14/21",
      flamer: null,
      "plasma-rifle": null,
      "plasma-cannon": null,
      "ba-plasma-rifle": null,
      "machine-gun": null,
    }),
  )("under water a %s reaches %s", (id, ranges) => expect(rangesOf(id)).toBe(ranges));

  test("every laser of the catalog works under water", () => {
    const lasers = CATALOG.filter(({ id, type }) => type === "weapon" && id.endsWith("laser"));
    expect(lasers.filter(({ id }) => !rangesOf(id))).toEqual([]);
  });

  test("two submerged 'Mechs trade fire at those ranges, and only with what works there", () => {
    const apart = (range: number) => firing([diver, red(mech("foe", 10 - range))], DEEP);
    expect([2, 3, 4, 5, 6].map((range) => apart(range).toHit(BEAM))).toEqual([4, 6, 6, 8, 8]);
    expect([apart(7).why(BEAM), apart(2).why(at("srm-2"))]).toEqual(["BT-H1 outOfRange 7 6", "BT-W1 notUnderWater"]);
  });

  test("a wading 'Mech reaches a submerged one only with its legs' weapons, and the shore only with the rest", () => {
    const table = firing([diver, red(mech("foe", 9)), red(mech("ashore", [6, 9]))], {
      terrain: [...lake(1, 10), ...lake(2, 9)],
    });
    expect([table.refusal(BEAM), table.toHit(at("small-laser"))]).toEqual(["BT-W1 acrossSurface", 4]);
    expect(table.refusal(fire("mech", "small-laser", "ashore"))).toBe("BT-W1 legsUnderWater");
    expect(table.refusal(fire("mech", "medium-laser", "ashore"))).toBeNull();
  });

  test("from below, a wading 'Mech is +1 and only its legs can be hit", () => {
    const table = () => firing([diver, red(mech("foe", 9))], { terrain: [...lake(2, 10), ...lake(1, 9)] });
    expect(table().terms(BEAM)).toEqual(["BT-W1 partialCover: 1"]);
    expect(table().play(BEAM, HIT, rolls(7)).armorLost("foe")).toEqual({});
    expect(table().play(BEAM, HIT, rolls(5), HOLDS).armorLost("foe")).toEqual({ RL: 5 });
  });

  test("nothing under water reaches a hovercraft, or across dry ground", () => {
    expect(firing([diver, red(vehicle("foe", 9, { motion: "hover" }))], DEEP).refusal(BEAM)).toBe(
      "BT-W1 acrossSurface",
    );
    expect(firing([diver, red(mech("foe", 8))], { terrain: lake(1, 10, 8) }).refusal(at("srt-4"))).toBe(
      "BT-W1 noWaterway",
    );
  });

  test("suits with UMU fire their lasers and torpedoes, and take no hull rolls", () => {
    const gear = { RA: [LASER], body: [SRM, "ba-srm-2-ammo", "ba-srm-2-torpedo-ammo"] };
    const swimmers = { umuMP: 3, jumpMP: 0, gear };
    const table = firing([point("point", 10, swimmers), red(point("foe", 8, swimmers))], SHALLOW);
    expect(table.toHit(fire("point", LASER, "foe"))).toBe(7);
    expect(table.refusal(fire("point", SRM, "foe", { ammo: "ba-srm-2-ammo" }))).toBe("BT-W1 notUnderWater");
    table.play(fire("point", SRM, "foe", { ammo: "ba-srm-2-torpedo-ammo" }), HIT, rolls(2), 1, 2, 3);
    expect(table.wounds("foe")).toEqual([2, 2, 2, 0, 0]);
  });

  test("a limb under water strikes for half, and a wading target is +1", () => {
    const table = (setting = DEEP) => brawling([diver, red(mech("foe", 9))], setting);
    expect(table().play(strike("mech", "punch", "foe", "LA"), HIT, 3, HOLDS).groups).toEqual([3]);
    expect(table(SHALLOW).play(strike("mech", "punch", "foe", "LA"), HIT, 3).groups).toEqual([5]);
    expect(table(SHALLOW).play(strike("mech", "kick", "foe"), HIT, 1, HOLDS).groups).toEqual([5]);
    expect(table(SHALLOW).terms(strike("mech", "punch", "foe"))).toEqual(["BT-L2 partialCover: 1"]);
    expect(table().terms(strike("mech", "punch", "foe"))).toEqual([]);
  });
});

test("BT-W2: torpedoes keep their ranges, fire only from under water, and pass anti-missile systems", () => {
  const guarded = red(mech("foe", 7, { gear: { CT: ["anti-missile-system", "anti-missile-system-ammo"] } }));
  const table = firing([diver, guarded], DEEP).play(at("srt-2"), HIT, rolls(8), rolls(7), HOLDS, rolls(7), HOLDS);
  expect([table.targetNumbers, table.groups]).toEqual([[4], [2, 2]]);
  expect(firing([diver, guarded], SHALLOW).refusal(at("srt-2"))).toBe("BT-W2 torpedoDry");
  expect(firing([diver, guarded], SHALLOW).refusal(at("srt-4"))).toBeNull();
});

describe("BT-W3: breaches", () => {
  const shot = (options: Options<"mech"> = {}) => firing([diver, red(mech("foe", 9, options))], DEEP);

  test("a location that is hit under water floods on 10 or more, and its gear dies", () => {
    const armed = { gear: { RA: ["small-laser"], CT: ["medium-laser"] } };
    expect(shot(armed).play(BEAM, HIT, rolls(3), HOLDS).told.slice(1)).toEqual(["BT-W3 hullHolds RA 10"]);
    const table = shot(armed).play(BEAM, HIT, rolls(3), BREACH);
    expect(table.told.slice(1)).toEqual(["BT-W3 hullBreached RA 10", "BT-W3 flooded foe RA"]);
    expect([table.state("foe").breached, table.ledger("foe").triggers]).toEqual([["RA"], []]);
    expect(table.skipTo("physical").why(strike("foe", "punch", "mech", "RA"))).toBe("BT-D4 limbCrippled RA");
    expect(table.skipTo("weapon").refusal(fire("foe", "small-laser", "mech"))).toBe("weaponLost");
    expect(table.play(BEAM, HIT, rolls(3)).armorLost("foe")).toEqual({ RA: 10 });
  });

  test("it floods with no roll once its armor is gone, on either face", () => {
    expect(
      shot({ armor: { RA: 5 } })
        .play(BEAM, HIT, rolls(3))
        .state("foe").breached,
    ).toEqual(["RA"]);
    expect(
      shot({ armor: { RA: 6 } })
        .play(BEAM, HIT, rolls(3), HOLDS)
        .state("foe").breached,
    ).toEqual([]);
    expect(
      shot({ armor: { RTr: 0 } })
        .play(BEAM, HIT, rolls(6))
        .state("foe").breached,
    ).toEqual(["RT"]);
  });

  test.each([
    ["the head", 12, 0, true],
    ["the center torso", 7, 0, true],
    ["a side torso with three engine slots", 6, 3, true],
    ["a side torso with two", 6, 2, false],
  ])("flooding %s: destroyed is %j", (_place, roll, engineSideSlots, destroyed) => {
    expect(shot({ engineSideSlots }).play(BEAM, HIT, rolls(roll), BREACH).isDestroyed("foe")).toBe(destroyed);
  });

  test("a flooded leg counts as lost", () => {
    const table = shot().play(BEAM, HIT, rolls(5), BREACH);
    expect([table.ledger("foe").triggers, table.speed("foe")]).toEqual([["legDestroyed"], "1/1"]);
  });

  test("only the legs of a 'Mech that stands in depth 1 are under water", () => {
    const bare = (prone: boolean) => mech("mech", 10, { armor: { LL: 0, RA: 0 }, state: { prone } });
    expect([0, 1, 2].map((depth) => wouldFlood(bare(false), depth))).toEqual([[], ["LL"], ["RA", "LL"]]);
    expect(wouldFlood(bare(true), 1)).toEqual(["RA", "LL"]);
  });

  test("with its life support hit, a submerged pilot takes a hit every turn", () => {
    const choking = mech("mech", 10, { state: { slotsHit: ["lifeSupport:HD:0"] } });
    const table = brawling([choking], DEEP).endPhase(PASS);
    expect([table.state("mech").pilotHits, table.told[0]]).toEqual([1, "BT-W3 pilotHit mech 1"]);
    expect(brawling([choking], SHALLOW).endPhase().state("mech").pilotHits).toBe(0);
  });

  test("a hovercraft that is stopped over water sinks", () => {
    const craft = (cruiseMP: number, setting = SHALLOW) =>
      firing([vehicle("craft", 10, { motion: "hover", cruiseMP })], setting);
    const HITS = hurt("craft", 1);
    expect(craft(4).play(HITS, rolls(3, 9)).told.at(-1)).toBe("BT-W3 sinks craft");
    expect(
      craft(4, { terrain: lake(0, 10) })
        .play(HITS, rolls(3, 9))
        .isDestroyed("craft"),
    ).toBe(false);
    expect([1, 2].map((mp) => craft(mp).play(HITS, rolls(3, 5)).isDestroyed("craft"))).toEqual([true, false]);
  });

  test("a tank that the GM has put under water is lost to any breach", () => {
    const tank = (front = 40) => firing([vehicle("tank", 10, { armor: { front } })], SHALLOW);
    expect(tank().play(hurt("tank", 1), rolls(7), HOLDS).isDestroyed("tank")).toBe(false);
    expect(tank().play(hurt("tank", 1), rolls(7), BREACH).isDestroyed("tank")).toBe(true);
    expect(tank(1).play(hurt("tank", 1), rolls(7)).isDestroyed("tank")).toBe(true);
  });
});

import { describe, expect, it } from "vitest";
import { sum } from "../../../../src/rules/core/numbers";
import { strikeOptions, type StrikeOption } from "../../../../src/rules/battletech/attacks/options";
import { examineStrike } from "../../../../src/rules/battletech/attacks/strike";
import { terrain } from "../../../../src/rules/battletech/map/terrain";
import { openLedger } from "../../../../src/rules/battletech/model/battle";
import type { Point } from "../../../../src/rules/battletech/model/unit";
import {
  expectedDamage,
  lossOdds,
  lossOddsSteps,
  shotChance,
  strikeExpectedDamage,
  strikeLossOdds,
} from "../../../../src/rules/battletech/odds";
import { mechWith, range, suits, type Range } from "./range";

const odds = ({ battle, shots, target }: Range) => lossOdds(battle, shots, target);
const near = (chances: number[]) => chances.map((chance) => expect.closeTo(chance, 12));
const option = ({ battle, attacker }: Range, kind: string) =>
  strikeOptions(battle, battle, attacker, null).find((each) => each.kind === kind)!;

/** Gunnery 4 at short range, and the same against battle armor (BA-D1). */
const [FOUR, FIVE] = [33 / 36, 30 / 36];

describe("losses of battle armor", () => {
  it("BA-D3: one large group kills one trooper, however large it is", () => {
    const setup = range(mechWith("ac-20", "ac-20-ammo"), suits(4, 4), 2);
    expect(shotChance(setup.shots[0]!)).toBeCloseTo(FIVE, 12);
    expect(odds(setup)).toEqual(near([1 - FIVE, FIVE, 0, 0, 0]));
  });

  it("BA-D2: two groups kill only if they find the same trooper", () => {
    const kill = FIVE ** 2 / 4;
    expect(odds(range(mechWith("medium-laser", "medium-laser"), suits(4, 9), 2))).toEqual(
      near([1 - kill, kill, 0, 0, 0]),
    );
  });

  it("BA-D2: a dead trooper is rerolled, and a wounded one dies sooner", () => {
    const setup = range(mechWith("medium-laser"), suits(4, 9), 2, {
      prepare: ({ units }) => ((units[1] as Point).state.damage = [10, 5, 0, 0]),
    });
    expect(odds(setup)).toEqual(near([1 - FIVE / 3, FIVE / 3, 0, 0]));
  });

  it("BT-C1: an SRM 2 lands both missiles on 8 or more, and a Streak always", () => {
    const [one, two] = [(FIVE * 21) / 36, (FIVE * 15) / 36];
    expect(odds(range(mechWith("srm-2", "srm-2-ammo"), suits(2, 1), 2))).toEqual(near([1 - FIVE, one, two]));
    const streak = mechWith("streak-srm-2", "streak-srm-2-ammo");
    expect(odds(range(streak, suits(2, 1), 2))).toEqual(near([1 - FIVE, 0, FIVE]));
  });

  it("BA-D5: a plasma cannon kills a lone 11-point trooper on half its hits, and never a Salamander", () => {
    const cannon = mechWith("plasma-cannon", "plasma-cannon-ammo");
    expect(odds(range(cannon, suits(1, 10), 2))).toEqual(near([1 - FIVE / 2, FIVE / 2]));
    expect(odds(range(cannon, "salamander", 2))).toEqual(near([1, 0, 0, 0, 0, 0]));
  });

  it("BA-D6: infernos add to this phase's earlier hits", () => {
    const after = (infernoHits: number) =>
      odds(
        range(mechWith("srm-2", "srm-2-inferno-ammo"), suits(2, 9), 2, {
          prepare: (battle) => (openLedger(battle, battle.units[1]!).infernoHits = infernoHits),
        }),
      )[1];
    expect([0, 1, 2].map(after)).toEqual(near([0, (FIVE * 15) / 36, FIVE]));
  });

  it("BT-B3: those inside take their share of a hit on the building", () => {
    const ground = terrain({ building: { type: "medium", height: 1, cf: 40 } });
    const setup = range(mechWith("ac-20", "ac-20-ammo"), suits(4, 9), 1, { ground, atBuilding: true });
    expect(odds(setup)).toEqual(near([3 / 4, 1 / 4, 0, 0, 0]));
  });

  it("loses nobody to no shots, or to shots at somebody else", () => {
    const { battle, shots, target } = range("hunchback", suits(2, 1), 2);
    expect(lossOdds(battle, [], target)).toEqual([1, 0, 0]);
    expect(lossOdds(battle, shots, { ...target, id: "other" })).toEqual([1, 0, 0]);
  });

  it("pauses often in a long computation, and leaves the battle as it was", () => {
    const { battle, shots, target } = range("timber-wolf-prime", suits(6, 18), 3);
    const before = structuredClone(battle);
    const steps = lossOddsSteps(battle, shots, target);
    let [pauses, step] = [0, steps.next()];
    for (; !step.done; step = steps.next()) pauses++;
    expect(pauses).toBeGreaterThan(3);
    expect(sum(step.value)).toBeCloseTo(1, 12);
    expect(battle).toEqual(before);
  });
});

describe("losses of a platoon", () => {
  it("BT-I3: direct fire kills one for each 10 points, twice over in the open", () => {
    const gun = mechWith("ac-20", "ac-20-ammo");
    const inTheOpen = odds(range(gun, "foot-rifle-platoon", 2));
    expect(inTheOpen).toHaveLength(29);
    expect(inTheOpen.slice(0, 5)).toEqual(near([1 - FOUR, 0, 0, 0, FOUR]));
    const inRough = odds(range(gun, "foot-rifle-platoon", 2, { ground: terrain({ rough: true }) }));
    expect(inRough.slice(0, 3)).toEqual(near([1 - FOUR, 0, FOUR]));
  });

  it("BT-I3: burst fire kills by its dice, and half a die is rounded up", () => {
    const rough = { ground: terrain({ rough: true }) };
    const burst = odds(range(mechWith("machine-gun", "machine-gun-ammo"), "foot-rifle-platoon", 1, rough));
    expect([burst[1], burst[2], burst[7], burst[12]]).toEqual(near([0, FOUR / 36, FOUR / 6, FOUR / 36]));
    const light = odds(range(suits(1, 9, { RA: ["ba-light-machine-gun"] }), "foot-rifle-platoon", 1, rough));
    expect(light.slice(1, 5)).toEqual(near([FOUR / 3, FOUR / 3, FOUR / 3, 0]));
  });
});

describe("expected damage", () => {
  const damage = ({ battle, shots }: Range) => expectedDamage(battle, shots);

  it("adds up the shots at carriers, and none at troops", () => {
    const attacker = mechWith("medium-laser", "srm-2", "srm-2-ammo");
    expect(damage(range(attacker, "locust", 2))).toBeCloseTo(FOUR * (5 + 2 * (1 + 15 / 36)), 12);
    expect(damage(range(attacker, "fa-shih", 2))).toBe(0);
  });

  it("BT-F3: plasma heats a 'Mech but damages a vehicle", () => {
    const rifle = mechWith("plasma-rifle", "plasma-rifle-ammo");
    expect(damage(range(rifle, "locust", 2))).toBeCloseTo(FOUR * 10, 12);
    expect(damage(range(rifle, "medium-tank", 2))).toBeCloseTo(FOUR * 17, 12);
  });

  it("BT-C2: an anti-missile system meets only the first salvo that hits", () => {
    const [met, free] = [2 * (1 + 1 / 36), 2 * (1 + 15 / 36)];
    const setup = range(
      mechWith("srm-2", "srm-2", "srm-2-ammo"),
      mechWith("anti-missile-system", "anti-missile-system-ammo"),
      2,
    );
    expect(damage(setup)).toBeCloseTo(FOUR * met + FOUR * (FOUR * free + (1 - FOUR) * met), 12);
  });
});

describe("strikes", () => {
  it("BT-P3: a kick at 7 or more kills one trooper of 10 points", () => {
    const setup = range(mechWith(), suits(4, 9), 0);
    const kick = option(setup, "kick");
    expect(strikeLossOdds(setup.battle, kick, setup.attacker)).toEqual(near([15 / 36, 21 / 36, 0, 0, 0]));
    expect(strikeExpectedDamage(setup.battle, kick, setup.attacker)).toBeNull();
  });

  it("BT-P1: counts the arms and the modifier that the player chose", () => {
    const setup = range(mechWith(), "locust", 1);
    const { battle, attacker, target } = setup;
    expect(strikeExpectedDamage(battle, option(setup, "punch"), attacker)).toBeCloseTo(2 * 5 * FIVE, 12);
    const oneArm = examineStrike(battle, attacker, { kind: "punch", target: target.id, arms: ["RA"], modifier: 2 });
    const chosen = { ...oneArm, kind: "punch", target } as StrikeOption;
    expect(strikeExpectedDamage(battle, chosen, attacker)).toBeCloseTo((5 * 21) / 36, 12);
    expect(strikeLossOdds(battle, chosen, attacker)).toBeNull();
  });

  it("BT-X2 and X3: a leg attack deals 4, and the attempt to swarm nothing", () => {
    const setup = range("elemental-laser", "hunchback", 0);
    expect(strikeExpectedDamage(setup.battle, option(setup, "legAttack"), setup.attacker)).toBeCloseTo(4 * FIVE, 12);
    expect(strikeExpectedDamage(setup.battle, option(setup, "swarm"), setup.attacker)).toBeNull();
  });
});

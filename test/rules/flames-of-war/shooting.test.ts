import { describe, expect, it } from "vitest";
import type { TeamId } from "../../../src/catalog/flames-of-war/arsenal";
import { cardsOf } from "../../../src/rules/core/events";
import { forfeitsOf } from "../../../src/rules/flames-of-war/assault/launch";
import { flamesOfWar } from "../../../src/rules/flames-of-war/game";
import { orderOf } from "../../../src/rules/flames-of-war/orders";
import { bombardmentOptions } from "../../../src/rules/flames-of-war/shooting/bombard";
import { continuesCard, proposal, waitingSide } from "../../../src/rules/flames-of-war/turn/questions";
import { blue, firefight, PRESETS, red, RULEBOOK, SHOOT, Skirmish, strip, times } from "../../support/flames-of-war";

const rifles = (count: number): TeamId[] => times(count, "rifle-mg");
const hedge = strip("hedge", 28, 28.5);

describe("rolling to hit", () => {
  it("FW-S1: shooting waits until the player has ended the Movement Step", () => {
    const game = new Skirmish("movement", [blue(rifles(1)), red(rifles(1), 10)]);
    expect(game.refusal(SHOOT)?.rule).toBe("FW-S1");
    expect(game.refusal(SHOOT, true)).toBeNull();
    expect(game.endStep().refusal(SHOOT)).toBeNull();
  });

  it("FW-S2: any or all platoons and teams shoot, each platoon once", () => {
    const game = firefight([blue(rifles(2)), blue(rifles(1), { id: "other", y: 15 }), red(rifles(1), 10)]);
    game.play({ ...SHOOT, shots: [{ team: "blue2", fire: "hold" }] }, 1, 1);
    expect(game.refusal(SHOOT)?.rule).toBe("FW-X20");
    expect(game.play({ ...SHOOT, unit: "other" }, 1, 1).endStep().battle.turn.phase).toBe("assault");
  });

  it("FW-S3: a valid target is an enemy in range, edge to edge", () => {
    expect(firefight([blue(rifles(1)), red(rifles(1), 16)]).refusal(SHOOT)).toBeNull();
    const game = firefight([blue(rifles(1)), red(rifles(1), 16.2)]);
    expect(game.refusal(SHOOT, true)?.rule).toBe("FW-S3");
    expect(game.refusal({ ...SHOOT, target: "blue" })?.reason.key).toBe("fow.refusal.friendly");
  });

  it("FW-S4, FW-S9, FW-S10, FW-S12: a die for each shot, then saves on 3 or more", () => {
    const game = firefight([blue(rifles(3)), red(rifles(5), 10)]).shoot(1, 2, 3, 4, 6, 2, 3, 2, 5);
    expect(game.tests.map((test) => [test.dice.length, test.targetNumber, test.successes])).toEqual([
      [6, 3, 3],
      [3, 3, 2],
    ]);
    expect(game.lost()).toHaveLength(1);
    expect(game.platoon("red").state.pinned).toBe(false);
    const [card, ...others] = cardsOf(game.events);
    expect(others).toEqual([]);
    expect(
      card?.events
        .find((event) => event.type === "casualties")
        ?.rows.flatMap((row) => Array(row.before - row.after).fill(row.label)),
    ).toHaveLength(1);
  });

  it("FW-S5: one shot each after moving", () => {
    const game = firefight([blue(rifles(3)), red(rifles(5), 10)])
      .did("moved", "blue")
      .shoot(3, 2, 6, 3, 3);
    expect(game.tests[0]).toMatchObject({ dice: [3, 2, 6], successes: 2 });
  });

  it.each([
    ["conscript", 2],
    ["trained", 3],
    ["veteran", 4],
  ] as const)("FW-S6: %s troops are hit on %i", (skill, score) => {
    expect(firefight([blue(rifles(1)), red(rifles(1), 10, { skill })]).shoot(1, 1).tests[0]?.targetNumber).toBe(score);
  });

  it.each([
    [16, 3],
    [17, 4],
  ])("FW-S7: at %i inches the score is %i", (range, score) => {
    expect(firefight([blue(["hmg"]), red(rifles(1), range)]).shoot(1, 1, 1, 1, 1, 1).tests[0]?.targetNumber).toBe(
      score,
    );
  });

  it("FW-S8: cover adds 1, and so does moving with ROF 1", () => {
    const game = firefight([blue(["rifle"]), red(rifles(1), 10)], {}, [hedge])
      .did("moved", "blue")
      .shoot(4);
    expect(game.tests).toMatchObject([{ targetNumber: 5, passed: false }]);
  });

  it("a score of 7 cannot hit", () => {
    const game = new Skirmish("shooting", [blue(["hmg"]), red(rifles(2), 20, { skill: "veteran" })]);
    expect(game.refusal(SHOOT)).toMatchObject({ rule: "FW-X26", reason: { data: { score: 7 } } });
  });

  it("one near and exposed team gives the whole platoon away", () => {
    const game = new Skirmish("shooting", [blue(["hmg"]), red(rifles(2), 20, { skill: "veteran" })]);
    game
      .play({ type: "nextPhase" })
      .endStep()
      .play({ type: "move", unit: "red", moves: [{ team: "red1", path: [{ x: 34.625, y: 20 }] }] });
    expect(game.endStep().endStep().endStep().endStep().volleys()).toEqual([[6, 4]]);
  });

  it("FW-X24: being pinned halves ROF once, and weapon notes override", () => {
    const game = firefight([
      blue(["mg", "smg", "hmg", "us-rifle", "panzerfaust"], { spacing: 2 }),
      red(rifles(5), 3),
    ]).did("moved", "blue");
    const dice = (): unknown[] =>
      game.aim().teams.map(({ volleys: [first], refusal }) => refusal?.rule ?? [first?.dice, first?.score]);
    expect(dice()).toEqual([[1, 3], [3, 3], [3, 3], [1, 3], "FW-X24"]);
    game.platoon("blue").state.pinned = true;
    expect(dice()).toEqual([[2, 3], [1, 3], [2, 3], [1, 4], "FW-X24"]);
  });

  it("a moving Panzer IV fires four MG dice, or one gun die and one MG die", () => {
    const game = firefight([blue(["panzer-iv"]), red(rifles(2), 10)]).did("moved", "blue");
    expect(game.volleys({ shots: [{ team: "blue1", fire: "machineGuns" }] })).toEqual([
      [3, 3],
      [1, 3],
    ]);
    game.play({ ...SHOOT, shots: [{ team: "blue1", fire: "gun" }] }, 1, 1);
    expect(game.tests.map(({ dice }) => dice.length)).toEqual([1, 1]);
  });

  it("FW-X90, FW-X91: stabilisers, slow traverse, no HE and passenger-fired MGs", () => {
    const shots = [{ team: "blue1", stabiliser: true }];
    expect(
      firefight([blue(["sherman"]), red(["tiger"], 10, { facing: 90 })])
        .did("moved", "blue")
        .volleys({ shots }),
    ).toEqual([[2, 4]]);
    expect(firefight([blue(["tiger"], { facing: 270 }), red(["sherman"], 10)]).volleys()).toEqual([[2, 4]]);
    expect(firefight([blue(["m1-57mm"]), red(rifles(1), 10)]).refusal(SHOOT)?.rule).toBe("FW-X90");
    const carrier = firefight([blue(["m3-half-track", "rifle"]), red(rifles(1), 10)]);
    expect(carrier.refusal({ ...SHOOT, shots: [{ team: "blue2", fire: "hold" }] })?.rule).toBe("FW-X90");
    expect(carrier.mark({ carrier: "blue1" }, "blue2").volleys()).toEqual([[3, 3]]);
  });

  it("FW-X21: a gun turns to face its target without having moved", () => {
    const game = firefight([blue(["pak40"], { facing: 270 }), red(["sherman"], 10)]).shoot(1, 1);
    expect(game.member("blue1").team.facing).toBe(90);
  });

  it("FW-X20: split fire goes at each target in turn", () => {
    const game = firefight([blue(rifles(2)), red(rifles(1), 10), red(rifles(1), 10, { id: "other", y: 25 })]).did(
      "moved",
      "other",
    );
    game.play({ ...SHOOT, shots: [{ team: "blue2", target: "other" }] }, 6, 1, 6, 1, 6, 1);
    expect([game.lost(), game.lost("other")]).toEqual([[], ["other1"]]);
    expect(game.events.at(-1)).toMatchObject({ type: "destroyed", unit: { id: "other" }, by: { id: "blue" } });
  });

  it("works outside a battle, and keeps no ledger", () => {
    const game = new Skirmish("setup", [blue(rifles(1)), red(rifles(3), 10)]).shoot(5, 4, 1);
    expect([game.lost().length, game.battle.turn.ledgers, game.refusal(SHOOT)]).toEqual([1, [], null]);
  });

  it("warns when full fire forfeits an assault in reach", () => {
    const game = firefight([blue(rifles(2)), red(rifles(2), 3)]);
    expect(forfeitsOf(game.battle, game.battle.platoons[0]!, game.aim()).map(({ id }) => id)).toEqual(["red"]);
    expect(forfeitsOf(game.battle, game.battle.platoons[0]!, game.aim({ asIfMoving: true }))).toEqual([]);
  });
});

describe("FW-X22, FW-X23: sight and concealment", () => {
  it.each([
    ["a hill between", "hill", 24, 26, false, null],
    ["a target on a hill", "hill", 24, 36, true, "open"],
    ["a house between", "house", 24, 26, false, null],
    ["a target in a house", "house", 29, 33, true, "concealed"],
    ["a wood between", "wood", 24, 25, false, null],
    ["a target at a wood's edge", "wood", 29.5, 40, true, "concealed"],
    ["a target deep in a wood", "wood", 26, 40, false, null],
    ["a shooter at a wood's edge", "wood", 10, 20.5, true, "open"],
    ["bocage that neither touches", "bocage", 24, 25, false, null],
    ["a target up against bocage", "bocage", 29, 30, true, "concealed"],
    ["a shooter up against a hedge", "hedge", 20, 20.5, true, "open"],
    ["a target in crops", "field", 28, 36, true, "concealed"],
  ] as const)("%s", (_name, kind, west, east, visible, concealment) => {
    const game = firefight([blue(rifles(1)), red(rifles(1), 10)], {}, [strip(kind, west, east)]);
    expect(game.aim().teams[0]).toMatchObject({ visible, concealment });
  });

  it("inside a wood sight reaches six inches", () => {
    const rule = (range: number): unknown =>
      firefight([blue(rifles(1)), red(rifles(1), range)], {}, [strip("wood", 5, 50)]).refusal(SHOOT)?.rule;
    expect([rule(6), rule(6.5)]).toEqual([undefined, "FW-X22"]);
  });

  it("friends block sight, but a gun fires over infantry that keeps still", () => {
    const screen = blue(rifles(3), { id: "screen", y: 18, spacing: 2, back: -3 });
    expect(firefight([blue(rifles(1)), screen, red(rifles(1), 10)]).refusal(SHOOT)?.rule).toBe("FW-X22");
    const game = firefight([blue(["hmg"]), screen, red(rifles(1), 10)]);
    expect(game.refusal(SHOOT)).toBeNull();
    expect(game.did("moved", "screen").refusal(SHOOT)?.rule).toBe("FW-X22");
  });

  it("the GM alone can overrule sight and cover", () => {
    const game = firefight([blue(rifles(1)), red(rifles(1), 10)], {}, [strip("hill", 24, 26)]);
    const order = { ...SHOOT, overrule: { visible: true, concealment: "goneToGround", bulletproof: true } } as const;
    expect(flamesOfWar.authority(orderOf(order))).toBe("gm");
    expect(flamesOfWar.authority(orderOf(SHOOT))).toEqual({ unit: "blue" });
    expect(game.play(order, 5, 4, 1, 5).lost()).toEqual([]);
  });
});

describe("saves", () => {
  it("FW-S13: dug-in infantry is Destroyed only by a Firepower test", () => {
    const game = firefight([blue(rifles(1)), red(rifles(2), 10)]).mark({ dugIn: true }, "red1", "red2");
    expect(game.shoot(6, 6, 1, 2, 6, 5).lost()).toEqual(["red1"]);
  });

  it("FW-X33: a wall is bulletproof, and a hedge is not", () => {
    const behind = (kind: "wall" | "hedge"): Skirmish =>
      firefight([blue(rifles(1)), red(rifles(1), 10)], {}, [strip(kind, 29.5, 30)]);
    expect(behind("wall").shoot(6, 1, 1, 5).lost()).toEqual([]);
    expect(behind("hedge").shoot(6, 1, 1).lost()).toEqual(["red1"]);
  });

  describe.each(PRESETS)("%s", (_preset, switches) => {
    const rulebook = switches === RULEBOOK;
    const fate = (range: number, ...faces: number[]): string => {
      const { destroyed, bailedOut } = firefight([blue(["panzer-iv"]), red(["sherman"], range)], switches)
        .shoot(6, 1, ...faces)
        .state("red1");
      return destroyed ? "destroyed" : bailedOut ? "bailed" : "unharmed";
    };

    it("FW-S11: die plus armour above the anti-tank rating saves", () => {
      expect(fate(10, 6)).toBe("unharmed");
    });

    it("a tie with the anti-tank rating does harm only if the Firepower test passes", () => {
      expect([fate(10, 5, 3), fate(10, 5, 2)]).toEqual([rulebook ? "bailed" : "destroyed", "unharmed"]);
    });

    it("a total below the anti-tank rating destroys or Bails Out", () => {
      expect([fate(10, 4, 3), fate(10, 4, 2)]).toEqual(["destroyed", rulebook ? "bailed" : "unharmed"]);
    });

    it("armour gains 1 beyond 16 inches", () => {
      expect([fate(20, 5), fate(16, 5, 3)]).toEqual(["unharmed", rulebook ? "bailed" : "destroyed"]);
    });
  });

  it.each([
    [3, true],
    [4, false],
  ])("bailed out again, with a Motivation roll of %i", (die, destroyed) => {
    const game = firefight([blue(["panzer-iv"]), red(["sherman"], 10)], RULEBOOK).mark({ bailedOut: true }, "red1");
    expect(game.shoot(6, 1, 5, 3, die).state("red1")).toMatchObject({ destroyed, bailedOut: !destroyed });
  });

  it("a gun shield protects only from the front", () => {
    const gun = (facing: number): Skirmish =>
      new Skirmish("shooting", [blue(["rifle"]), red(["pak40"], 10, { facing })]).did("fired", "red");
    expect(gun(270).shoot(6, 4, 5).lost()).toEqual([]);
    expect(gun(90).shoot(6, 4).lost()).toEqual(["red1"]);
  });

  it("FW-X29, FW-X91: side armour, and Schürzen against a bazooka", () => {
    const flank = (): Skirmish => firefight([blue(["bazooka"]), red(["panzer-iv"], 5, { facing: 0 })]);
    expect(flank().shoot(6, 6, 4).lost()).toEqual([]);
    const game = flank().shoot(6, 6, 3, 5);
    expect([game.tests[1]?.targetNumber, game.lost()]).toEqual([8, ["red1"]]);
  });

  it("FW-X29: a turret turned to a shooter on the flank shows its Front armour on 4+", () => {
    const flank = (target: TeamId): Skirmish =>
      firefight([blue(["pak40"]), red([target], 10, { facing: 0 })]).mark({ turret: 270 }, "red1");
    // The save must exceed Anti-tank 12, with a Tiger's Front 9 or Side 8, or a StuG's Side 3.
    const saveAfter = (game: Skirmish): number | undefined =>
      game.tests.find(({ rule }) => rule === "FW-S11")?.targetNumber;
    expect(saveAfter(flank("tiger").shoot(6, 1, 4, 6))).toBe(4);
    expect(saveAfter(flank("tiger").shoot(6, 1, 3, 6))).toBe(5);
    expect(saveAfter(flank("stug").shoot(6, 1, 6, 6))).toBe(10);
  });

  it("FW-X29: a turret turns to its target, and back to the front when its tank moves", () => {
    const game = firefight([blue(["t-34"], { facing: 0 }), red(["tiger"], 10)]);
    game.play({ ...SHOOT, shots: [{ team: "blue1", fire: "gun" }] }, 1, 1);
    expect(game.state("blue1").turret).toBe(90);
    game.battle.turn.phase = "movement";
    const { x, y } = game.member("blue1").team;
    game.play({ type: "move", unit: "blue", moves: [{ team: "blue1", path: [{ x, y: y - 2 }] }] });
    expect(game.state("blue1").turret).toBe(0);
  });

  it("FW-X18: passengers of a destroyed transport save on 5, get off and are pinned", () => {
    const game = firefight([blue(["rifle"]), red(["truck", "rifle", "rifle"], 10)]).mark(
      { carrier: "red1" },
      "red2",
      "red3",
    );
    game.shoot(6, 4, 4, 5);
    expect([game.lost(), game.state("red3").carrier, game.platoon("red").state.pinned]).toEqual([
      ["red1", "red2"],
      null,
      true,
    ]);
  });
});

describe("FW-X27: allocation", () => {
  const asked = { defenderAllocates: true };
  const fiveHits = (): Skirmish => {
    const game = firefight([blue(["hmg"]), red(rifles(4), 10)], asked, [strip("hill", 40, 42)]);
    game.member("red4").team.x = 43.9;

    return game.shoot(3, 3, 3, 3, 3, 1);
  };

  it("five hits on three valid teams go 2, 2, 1 and none on the fourth", () => {
    const game = fiveHits();
    expect(waitingSide(game.battle)).toBe("hostile");
    expect(proposal(game.battle)).toMatchObject({ type: "allocate", teams: ["red1", "red2", "red3", "red1", "red2"] });
    expect(continuesCard(game.battle, proposal(game.battle))).toBe(true);
    expect(game.accept(1, 6, 6, 1, 6).lost()).toEqual(["red1"]);
  });

  it("the defender may adjust it, within the rules", () => {
    const game = fiveHits();
    const answer = (...teams: number[]) =>
      ({ type: "allocate", side: "hostile", teams: teams.map((n) => `red${n}`) }) as const;
    expect(game.refusal(answer(1, 1, 1, 2, 3))?.reason.key).toBe("fow.refusal.unfairAllocation");
    expect(game.refusal(answer(1, 2, 3, 4, 1), true)?.reason.key).toBe("fow.refusal.invalidAllocation");
    expect(game.refusal({ type: "pass", side: "friendly" })?.reason.key).toBe("fow.refusal.questionOpen");
    expect(game.play(answer(3, 3, 2, 2, 1), 1, 6, 6, 6, 6).lost()).toEqual(["red3"]);
  });

  it("a team that is deleted meanwhile takes no hit", () => {
    const game = fiveHits();
    game.platoon("red").teams.shift();
    expect(game.accept(6, 6, 6, 6, 6).question).toBeNull();
  });

  it("the priority target is hit first, and the command team last among equals", () => {
    const game = (): Skirmish => firefight([blue(["rifle"]), red(["command-rifle", "rifle", "hmg"], 10)]);
    expect(game().shoot(6, 1).lost()).toEqual(["red2"]);
    expect(
      game()
        .play({ ...SHOOT, priority: "gun" }, 6, 1)
        .lost(),
    ).toEqual(["red3"]);
  });

  it("five hits from two platoons pin, and a 4 rallies", () => {
    const game = firefight([blue(["mg"]), blue(rifles(1), { id: "other", y: 15 }), red(rifles(5), 10)]);
    expect(game.shoot(6, 6, 6, 6, 6, 6).platoon("red").state.pinned).toBe(false);
    expect(game.play({ ...SHOOT, unit: "other" }, 6, 6, 6, 6).platoon("red").state.pinned).toBe(true);
    expect(game.endStep().endStep(4).platoon("red").state.pinned).toBe(false);
  });
});

describe("bombardments", () => {
  const bombard = { type: "bombard", unit: "blue", aim: "red2" } as const;
  const battery = (guns = 3, range = 24): Skirmish =>
    new Skirmish("shooting", [blue(times(guns, "mortar")), red(rifles(3), range)]).did("fired", "red");

  it("ranging in on the second attempt, two hits, one team lost, pinned", () => {
    const game = battery().play(bombard, 2, 5, 5, 4, 6, 3, 1);
    expect(game.tests.map(({ targetNumber }) => targetNumber)).toEqual([4, 4, 5, 3]);
    expect([game.lost(), game.platoon("red").state.pinned]).toEqual([["red3"], true]);
  });

  it("FW-X71: three failures have no effect", () => {
    expect(battery().play(bombard, 3, 3, 3).platoon("red").state.pinned).toBe(false);
  });

  it("FW-X72: two guns re-roll their hits", () => {
    expect(battery(2).play(bombard, 4, 4, 4, 1, 4, 3, 1).lost()).toEqual(["red1"]);
  });

  it("FW-X70: not after moving, out of range or near friends", () => {
    const key = (game: Skirmish): unknown => game.refusal(bombard)?.reason.key;
    expect(key(battery().did("moved", "blue"))).toBe("fow.refusal.noSpotter");
    expect(key(battery(3, 41))).toBe("fow.refusal.outOfRange");
    expect(key(battery(3, 6))).toBe("fow.refusal.dangerClose");
    const game = battery();
    expect(bombardmentOptions(game.battle, game.platoon("blue")).map(({ order }) => order.aim)).toEqual([
      "red1",
      "red2",
      "red3",
    ]);
  });

  it("FW-X73: repeating it next turn needs no ranging in", () => {
    const repeat = { type: "bombard", unit: "blue" } as const;
    const game = battery();
    expect(game.refusal(repeat)?.rule).toBe("FW-X73");
    game.play(bombard, 6, 1, 1, 1);
    for (let step = 0; step < 6; step++) game.endStep();
    expect(game.play(repeat, 4, 1, 1, 2).lost()).toEqual(["red1"]);
  });
});

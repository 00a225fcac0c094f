import { describe, expect, it } from "vitest";
import { cardsOf } from "../../../src/rules/core/events";
import { flamesOfWar } from "../../../src/rules/flames-of-war/game";
import { gap, nearestGap } from "../../../src/rules/flames-of-war/model/bases";
import type { Platoon } from "../../../src/rules/flames-of-war/model/platoon";
import type { Switches } from "../../../src/rules/flames-of-war/model/turn";
import type { OrderInput } from "../../../src/rules/flames-of-war/orders";
import { answersTo, proposal, waitingSide } from "../../../src/rules/flames-of-war/turn/questions";
import {
  ASSAULT,
  blue,
  firefight,
  misses,
  PRESETS,
  red,
  rifles,
  RULEBOOK,
  SHOOT,
  Skirmish,
  strip,
  times,
} from "../../support/flames-of-war";

const step = (platoons: Platoon[], switches: Partial<Switches> = {}): Skirmish =>
  new Skirmish("assault", platoons, switches);
const launched = (platoons = [blue(rifles(2)), red(rifles(2), 3)], switches: Partial<Switches> = {}): Skirmish =>
  step(platoons, switches).play(ASSAULT);
const apart = (game: Skirmish): number =>
  Math.min(
    ...game
      .platoon("blue")
      .teams.filter(({ id }) => !game.state(id).destroyed)
      .map((team) =>
        nearestGap(
          team,
          game.platoon("red").teams.filter(({ id }) => !game.state(id).destroyed),
        ),
      ),
  );

describe("launching an assault", () => {
  it("FW-A1: it belongs to the Assault Step, after shooting", () => {
    const game = firefight([blue(rifles(2)), red(rifles(2), 3)]);
    expect(game.refusal(ASSAULT)?.rule).toBe("FW-A1");
    expect(game.endStep().play(ASSAULT).question).toBe("charge blue");
  });

  it("FW-A2: a platoon within four inches moves into base contact", () => {
    expect(step([blue(rifles(2)), red(rifles(2), 4.2)]).refusal(ASSAULT, true)?.rule).toBe("FW-A2");
    const game = launched([blue(rifles(2)), red(rifles(2), 4)]).accept(...misses(4), 6);
    for (const n of [1, 2]) expect(gap(game.member(`blue${n}`).team, game.member(`red${n}`).team)).toBeCloseTo(0);
  });

  it("FW-X42: the player may adjust the charge, and bases snap into contact", () => {
    const game = launched();
    const charge = (x: number, y = 20): OrderInput => ({
      type: "charge",
      side: "friendly",
      poses: [{ team: "blue1", x, y, facing: 90 }],
    });
    expect(game.refusal(charge(21))?.reason.key).toBe("fow.refusal.noContact");
    expect(game.refusal(charge(24.9))?.reason.key).toBe("fow.refusal.tooFar");
    expect(game.refusal({ type: "charge", side: "hostile" })?.reason.key).toBe("fow.refusal.notAsked");
    game.play(charge(22, 19.5), 1, 1, 1, 6);
    expect(game.member("blue1").team).toMatchObject({ x: expect.closeTo(22.375), y: expect.closeTo(19.5) });
    expect(game.member("blue2").team.x).toBe(19.375);
  });

  it("FW-X40: only after shooting as if moving, not when pinned, and never tanks against tanks", () => {
    const pair = (): Skirmish => firefight([blue(["rifle-mg"]), red(rifles(1), 3)]);
    expect(pair().shoot(1, 1).endStep().refusal(ASSAULT)?.rule).toBe("FW-X40");
    const game = pair()
      .play({ ...SHOOT, asIfMoving: true }, 1)
      .endStep();
    expect(game.refusal(ASSAULT)).toBeNull();
    game.platoon("blue").state.pinned = true;
    expect(game.refusal(ASSAULT)?.rule).toBe("FW-X40");
    expect(step([blue(["sherman"]), red(["stug"], 3)]).refusal(ASSAULT)?.rule).toBe("FW-X40");
  });

  it("FW-X41: infantry that fails its tank terror test stays put", () => {
    const game = step([blue(rifles(1)), red(["su-85"], 3)]).play(ASSAULT, 3);
    expect([game.question, game.refusal(ASSAULT)?.rule]).toEqual([null, "FW-A12"]);
  });
});

describe("defensive fire", () => {
  it("FW-A3, FW-A4: five hits, all saved, pin the attackers and throw them back", () => {
    const game = launched([blue(rifles(3)), red(times(3, "rifle-mg"), 3)]).did("moved", "red");
    game.accept(3, 3, 4, 5, 6, 1, 6, 6, 6, 6, 6);
    expect([game.question, game.platoon("blue").state.pinned, game.lost("blue"), game.lost()]).toEqual([
      null,
      true,
      [],
      [],
    ]);
    expect(apart(game)).toBeGreaterThanOrEqual(2);
    expect(apart(game)).toBeLessThan(2.6);
  });

  it("FW-X44: four hits do not stop infantry, and no number stops tanks", () => {
    const infantry = launched([blue(rifles(1)), red(["hmg"], 3)]).accept(6, 6, 6, 6, 1, 1, 6, 6, 6, 6, 1, 6);
    expect(infantry.question).toBe("counterattack red");
    expect(
      launched([blue(["sherman"]), red(["hmg"], 3)])
        .accept(6, 6, 6, 6, 6, 6, 4)
        .lost(),
    ).toEqual(["red1"]);
  });

  it("FW-X43: a tank rushed from a wood by infantry that lay still cannot fire", () => {
    const game = new Skirmish("assault", [blue(rifles(1)), red(["sherman"], 3)], {}, [strip("wood", 10, 20.5)]);
    expect(
      game
        .play(ASSAULT, 4)
        .accept(1, 1)
        .tests.map(({ rule }) => rule),
    ).toEqual(["FW-A5", "FW-A8"]);
  });
});

describe.each(PRESETS)("close combat, %s", (_preset, switches) => {
  const rulebook = switches === RULEBOOK;

  it("FW-A5: teams in base contact roll one die each, or those within two inches", () => {
    const game = launched([blue(["mg", "mg"]), red(["mortar"], 1)], switches);
    game.play(
      { type: "charge", side: "friendly", poses: [{ team: "blue1", x: 20.375, y: 20, facing: 90 }] },
      ...(rulebook ? misses(2) : [1, 6]),
    );
    expect(game.tests[0]?.dice).toHaveLength(rulebook ? 2 : 1);
  });

  it("FW-A7: only armour saves, on its top", () => {
    const fate = (...faces: number[]): string => {
      const game = step([blue(["bazooka"]), red(["su-85"], 3)], switches)
        .play(ASSAULT, 4)
        .accept(1, 1, 4, ...faces);
      return game.state("red1").destroyed
        ? game.events.some((e) => "text" in e && e.text.key === "fow.event.bailedOut")
          ? "bailed"
          : "destroyed"
        : "unharmed";
    };
    expect([fate(2), fate(3), fate(4, 1)]).toEqual(["destroyed", rulebook ? "bailed" : "destroyed", "unharmed"]);
  });
});

describe("the fight", () => {
  it.each([
    ["conscript", 5],
    ["trained", 4],
    ["veteran", 3],
  ] as const)("FW-A6: %s attackers hit on %i", (skill, score) => {
    const game = launched([blue(rifles(2), { skill }), red(rifles(2), 3, { skill: "veteran" })]).mark(
      { dugIn: true },
      "red1",
      "red2",
    );
    expect(game.accept(1, 1, score, score - 1, 6).lost()).toEqual(["red1"]);
  });

  it("FW-A8, FW-A9: a passed Motivation test offers a choice, and a failed one only breaking off", () => {
    const steady = launched().accept(...misses(4), 4);
    expect(answersTo(steady.battle).map(({ type }) => type)).toEqual(["counterattack", "breakOff"]);
    expect(waitingSide(steady.battle)).toBe("hostile");
    expect(flamesOfWar.authority(proposal(steady.battle))).toEqual({ side: "hostile" });
    expect(steady.play(answersTo(steady.battle)[1]!).question).toBe("consolidate blue");
    const broken = launched().accept(...misses(4), 3);
    expect(broken.refusal({ type: "counterattack", side: "hostile" }, true)).not.toBeNull();
    expect(apart(broken.accept())).toBeGreaterThan(4);
  });

  it("FW-A10: rounds alternate until one side breaks off, all on one card", () => {
    const game = launched();
    const title = cardsOf(game.events)[0]?.title;
    const rounds = [[1, 1, 1, 1, 4], [1, 1, 4], [1, 1, 4], [1, 1, 3], [], []].map((faces) => {
      expect(cardsOf(game.accept(...faces).events).map((card) => card.title)).toEqual([title]);
      return game.question;
    });
    expect(rounds).toEqual([
      "counterattack red",
      "counterattack blue",
      "counterattack red",
      "breakOff blue",
      "consolidate red",
      null,
    ]);
  });

  it("FW-A11: the Veterans break off, the Trained consolidate, and both are pinned", () => {
    const game = launched([blue(rifles(4), { skill: "veteran" }), red(rifles(6), 3)]);
    game.accept(...misses(6), 3, 2, 5, 1, 4);
    expect(game.lost()).toEqual(["red1", "red3"]);
    const poses = [{ team: "red5", x: 22.375, y: 29.125, facing: 0 }];
    game.play({ type: "counterattack", side: "hostile", poses }, 4, 1, 2, 3);
    expect([game.lost("blue").length, game.question]).toEqual([1, "breakOff blue"]);
    const regroup = (x: number): OrderInput => ({
      type: "consolidate",
      side: "hostile",
      poses: [{ team: "red2", x, y: 22.5, facing: 270 }],
    });
    expect(game.accept().refusal(regroup(28))?.rule).toBe("FW-X50");
    expect(game.refusal(regroup(20))?.reason.key).toBe("fow.refusal.tooNear");
    game.play(regroup(27.5));
    expect([game.member("red2").team.x, ...game.battle.platoons.map(({ state }) => state.pinned)]).toEqual([
      27.5,
      true,
      true,
    ]);
  });

  it("one die for two defending platoons", () => {
    const game = launched([
      blue(rifles(2)),
      red(rifles(1), 3),
      red(rifles(1), 3, { id: "brave", y: 22.5, motivation: "fearless" }),
    ]);
    game.play(
      { type: "charge", side: "friendly", poses: [{ team: "blue1", x: 22.375, y: 20, facing: 90 }] },
      1,
      1,
      1,
      3,
    );
    expect(game.question).toBe("breakOff red");
    expect(game.accept().question).toBe("counterattack brave");
  });

  it("FW-X49: teams that do not get four inches away are captured", () => {
    const game = launched().accept(...misses(4), 1);
    game.play({ type: "breakOff", side: "hostile", poses: [{ team: "red1", x: 29, y: 20, facing: 90 }] });
    expect(game.lost()).toEqual(["red2"]);
  });

  it("FW-X49: nobody escapes through an enemy base", () => {
    const game = launched().accept(...misses(4), 1);
    const poses = [{ team: "red1", x: 18, y: 20, facing: 270 }];
    expect(game.refusal({ type: "breakOff", side: "hostile", poses })?.reason.key).toBe("fow.refusal.throughEnemy");
  });

  it("FW-A12, FW-X46: the next assault starts when the last is won and consolidated", () => {
    const game = launched([
      blue(rifles(1)),
      red(rifles(1), 3),
      blue(rifles(1), { id: "second", y: 50 }),
      red(rifles(1), 3, { id: "far", y: 50 }),
    ]);
    const next = { type: "assault", unit: "second", target: "far" } as const;
    expect(game.accept(1, 6).question).toBe("consolidate blue");
    expect(game.refusal(next, true)?.rule).toBe("FW-A12");
    expect(game.accept().play(next).question).toBe("charge second");
  });

  it.each(["blue", "red"])("goes on when %s is deleted with a question open", (id) => {
    const game = launched([
      blue(rifles(2)),
      red(rifles(2), 3),
      blue(rifles(1), { id: "b", y: 60 }),
      red(rifles(1), 30, { id: "r" }),
    ]).accept(...misses(4), 4);
    game.battle.platoons = game.battle.platoons.filter((platoon) => platoon.id !== id);
    expect(proposal(game.battle).type).toBe("resume");
    expect([game.accept().question, waitingSide(game.battle)]).toEqual([null, "friendly"]);
  });
});

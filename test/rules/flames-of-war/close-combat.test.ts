import { describe, expect, it } from "vitest";
import type { TeamId } from "../../../src/catalog/flames-of-war/arsenal";
import { terrainPiece } from "../../../src/catalog/flames-of-war/terrain";
import { weaponOf } from "../../../src/catalog/flames-of-war/weapons";
import { blowOf, surprisedTanks } from "../../../src/rules/flames-of-war/assault/combat";
import { assaultProspects, forfeitsOf } from "../../../src/rules/flames-of-war/assault/launch";
import { fightersOf } from "../../../src/rules/flames-of-war/assault/sequence";
import { inContact, isInFront, nearestGap } from "../../../src/rules/flames-of-war/model/bases";
import { noteTeam, teamLedgerOf } from "../../../src/rules/flames-of-war/model/battle";
import { membersOf, type Member, type Platoon, type Team } from "../../../src/rules/flames-of-war/model/platoon";
import type { TeamPose } from "../../../src/rules/flames-of-war/model/requests";
import type { Feature } from "../../../src/rules/flames-of-war/model/terrain";
import { teamsOnTable } from "../../../src/rules/flames-of-war/platoons/condition";
import { isGoneToGround } from "../../../src/rules/flames-of-war/table/sight";
import { answersTo, movableTeams, proposal } from "../../../src/rules/flames-of-war/turn/questions";
import {
  ASSAULT,
  blue,
  firefight,
  misses,
  red,
  rifles,
  RULEBOOK,
  SHOOT,
  Skirmish,
  strip,
  times,
} from "../../support/flames-of-war";

const step = (platoons: Platoon[], switches = {}, terrain: Feature[] = []) =>
  new Skirmish("assault", platoons, switches, terrain);
const duel = (ours: TeamId[] = rifles(1), theirs: TeamId[] = rifles(1), range = 3) =>
  step([blue(ours), red(theirs, range)]);
const pose = (team: string, x: number, y = 20, facing = 90) => ({ team, x, y, facing });
const charge = (...poses: TeamPose[]) => ({ type: "charge", side: "friendly", poses }) as const;
const counter = (...poses: TeamPose[]) => ({ type: "counterattack", side: "hostile", poses }) as const;
const breakOff = (...poses: TeamPose[]) => ({ type: "breakOff", side: "hostile", poses }) as const;
const consolidate = (...poses: TeamPose[]) => ({ type: "consolidate", side: "friendly", poses }) as const;
const ids = (members: Member[]) => members.map(({ team }) => team.id);
/** It keeps Red in the battle. */
const reserve = () => red(rifles(1), 50, { id: "reserve" });

describe("FW-X40: who may assault", () => {
  it.each([
    [{ assaulted: true }, "FW-A12 alreadyAssaulted(blue, red)"],
    [{ doubled: true }, "FW-X40 doubled(blue, red)"],
    [{ digging: true }, "FW-X40 digging(blue, red)"],
    [{ bombarded: true }, "FW-X40 bombarded(blue, red)"],
  ])("not after %j", (ledger, why) => {
    expect(duel().noted("blue", ledger).why(ASSAULT)).toEqual([why]);
  });

  it("not pinned, unless only armour charges, and not without a leader", () => {
    expect(duel(["rifle", "sherman"]).pin("blue").why(ASSAULT)).toEqual(["FW-X40 pinned(blue, red)"]);
    expect(duel(["sherman", "hmg"]).pin("blue").why(ASSAULT)).toEqual([]);
    expect(duel(["rifle", "command-rifle"]).mark({ destroyed: true }, "blue2").why(ASSAULT)).toEqual([
      "FW-X6 leaderless(blue, red)",
    ]);
  });

  it("only working infantry and armoured tanks, and tanks only at what is no tank", () => {
    const cannot = ["FW-X40 cannotAssault(blue, 4)!"];
    for (const team of ["hmg", "observer", "m3-half-track"] as const) expect(duel([team]).why(ASSAULT)).toEqual(cannot);
    expect(duel(["sherman"]).edit("blue1", { armour: null }).why(ASSAULT)).toEqual(cannot);
    expect(duel(["sherman"]).mark({ boggedDown: true }, "blue1").why(ASSAULT)).toEqual(cannot);
    expect([duel(["sherman"], ["stug"]).why(ASSAULT), duel(["sherman"], ["stug", "rifle"]).why(ASSAULT)]).toEqual([
      cannot,
      [],
    ]);
    expect(duel(["sherman", "rifle"], ["stug", "stug"], 5).edit("red2", { y: 60 }).why(ASSAULT)).toEqual([
      "FW-A2 outOfReach(blue, 4)!",
    ]);
  });

  it("only an enemy that is there and can be reached", () => {
    const game = step([blue(rifles(1)), red(rifles(1), 3), red(rifles(1), 3, { id: "dead" })], {}, [
      strip("lake", 21, 22),
    ]).mark({ destroyed: true }, "dead1");
    expect(["none", "dead", "blue", "red"].map((target) => game.why({ ...ASSAULT, target })[0])).toEqual([
      "FW-A2 noSuchTarget!",
      "FW-A2 noSuchTarget!",
      "FW-A2 friendly!",
      "FW-X42 noContact!",
    ]);
  });

  it("not a team that shot at another platoon, as the shooting dialog warns", () => {
    const game = firefight([blue(rifles(2)), red(rifles(1), 3), red(rifles(1), 10, { id: "other", y: 40 })])
      .edit("blue2", { y: 34 })
      .edit("other1", { y: 27 });
    const forfeits = (order: object) =>
      forfeitsOf(game.battle, game.platoon("blue"), game.aim(order)).map(({ id }) => id);
    const elsewhere = { target: "other", asIfMoving: true };
    expect([forfeits(elsewhere), forfeits({ shots: [{ team: "blue1", fire: "hold" }] })]).toEqual([["red"], []]);
    expect(
      game
        .play({ ...SHOOT, ...elsewhere }, 1, 1)
        .endStep()
        .why(ASSAULT),
    ).toEqual(["FW-X40 firedTooMuch(blue, 4)!"]);
  });

  it("offers the platoons in reach, or else the nearest", () => {
    const offered = (range: number) => {
      const game = step([
        blue(rifles(1)),
        reserve(),
        red(rifles(1), range),
        red(rifles(1), range + 0.5, { id: "next", y: 22.2 }),
      ]).pin("blue");
      return assaultProspects(game.battle, game.platoon("blue")).map(({ id }) => id);
    };
    expect([offered(2), offered(10)]).toEqual([["red", "next"], ["red"]]);
    const alone = step([blue(rifles(1))]);
    expect(assaultProspects(alone.battle, alone.platoon("blue"))).toEqual([]);
  });

  it("FW-X41: tank terror is for infantry within four inches of working armour", () => {
    const game = duel(rifles(1), ["rifle", "stug"]).play(ASSAULT, 3);
    expect([game.story, game.cards]).toEqual([
      ["FW-X41 tankTerror(blue, red) 4+ failed", "FW-X41 staysPut(blue, red)"],
      ["assault(blue, red)"],
    ]);
    const calm = [
      duel(rifles(1), ["stug"]).mark({ bailedOut: true }, "red1"),
      duel(rifles(1), ["truck"]),
      duel(rifles(1), ["rifle", "stug"]).edit("red2", { y: 30 }),
      duel(["sherman"], ["m3-half-track"]),
    ];
    for (const other of calm) expect(other.play(ASSAULT).story).toEqual(["FW-A1 launches(blue, red)"]);
  });
});

describe("FW-X42: the charge", () => {
  it("says what is wrong with each team's move", () => {
    const game = step(
      [blue(["rifle", "rifle", "hmg"]), red(rifles(1), 1)],
      {},
      [strip("lake", 20.2, 20.4)].map((lake) => ({
        ...lake,
        polygon: lake.polygon.map(({ x, y }) => ({ x, y: y + 24 })),
      })),
    ).play(ASSAULT);
    const contact = pose("blue1", 20.375);
    const why = (other: TeamPose) => game.why(charge(contact, other));
    expect(why(pose("blue2", 18, 22.5))).toEqual(["FW-X42 mustClose(blue2)"]);
    expect(why(pose("blue2", 23.6, 22.5))[0]).toBe("FW-X42 tooFar(blue2, 4.2, 4)");
    expect(why(pose("blue2", 19.6, 21))).toEqual(["FW-X42 noRoom(blue1)", "FW-X42 noRoom(blue2)"]);
    expect([
      why(pose("none", 1)),
      why(pose("blue3", 20, 25)),
      why(pose("blue3", 19.375, 25, 0)),
      why(pose("blue3", 19.375, 25)),
    ]).toEqual([["- noSuchTeam!"], ["- notThisTeam!"], ["- notThisTeam!"], []]);
    expect(why(pose("blue2", -1, 22.5))).toEqual(["FW-X42 offTable(blue2)!"]);
    expect(game.why(charge(pose("blue1", 22.9)))).toEqual(["FW-X42 throughEnemy(blue1)"]);
  });

  it("slides into contact from half an inch, unless that makes the move too long", () => {
    const noContact = ["FW-X42 noContact!"];
    const game = duel().play(ASSAULT);
    expect([game.why(charge(pose("blue1", 21.9))), game.why(charge(pose("blue1", 21.7)))]).toEqual([[], noContact]);
    expect(
      duel(rifles(1), rifles(1), 4)
        .play(ASSAULT)
        .why(charge(pose("blue1", 23, 21.4))),
    ).toEqual(noContact);
  });

  it("is proposed with the nearest in contact, those behind closing up, and the far ones and those in contact still", () => {
    const game = step([blue(rifles(4)), red(rifles(1), 3)])
      .edit("blue2", { x: 15, y: 20 })
      .edit("blue3", { x: 13, y: 20 })
      .edit("blue4", { y: 50 })
      .play(ASSAULT);
    expect(proposal(game.battle)).toMatchObject({
      poses: [
        { team: "blue1", x: expect.closeTo(22.375) },
        { team: "blue2", x: expect.closeTo(19) },
      ],
    });
    expect(ids(movableTeams(game.battle, "charge"))).toEqual(["blue1", "blue2", "blue3", "blue4"]);
    expect(proposal(duel(rifles(1), rifles(1), 0).play(ASSAULT).battle)).toMatchObject({ type: "charge", poses: [] });
  });

  it("finds a second team a place on the enemy's flank, facing it", () => {
    const game = step([blue(times(2, "command-rifle")), red(["command-rifle"], 1)])
      .edit("blue2", { x: 18, y: 20 })
      .play(ASSAULT)
      .accept(1, 1, 1, 6);
    expect(inContact(game.member("blue2").team, game.member("red1").team)).toBe(true);
    const { team } = game.member("blue2");
    expect(isInFront(team, game.member("red1").team)).toBe(true);
  });

  it("checks a tank for bogging whether it charges into a wood or fights there", () => {
    const wood = (range: number) =>
      step([blue(["sherman"]), red(["mortar"], range)], {}, [strip("wood", 10, 30)]).play(ASSAULT);
    for (const range of [3, 0])
      expect(wood(range).accept(2, 1, 6).story[0]).toBe("FW-X13 bogging(blue1, wood) 2+ passed");
    expect(wood(0).accept(1).story.slice(2)).toEqual(["FW-A3 defensiveFire(0, 0)", "FW-A4 stopped(blue)"]);
  });
});

describe("FW-X43: Defensive Fire", () => {
  it("credits each platoon with its own hits and kills, and says whose the blows are", () => {
    const game = step([blue(rifles(4)), red(rifles(1), 3), red(["rifle-mg"], 6, { id: "other", y: 26 })]).play(ASSAULT);
    game.play(charge(pose("blue1", 22.375)), 6, 6, 1, 1, 1);
    expect(game.story.filter((line) => /defensiveFire|loses|stopped/.test(line))).toEqual([
      "FW-A3 defensiveFireBy(red, 1, 1)",
      "FW-A3 defensiveFireBy(other, 1, 2)",
      "FW-A3 defensiveFire(2, 2)",
      "blue loses 1 to red",
      "blue loses 1 to other",
      "FW-A4 stopped(blue)",
    ]);
    const round = duel(rifles(2), rifles(2)).play(ASSAULT).accept(1, 1, 4, 3, 4);
    expect(round.story).toEqual([
      "FW-S4 toHit(fow-weapon-rifles, blue) 3+ failed",
      "FW-A3 defensiveFireBy(red, 0, 2)",
      "FW-A5 fight(blue) 4+ passed",
      "FW-A5 strikes(blue, 1, 2)",
      "(FW-A7 teamDestroyed(red1))",
      "red loses 1 to blue",
      "FW-A8 counterattack(red) 4+ passed",
    ]);
    expect([round.tests.map(({ untallied }) => untallied), round.purposes]).toEqual([
      [true, true, undefined],
      ["toHit", "toHit", "morale"],
    ]);
    expect([
      isGoneToGround(round.battle, round.member("red2")),
      teamLedgerOf(round.battle, round.member("blue1")).fired,
    ]).toEqual([false, true]);
  });

  it.each([
    [10.9, 2],
    [11.2, 1],
  ])("comes from teams within eight inches: one at %d makes %i dice", (range, dice) => {
    const game = step([blue(rifles(1)), red(rifles(1), 3), red(["hmg"], range, { id: "other" })])
      .edit("other1", { weapons: [weaponOf("rifles")] })
      .play(ASSAULT);
    expect(game.accept(...misses(dice), 1, 6).tests[0]!.dice).toHaveLength(dice);
  });

  it("strikes side armour, and two tanks lost stop the rest but one does not", () => {
    const tanks = () =>
      step([blue(times(3, "sherman")), red(["pak40"], 3, { y: 22.5 }), reserve()], RULEBOOK).play(ASSAULT);
    const stopped = tanks().accept(6, 6, 1, 1, 6, 1);
    expect([stopped.tests[1]!.targetNumber, stopped.story.at(-1), stopped.question]).toEqual([
      9,
      "FW-A4 stopped(blue)",
      null,
    ]);
    expect(tanks().accept(6, 1, 1, 6, 1, 1).question).toBe("counterattack red");
  });

  it("leaves out of the charge a team that fired at its full rate, and out of a counterattack a transport", () => {
    const game = duel(rifles(2), ["mortar", "m3-half-track"]).mark({ boggedDown: true }, "red2");
    noteTeam(game.battle, game.member("blue2"), { firedHalted: true });
    expect(ids(movableTeams(game.play(ASSAULT).battle, "charge"))).toEqual(["blue1"]);
    game.accept(1, 4).mark({ boggedDown: false }, "red2");
    expect(ids(fightersOf(game.battle, game.battle.turn.question!))).toEqual(["red1"]);
  });

  it("pins a platoon that it throws back", () => {
    expect(
      duel(rifles(1), ["hmg"])
        .play(ASSAULT)
        .accept(...Array(11).fill(6), 6)
        .story.slice(-2),
    ).toEqual(["FW-A4 stopped(blue)", "FW-X44 pinned(blue)"]);
  });

  it("is lost only by a tank that still infantry rushes from cover", () => {
    const surprised = (game: Skirmish) =>
      ids(surprisedTanks(game.battle, teamsOnTable(game.platoon("blue")), teamsOnTable(game.platoon("red"))));
    const ambush = (ours = rifles(2), east = 20.5) =>
      step([blue(ours), red(["sherman", "rifle", "sherman"], 3)], {}, [strip("wood", 10, east)]).edit("red3", {
        y: 40,
      });
    expect(surprised(ambush())).toEqual(["red1"]);
    for (const game of [
      ambush().did("moved", "blue"),
      ambush(["rifle", "sherman"]),
      ambush(rifles(2), 11),
      ambush().edit("blue2", { x: 22, y: 23 }),
    ])
      expect(surprised(game)).toEqual([]);
  });
});

describe("FW-X45: where a blow lands", () => {
  it("on working teams before stranded, soft before armoured, thin before thick, near before far and leaders last", () => {
    const game = duel(["bazooka"], ["tiger", "sherman", "m3-half-track", "command-rifle", "rifle", "rifle", "truck"])
      .mark({ boggedDown: true }, "red7")
      .edit("red5", { y: 50 });
    const order = (striker: Member) =>
      blowOf(game.battle, striker, teamsOnTable(game.platoon("red"))).candidates.map(({ team }) => team);
    expect(order(game.member("blue1"))).toEqual(["red6", "red5", "red4", "red3", "red2", "red1", "red7"]);
    expect(order(membersOf(blue(["sherman"]))[0]!)).toEqual(["red6", "red5", "red4", "red3", "red7"]);
  });

  it("FW-X46: a winner captures the stranded within four inches, and only those hit or broken are pinned", () => {
    const game = step([blue(rifles(1)), red(["rifle", "stug", "stug"], 3), reserve()])
      .mark({ bailedOut: true }, "red2", "red3")
      .edit("red3", { y: 40 });
    expect(game.play(ASSAULT).accept(1, 6).story.slice(-4)).toEqual([
      "FW-X49 captured(red2)",
      "(FW-X49 teamDestroyed(red2))",
      "red loses 1 to blue",
      "FW-A11 wins(blue)",
    ]);
    expect([game.accept().story, game.platoon("blue").state.pinned]).toEqual([["FW-A11 consolidates(blue)"], false]);
    const broken = duel().play(ASSAULT).accept(1, 1, 3);
    expect([broken.accept().story, broken.accept().story]).toEqual([
      ["FW-A9 breaksOff(red)", "FW-A11 wins(blue)"],
      ["FW-A11 consolidates(blue)", "FW-X51 pinned(red)"],
    ]);
  });
});

describe("FW-X47: the test to counterattack", () => {
  const RULE = { unhitStandFirm: true };

  it("is passed without a die after a round with no hit, under the Rulebook preset alone", () => {
    const game = step([blue(rifles(1)), red(rifles(1), 3)], RULE)
      .play(ASSAULT)
      .accept(1, 3);
    expect([game.story.at(-1), answersTo(game.battle).map(({ type }) => type)]).toEqual([
      "FW-X47 standsFirm(red)",
      ["counterattack", "breakOff"],
    ]);
    expect(game.accept(3).story).toEqual([
      "FW-A9 counterattacks(red)",
      "FW-A5 fight(red) 4+ failed",
      "FW-A5 strikes(red, 0, 1)",
      "FW-X47 standsFirm(blue)",
    ]);
    expect(duel().play(ASSAULT).accept(1, 3, 3).question).toBe("breakOff red");
  });

  it("is still forced by a hit that was saved", () => {
    expect(
      step([blue(rifles(1)), red(["su-85"], 3)], RULE)
        .play(ASSAULT, 4)
        .accept(1, 1, 4, 6, 3).question,
    ).toBe("breakOff red");
  });

  it("is re-rolled by the commander's platoon only", () => {
    const game = step([blue(rifles(1)), red(["mortar", "commander-rifle"], 3)])
      .edit("red2", { y: 40 })
      .play(ASSAULT)
      .accept(1, 3, 4);
    expect([game.story.slice(-2), game.question]).toEqual([
      ["FW-A8 counterattack(red) 4+ failed", "FW-A8 reroll(counterattack(red)) 4+ passed"],
      "counterattack red",
    ]);
  });

  it("is not taken by observers alone, nor with an unarmoured tank within four inches", () => {
    expect(
      step([blue(rifles(1)), red(["observer"], 3)], RULE)
        .play(ASSAULT)
        .accept(1, 1).question,
    ).toBe("breakOff red");
    const soft = (y: number) => duel(rifles(1), ["mortar", "truck"]).edit("red2", { kind: "tank", y }).play(ASSAULT);
    expect([soft(23).accept(1).question, soft(40).accept(1, 4).question]).toEqual([
      "breakOff red",
      "counterattack red",
    ]);
    expect(duel(rifles(1), ["mortar", "truck"]).play(ASSAULT).accept(1, 4).question).toBe("counterattack red");
  });

  it("sends an Independent team away when its platoon counterattacks, but a Warrior fights on", () => {
    const observed = (change: Partial<Team>) =>
      step([blue(rifles(2)), red(["mortar", "mortar"], 3)])
        .edit("red2", { traits: ["independent"], ...change })
        .play(ASSAULT)
        .accept(1, 1, 4);
    const game = observed({}).accept(1, 4);
    expect(game.story.slice(1, 4)).toEqual([
      "FW-X47 breaksOff(red2)",
      "FW-A5 fight(red) 4+ failed",
      "FW-A5 strikes(red, 0, 1)",
    ]);
    expect(nearestGap(game.member("red2").team, game.platoon("blue").teams)).toBeGreaterThan(4);
    expect(observed({ mobility: "immobile" }).accept(1, 4).lost()).toEqual(["red2"]);
    expect(observed({ warrior: true }).accept(1, 1, 4).story[2]).toBe("FW-A5 strikes(red, 0, 2)");
  });

  it("FW-X48: leaves guns that are out of contact no choice but to break off", () => {
    const game = step([blue(rifles(1)), red(times(2, "mortar"), 3, { spacing: 4.5 })])
      .play(ASSAULT)
      .accept(6, 4);
    expect([
      game.question,
      ids(movableTeams(game.battle, "breakOff")),
      movableTeams(game.battle, "counterattack"),
    ]).toEqual(["breakOff red", ["red2"], []]);
    expect(game.why(counter())).toEqual(["- notAsked!"]);
  });

  it("credits a joint counterattack's kills to the platoons that made them", () => {
    const game = step([blue(rifles(3)), red(["mortar"], 3), red(["mortar"], 3, { id: "other", y: 22.5 })]).play(
      ASSAULT,
    );
    game.play(charge(pose("blue1", 22.375), pose("blue2", 22.375, 22.5)), 1, 1, 4).play(counter(), 6, 6, 4);
    expect(game.story.filter((line) => /strikes|loses/.test(line))).toEqual([
      "FW-A5 strikes(red, 1, 1)",
      "FW-A5 strikes(other, 1, 1)",
      "blue loses 1 to red",
      "blue loses 1 to other",
    ]);
  });
});

describe("leaving the fight", () => {
  it("FW-X49: a team breaks off by its normal move for the ground, never towards the enemy or into a lake", () => {
    const game = step([blue(rifles(1)), red(["mortar", "truck"], 3)], {}, [strip("field", 28, 29)])
      .edit("red2", { y: 25 })
      .play(ASSAULT)
      .accept(1, 1);
    const why = (...poses: TeamPose[]) => game.why(breakOff(...poses));
    expect([why(pose("red1", 29.6)), why(pose("red1", 29.9))]).toEqual([[], ["FW-X49 tooFar(red1, 6.3, 6)"]]);
    expect([why(pose("red2", 24.2, 37)), why(pose("red2", 29.2, 25))]).toEqual([[], ["FW-X49 tooFar(red2, 5, 4)"]]);
    expect([why(pose("red2", 24.2, 23)), why(pose("red1", 23.625, 19.5, 270))]).toEqual([
      ["FW-X49 mustLeave(red2)"],
      [],
    ]);
    game.battle.terrain = [strip("lake", 28, 29)];
    expect(why(pose("red1", 29.6))).toEqual(["FW-X13 cannotEnter(red1)"]);
  });

  it("FW-X49: the proposal moves only those in reach, straight back and no farther than they must", () => {
    const game = duel(rifles(1), ["mortar", "mortar"]).edit("red2", { y: 28 }).play(ASSAULT).accept(1, 1);
    expect(proposal(game.battle)).toMatchObject({
      poses: [{ team: "red1", x: expect.closeTo(28.125), y: expect.closeTo(20) }],
    });
  });

  describe("FW-X50: consolidating", () => {
    const won = (terrain: Feature[] = [], ours = rifles(1)) =>
      step([blue(ours), red(["mortar"], 3), reserve()], {}, terrain)
        .play(ASSAULT)
        .play(charge(pose("blue1", 22.375)), 6);
    const objective = (x: number) => [terrainPiece("goal", "objective", { x, y: 20, facing: 0 })];
    const proposed = (game: Skirmish) =>
      (proposal(game.battle) as { poses: TeamPose[] }).poses.map(({ team, x, y }) => [
        team,
        Math.round(x),
        Math.round(y),
      ]);

    it("goes four inches, or a slower team's normal move", () => {
      const game = won([], ["rifle", "pak40"]).edit("blue2", { mobility: "immobile" });
      expect(
        [pose("blue1", 26.375), pose("blue1", 26.6), pose("blue2", 17.75, 22.5)].map((to) => game.why(consolidate(to))),
      ).toEqual([[], ["FW-X50 tooFar(blue1, 4.2, 4)"], ["FW-X50 tooFar(blue2, 1, 0)"]]);
    });

    it("ends two inches from the enemy", () => {
      const game = won().edit("reserve1", { x: 27.625 });
      expect([24.375, 24.6].map((x) => game.why(consolidate(pose("blue1", x))))).toEqual([
        [],
        ["FW-X50 tooNear(blue1, 2)"],
      ]);
    });

    it("is proposed towards an objective that comes within reach, and for a stray towards its leader", () => {
      expect([26, 30, 31].map((x) => proposed(won(objective(x))))).toEqual([[], [["blue1", 26, 20]], []]);
      expect(proposed(won([], rifles(2)).edit("blue2", { x: 22.375, y: 30 }))).toEqual([["blue2", 22, 26]]);
    });
  });
});

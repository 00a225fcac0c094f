import { describe, expect, it } from "vitest";
import type { TeamId } from "../../../src/catalog/flames-of-war/arsenal";
import { terrainPiece } from "../../../src/catalog/flames-of-war/terrain";
import { oneTo } from "../../../src/rules/core/numbers";
import type { Refit } from "../../../src/rules/core/refits";
import type { SideId } from "../../../src/rules/core/sides";
import { refitted } from "../../../src/rules/flames-of-war/campaign";
import { flamesOfWar } from "../../../src/rules/flames-of-war/game";
import { isOpeningTurn } from "../../../src/rules/flames-of-war/model/battle";
import type { Platoon, Role } from "../../../src/rules/flames-of-war/model/platoon";
import type { Motivation } from "../../../src/rules/flames-of-war/model/team";
import type { Feature } from "../../../src/rules/flames-of-war/model/terrain";
import { ORDER_BOOK, orderOf, type OrderInput } from "../../../src/rules/flames-of-war/orders";
import { teamsOnTable } from "../../../src/rules/flames-of-war/platoons/condition";
import { objectivesHeld, objectivesOf } from "../../../src/rules/flames-of-war/table/objectives";
import { Room } from "../../../src/rules/flames-of-war/table/room";
import { companyStrength } from "../../../src/rules/flames-of-war/turn/morale";
import { waitingSide } from "../../../src/rules/flames-of-war/turn/questions";
import { waitingPlatoons } from "../../../src/rules/flames-of-war/turn/waiting";
import {
  ASSAULT,
  blue,
  briefModifiers,
  firefight,
  march,
  red,
  rifles,
  SHOOT,
  Skirmish,
  strip,
  times,
} from "../../support/flames-of-war";

const START = { type: "start", sides: [], firstSide: "friendly" } satisfies OrderInput;
const pair = () => [blue(rifles(1)), red(rifles(1), 30)];
const objective = (x: number, side: SideId | null = null) =>
  terrainPiece("goal", "objective", { x, y: 20, facing: 0 }, { side });
const reds = (count: number) => oneTo(count).map((n) => red(rifles(1), 30, { id: `r${n}-`, y: n * 5 }));
const hq = (motivation: Motivation = "confident") =>
  red(["commander-rifle"], 50, { id: "hq", role: "headquarters", motivation });

describe("FW-X81: the start", () => {
  const roll = { type: "start", sides: [] } satisfies OrderInput;

  it("adds 1 for the side that finished deploying first, and rolls ties again", () => {
    const game = new Skirmish("setup", pair()).play(roll, 3, 4, 3, 3);
    expect(game.story).toEqual([
      "FW-X81 rollOffAhead(friendly, 3)",
      "FW-X81 rollOff(hostile, 4)",
      "FW-X81 rollOffAhead(friendly, 3)",
      "FW-X81 rollOff(hostile, 3)",
      "FW-X7 turnBegins(1, friendly)",
    ]);
    expect([game.cards, game.purposes[0]]).toEqual([["battle", "turn(1, friendly)"], "initiative"]);
    expect(game.events[1]).toMatchObject({ dice: [3] });
  });

  it("goes by each side's last platoon, headquarters aside, unless the order says who it was", () => {
    const first = (platoons: Platoon[], order: OrderInput = roll) =>
      new Skirmish("setup", platoons).play(order, 3, 3).battle.turn.firstSide;
    expect(first([...pair(), blue(rifles(1), { id: "late", y: 40 })])).toBe("hostile");
    expect(first([...pair(), blue(rifles(1), { id: "late", y: 40, role: "headquarters" })])).toBe("friendly");
    expect(first(pair(), { ...roll, deployedFirst: "hostile" })).toBe("hostile");
  });

  it("needs two sides with troops, and no battle under way", () => {
    expect(new Skirmish("setup", pair()).mark({ destroyed: true }, "red1").why(START)).toEqual([
      "FW-X7 needsTwoSides!",
    ]);
    expect(new Skirmish("movement", pair()).why(START)).toEqual(["- alreadyStarted!"]);
  });

  it("slows only the first side's first turn of a Free-for-All", () => {
    const game = new Skirmish("setup", pair()).play({ ...START, freeForAll: true });
    expect([
      isOpeningTurn(game.battle),
      isOpeningTurn(game.wait(3).battle),
      isOpeningTurn(game.wait(3).battle),
    ]).toEqual([true, false, false]);
  });
});

describe("FW-X80: objectives", () => {
  it("an open one that a side deploys on is its to defend, and the enemy's to take", () => {
    const game = new Skirmish("setup", pair(), {}, [objective(20)]).play(START);
    expect(game.story).toEqual(["FW-X80 defends(friendly)", "FW-X7 turnBegins(1, friendly)"]);
    expect(game.wait(9).battle.turn).toMatchObject({ phase: "movement", number: 2, activeSide: "hostile" });
    expect(game.edit("blue1", { y: 60 }).edit("red1", { x: 22 }).wait(6).battle.turn.winner).toBe("hostile");
  });

  it("one that belongs to the side that stands on it is taken in turn 2, and not before", () => {
    const game = new Skirmish("setup", pair(), {}, [objective(20, "friendly")]).play(START);
    expect(game.story).toEqual(["FW-X7 turnBegins(1, friendly)"]);
    expect(game.wait(6).story).toEqual([
      "FW-X7 turnBegins(2, friendly)",
      "FW-X82 takesObjective(friendly)",
      "- victory(friendly)",
      "FW-X82 score(6, 1)",
    ]);
    expect(game.cards).toEqual(["turn(2, friendly)", "result"]);
  });

  it("only the objective that was held is defended, and only objectives count", () => {
    const terrain = [
      objective(20),
      { ...objective(35), id: "far" },
      strip("wood", 0, 5),
      { ...objective(60, "hostile"), id: "theirs" },
    ];
    const { battle } = new Skirmish("setup", pair(), {}, terrain).play(START);
    expect(objectivesOf(battle, "friendly").map(({ id }) => id)).toEqual(["far"]);
    expect(objectivesOf(battle, "hostile").map(({ id }) => id)).toEqual(["goal", "far", "theirs"]);
  });

  it("is held from four inches by working teams, but not by transports or observers", () => {
    const holds = (team: TeamId, x: number, state = {}) => {
      const game = march([team], [objective(x)])
        .mark(state, "blue1")
        .pin("blue");
      return objectivesHeld(game.battle, "friendly").length === 1;
    };
    expect([holds("rifle", 25), holds("rifle", 25.2), holds("sherman", 25), holds("tiger", 25)]).toEqual([
      true,
      false,
      true,
      true,
    ]);
    expect([holds("truck", 22), holds("observer", 22), holds("sherman", 22, { bailedOut: true })]).toEqual([
      false,
      false,
      false,
    ]);
  });
});

describe("FW-X82: the result gives its reason and the score", () => {
  it.each([
    [0, "6, 1"],
    [1, "5, 2"],
    [2, "4, 3"],
    [3, "4, 3"],
  ])("a concession to a side that lost %i platoons", (lost, score) => {
    const game = new Skirmish("movement", [blue(rifles(1)), ...reds(4)]).mark(
      { destroyed: true },
      ...oneTo(lost).map((n) => `r${n}-1`),
    );
    expect(game.play({ type: "concede", side: "friendly" }).story).toEqual([
      "- concedes(friendly)",
      "FW-X82 leavesField(friendly)",
      "- victory(hostile)",
      `FW-X82 score(${score})`,
    ]);
  });

  it.each([
    [0, 1],
    [1, 2],
    [2, 3],
    [3, 3],
  ])("a draw in which %i enemy platoons were destroyed", (lost, points) => {
    const game = new Skirmish("movement", [blue(rifles(1)), ...reds(4)]).mark(
      { destroyed: true },
      ...oneTo(lost).map((n) => `r${n}-1`),
    );
    expect(game.play({ type: "stop" }).story).toEqual([
      "FW-X82 stopped",
      "- draw",
      `FW-X82 drawScore(friendly, ${points})`,
      "FW-X82 drawScore(hostile, 1)",
    ]);
  });

  it("the last team lost", () => {
    const game = firefight([blue(rifles(1)), red(rifles(1), 10)]).shoot(6, 1);
    expect(game.story.slice(-3)).toEqual(["FW-X82 wipedOut(hostile)", "- victory(friendly)", "FW-X82 score(6, 1)"]);
    expect(game.battle.turn).toMatchObject({ phase: "over", activeSide: null, ledgers: [], question: null });
    expect(new Skirmish("movement", [blue(rifles(1))]).play({ type: "resume" }).story[0]).toBe("FW-X82 lastStanding");
  });

  it("only transports left", () => {
    const game = firefight([blue(rifles(1)), red(["rifle", "truck"], 10)]).shoot(6, 1);
    expect(game.story.at(-3)).toBe("FW-X82 wipedOut(hostile)");
  });

  it("the turn limit, at which a held objective counts", () => {
    const last = (terrain: Feature[], number = 2) =>
      new Skirmish("movement", pair(), {}, terrain).at({ number, turnLimit: 2, winnerAtLimit: "hostile" }).wait(6);
    expect(last([]).story.slice(0, 2)).toEqual(["FW-X82 timeIsUp", "- victory(hostile)"]);
    expect(last([objective(20)]).story.slice(0, 2)).toEqual(["FW-X82 takesObjective(friendly)", "- victory(friendly)"]);
    expect(last([], 1).battle.turn).toMatchObject({ number: 2, phase: "movement" });
  });

  it("FW-X63: a company that breaks, with no re-roll, or has no commander", () => {
    const broken = (others: Platoon[], lost = ["r1-1", "r2-1"]) =>
      new Skirmish("assault", [blue(rifles(1)), ...others]).mark({ destroyed: true }, ...lost);
    expect(
      broken([...reds(3), hq("fearless")])
        .endStep(2)
        .story.slice(1, 4),
    ).toEqual(["FW-X63 company(hostile) 3+ failed", "FW-X63 companyBreaks(hostile)", "FW-X82 leavesField(hostile)"]);
    expect(broken(reds(3)).endStep().story[1]).toBe("FW-X63 noCommander(hostile)");
    expect(broken(reds(4)).endStep().story).toEqual(["FW-X7 turnBegins(1, hostile)"]);
    const extras = [hq(), red(["truck"], 40, { id: "trucks" })];
    expect(companyStrength(broken([...reds(3), ...extras]).battle, "hostile")).toEqual({ destroyed: 2, fighting: 1 });
  });

  it("a third side plays in its turn, and the battle goes on without one that concedes", () => {
    const yellow = { ...red(rifles(1), 40, { id: "yellow" }), side: "neutral" } as const;
    const game = new Skirmish("setup", [...pair(), yellow]).play({ ...START, firstSide: "hostile" });
    expect(oneTo(3).map(() => game.wait(3).story[0])).toEqual([
      "FW-X7 turnBegins(1, neutral)",
      "FW-X7 turnBegins(1, friendly)",
      "FW-X7 turnBegins(2, hostile)",
    ]);
    expect(game.play({ type: "concede", side: "hostile" }).story).toEqual([
      "- concedes(hostile)",
      "FW-X7 turnBegins(2, neutral)",
    ]);
    expect(game.wait(6).story).toEqual(["FW-X7 turnBegins(3, neutral)"]);
  });
});

describe("what lasts only for a battle", () => {
  const worn = (phase: "movement" | "setup") =>
    new Skirmish(phase, [blue(["sherman", "rifle", "truck", "rifle", "truck", "rifle"]), red(rifles(1), 30)])
      .pin("blue")
      .mark({ bailedOut: true, boggedDown: true, turret: 90 }, "blue1")
      .mark({ dugIn: true }, "blue2")
      .mark({ carrier: "blue3" }, "blue4")
      .mark({ withdrawn: true }, "blue5")
      .edit("blue5", { y: 20 })
      .mark({ destroyed: true }, "blue6");

  function leftovers(game: Skirmish): string[] {
    const { pinned, teams } = game.platoon("blue").state;
    return [{ pinned }, ...teams].flatMap((state) =>
      Object.entries(state).flatMap(([name, value]) => (value && name !== "item" ? name : [])),
    );
  }

  it("ends with it, and every team has a place of its own", () => {
    const game = worn("movement").play({ type: "stop" });
    const room = new Room(game.battle);
    expect(leftovers(game)).toEqual(["destroyed"]);
    expect(teamsOnTable(game.platoon("blue")).map(({ team }) => room.isFree(team, team))).toEqual(Array(5).fill(true));
  });

  it("is cleared at the start, but for the foxholes and seats of the deployment", () => {
    expect(leftovers(worn("setup").play(START))).toEqual(["dugIn", "carrier", "destroyed"]);
    expect(leftovers(worn("movement").play({ type: "stop" }).mark({ dugIn: true }, "blue2").play(START))).toEqual([
      "dugIn",
      "destroyed",
    ]);
  });

  it("is all cleared at the start if the last battle ended without clearing it", () => {
    expect(leftovers(worn("setup").at({ phase: "over" }).play(START))).toEqual(["destroyed"]);
  });

  it("Repair clears it and Replace brings back the lost, and neither does the other's work", () => {
    const after = (refit: Refit) => {
      const game = worn("setup");
      Object.assign(game.platoon("blue").state, { fled: true, leader: "item-blue2" });
      game.platoon("blue").state = refitted(game.platoon("blue"), refit)!;
      const { fled, leader } = game.platoon("blue").state;
      return [leftovers(game), fled, leader];
    };
    expect(after("repair")).toEqual([["carrier", "withdrawn", "destroyed"], true, "item-blue2"]);
    expect(after("replace")).toEqual([
      ["pinned", "bailedOut", "boggedDown", "turret", "dugIn", "carrier"],
      false,
      null,
    ]);
    expect([refitted(worn("setup").platoon("blue"), "rearm"), refitted(blue(rifles(1)), "repair")]).toEqual([
      null,
      null,
    ]);
  });
});

describe("FW-X8: the Starting Step", () => {
  it("FW-X9: rallies, remounts and then frees, for its own side alone", () => {
    const game = new Skirmish("assault", [
      blue(rifles(1)),
      red(["rifle", "sherman", "sherman", "sherman"], 30, { skill: "veteran" }),
    ])
      .pin("blue")
      .pin("red");
    game
      .mark({ bailedOut: true, boggedDown: true }, "red2", "red3")
      .mark({ boggedDown: true }, "red4")
      .endStep(3, 4, 3, 3, 2);
    expect(game.story.slice(1)).toEqual([
      "FW-X9 rally(red) 4+ failed",
      "FW-X9 remount(red2) 4+ passed",
      "FW-X9 remount(red3) 4+ failed",
      "FW-X9 free(red2) 3+ passed",
      "FW-X9 free(red4) 3+ failed",
    ]);
    expect([game.platoon("red").state.pinned, game.state("red2").boggedDown, game.state("red4").boggedDown]).toEqual([
      true,
      false,
      true,
    ]);
    expect(game.purposes).toEqual(["morale", "morale", "morale", "skill", "skill"]);
  });

  it("FW-X62: tests a lone infantry team that has lost its platoon, and no other", () => {
    const story = (teams: TeamId[], dice: number[], role: Role = "combat") =>
      new Skirmish("assault", [blue(rifles(1)), red(teams, 30, { role }), ...reds(1)])
        .mark({ destroyed: true }, "red1")
        .endStep(...dice)
        .story.slice(1);
    expect(story(["rifle", "rifle", "truck"], [3])).toEqual([
      "FW-X62 soleSurvivor(red) 4+ failed",
      "FW-M1 flees(red)",
      "red loses 2 to nobody",
      "red destroyed by nobody",
    ]);
    for (const teams of [["rifle", "hmg"], rifles(3), ["truck", "rifle"], ["rifle"]] as TeamId[][])
      expect(story(teams, [])).toEqual([]);
    expect(story(rifles(2), [], "headquarters")).toEqual([]);
  });

  it("FW-X61: a step's hits and hurts end with it, and only a hurt platoon tests", () => {
    const low = (switches = {}) =>
      new Skirmish("shooting", [blue(rifles(1)), red(times(3, "hmg"), 30), ...reds(1)], switches).mark(
        { destroyed: true },
        "red1",
        "red2",
      );
    expect(low().noted("red", { hits: 4 }).endStep().battle.turn.ledgers).toMatchObject([{ hits: 0, hurt: false }]);
    const game = low({ strictMorale: true }).pin("red").noted("red", { hurt: true }).endStep(4);
    expect([game.story[0], briefModifiers(game.tests[0]!.modifiers)]).toEqual([
      "FW-M2 morale(red) 5+ failed",
      ["FW-X1 confident 4", "FW-M3 mustExceed 1"],
    ]);
    expect(game.platoon("red").state).toMatchObject({ fled: true, pinned: false });
  });
});

describe("FW-X7: whose go it is", () => {
  it("says which side and which step an order belongs to", () => {
    const game = new Skirmish("movement", [blue(rifles(1)), red(rifles(1), 3)]);
    expect([game.why(game.shift("red1", 1)), game.why(SHOOT), game.why(ASSAULT)]).toEqual([
      ["FW-X7 notYourGo(friendly)"],
      ["FW-S1 wrongStep(shooting)"],
      ["FW-A1 wrongStep(assault)"],
    ]);
    expect(game.wait(2).why(game.shift("blue1", -1))).toEqual(["FW-X7 wrongStep(movement)"]);
    expect(game.play(ASSAULT).why(game.shift("blue1", -1))).toEqual(["FW-A12 questionOpen(friendly)!"]);
    expect(game.why({ type: "nextPhase" })).toEqual(["FW-A12 questionOpen(friendly)"]);
    expect(game.force({ type: "nextPhase" }).question).toBeNull();
    expect(new Skirmish("setup", [blue(rifles(1)), red(rifles(1), 3)]).why(ASSAULT)).toEqual(["FW-A1 noBattle!"]);
  });

  it("refuses a platoon that is missing or lost", () => {
    const game = new Skirmish("movement", [...pair(), blue(rifles(1), { id: "gone" })]).mark(
      { destroyed: true },
      "gone1",
    );
    expect([game.why({ type: "digIn", unit: "none" }), game.why({ type: "digIn", unit: "gone" })]).toEqual([
      ["- noSuchUnit!"],
      ["- outOfBattle(gone)!"],
    ]);
  });

  it("gives each order to its step, and to its platoon's or its side's commanders", () => {
    const { battle } = march(rifles(1));
    const facts = (input: OrderInput) => {
      const order = orderOf(input);
      return [ORDER_BOOK.entryOf(order).phase(order, battle), flamesOfWar.authority(order)];
    };
    for (const type of ["move", "digIn", "dismount", "sendToRear", "recall"] as const)
      expect(facts({ type, unit: "blue" })).toEqual(["movement", { unit: "blue" }]);
    expect(facts({ type: "charge", side: "hostile" })).toEqual([null, { side: "hostile" }]);
    expect(facts({ ...SHOOT, overrule: { visible: false } })).toEqual(["shooting", "gm"]);
    expect([-7, -6, 6, 7].map((modifier) => flamesOfWar.parse({ ...SHOOT, modifier }) !== null)).toEqual([
      false,
      true,
      true,
      false,
    ]);
  });

  it("lists the platoons that can still act in each step", () => {
    const platoons = [
      blue(rifles(2)),
      blue(times(3, "mortar"), { id: "guns", back: 15 }),
      blue(rifles(1), { id: "far", y: 70 }),
      red(rifles(1), 3),
    ];
    const game = new Skirmish("movement", platoons).edit("blue2", { y: 40 });
    const ids = () => waitingPlatoons(game.battle).map(({ id }) => id);
    expect(ids()).toEqual(["blue", "guns", "far"]);
    game.play(game.shift("far1", 1)).play(game.shift("blue2", 1));
    expect(ids()).toEqual(["blue", "guns"]);
    game.mark({ boggedDown: true }, "guns1", "guns2", "guns3");
    expect(ids()).toEqual(["blue"]);
    game.mark({ boggedDown: false }, "guns1", "guns2", "guns3").endStep();
    expect(ids()).toEqual(["blue"]);
    game.edit("red1", { y: 30, x: 35 });
    expect(ids()).toEqual(["blue", "guns"]);
    game.noted("blue", { shot: true });
    expect(ids()).toEqual(["guns"]);
    game.edit("red1", { y: 20, x: 23 }).endStep();
    expect(ids()).toEqual(["blue"]);
    game.play({ type: "stop" });
    expect([ids(), waitingSide(game.battle)]).toEqual([[], null]);
  });
});

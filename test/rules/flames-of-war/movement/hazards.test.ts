import { describe, expect, it } from "vitest";
import { march, strip } from "../../../support/flames-of-war";
import { atNight, patch, reasons, scores } from "../../../support/flames-of-war-ground";

const cross = (game, ...faces) => game.play(game.shift("blue1", 4), ...faces);
const together = (game, ...faces) =>
  game.play(
    { type: "move", unit: "blue", moves: ["blue1", "blue2"].flatMap((id) => game.shift(id, 4).moves) },
    ...faces,
  );
const across = (kind, ...teams) => march(teams, [strip(kind, 21, 22)]);
const xOf = (game, id = "blue1") => game.place(id)[0];
const HALTED = ["FW-X12 halted(blue1)"];

describe("FW-Y26 to FW-Y28: who may cross a fortification", () => {
  const ruleAgainst = (kind, team) => {
    const game = across(kind, team);
    return reasons(game, game.shift("blue1", 3));
  };

  it.each(["trench", "gunPit", "wire", "minefield"])("foot teams and tracks may enter a %s", (kind) => {
    expect(["rifle", "hmg", "sherman", "stuart", "tiger"].flatMap((team) => ruleAgainst(kind, team))).toEqual([]);
  });

  it.each(["truck", "sdkfz-251", "ba-64"])("a %s may enter only mines", (team) => {
    expect(["trench", "gunPit", "wire", "minefield", "field"].map((kind) => ruleAgainst(kind, team))).toEqual([
      ["FW-Y26 cannotCross(blue1, trench)"],
      ["FW-Y26 cannotCross(blue1, gunPit)"],
      ["FW-Y27 cannotCross(blue1, wire)"],
      [],
      [],
    ]);
  });

  it("a gun is pushed into its pit with no check, but not through wire", () => {
    expect(xOf(cross(across("gunPit", "45mm")))).toBe(23);
    expect(ruleAgainst("wire", "45mm")).toEqual(["FW-Y27 cannotCross(blue1, wire)"]);
  });

  it("a trench takes a tank a Skill test, and infantry nothing", () => {
    expect([3, 4].map((face) => cross(across("trench", "sherman"), face).state("blue1").boggedDown)).toEqual([
      true,
      false,
    ]);
    expect(cross(across("trench", "rifle")).tests).toEqual([]);
  });

  it("a road carries nobody past wire", () => {
    const game = march(["rifle"], [patch("road", [0, 80], [19, 21]), strip("wire", 21, 22)]);
    expect(scores(cross(game, 4))).toEqual(["FW-Y27 4+"]);
  });
});

describe("FW-Y27: wire", () => {
  it("stops a foot team that fails just short of it, for the turn", () => {
    const game = cross(across("wire", "rifle"), 3);
    expect(game.story).toEqual(["FW-Y27 wire(blue1) 4+ failed"]);
    expect([game.purposes, xOf(game), game.state("blue1").boggedDown]).toEqual([["skill"], 20.9, false]);
    expect(reasons(game, game.shift("blue1", -1))).toEqual(HALTED);
  });

  it("stays when a foot team has crossed, which may go on", () => {
    const game = cross(across("wire", "rifle"), 4);
    expect([game.battle.terrain.length, reasons(game, game.shift("blue1", 1))]).toEqual([1, []]);
  });

  it("holds a tank that bogs in it, and stays", () => {
    const game = cross(across("wire", "sherman"), 1);
    expect([xOf(game), game.battle.terrain.length, game.story.at(-1)]).toEqual([
      21.1,
      1,
      "FW-X13 boggedDown(blue1, wire)",
    ]);
  });

  it("is no obstacle to those who follow the tank that crushed it", () => {
    const game = together(across("wire", "sherman", "sherman"), 2);
    expect(game.story).toEqual(["FW-X13 bogging(blue1, wire) 2+ passed", "FW-Y27 crushesWire(blue1)"]);
    expect([xOf(game), xOf(game, "blue2"), game.battle.terrain]).toEqual([22.8, 22.8, []]);
    expect(reasons(game, game.shift("blue2", 1))).toEqual([]);
  });
});

describe("FW-Y28: mines", () => {
  it("take one Motivation test for the platoon, and a Skill test for each team", () => {
    const game = together(across("minefield", "sherman", "sherman"), 4, 4, 4);
    expect(game.story).toEqual([
      "FW-Y28 enterMines(blue) 4+ passed",
      "FW-Y28 mines(blue1) 4+ passed",
      "FW-Y28 mines(blue2) 4+ passed",
    ]);
    expect(game.purposes).toEqual(["morale", "skill", "skill"]);
  });

  it("keep out every team for the turn, once the platoon has failed", () => {
    const game = cross(across("minefield", "sherman", "sherman"), 3);
    game.play(game.shift("blue2", 4));
    expect([xOf(game), xOf(game, "blue2")]).toEqual([20.9, 20.9]);
    expect(reasons(game, game.shift("blue1", -1))).toEqual(HALTED);
  });

  it("stop a team that fails inside them, and hit it", () => {
    const game = cross(across("minefield", "rifle"), 4, 3, 3);
    expect([xOf(game), scores(game)]).toEqual([21.1, ["FW-Y28 4+", "FW-Y28 4+", "FW-S9 3+"]]);
    expect(reasons(game, game.shift("blue1", -1))).toEqual(HALTED);
  });

  it("hit pioneers only if they fail twice", () => {
    expect(cross(across("minefield", "pioneer"), 4, 4).platoon("blue").state.pinned).toBe(false);
    expect(cross(across("minefield", "pioneer"), 4, 3, 3, 3).platoon("blue").state.pinned).toBe(true);
  });
});

describe("bogging checks that are rolled again", () => {
  const isBogged = (game) => game.state("blue1").boggedDown;

  it("FW-Y14: a passed one at night, but not a failed one", () => {
    const night = (...faces) => cross(atNight(across("hedge", "sherman")), ...faces);
    expect([night(2, 2), night(2, 1), night(1)].map(isBogged)).toEqual([false, true, true]);
    expect(scores(night(2, 2))).toEqual(["FW-X13 2+", "FW-Y14 2+"]);
  });

  it("FW-Y37: a failed one by an ace with that skill", () => {
    const ace = (skill, ...faces) => {
      const game = across("hedge", "panzer-iv").at({ aces: [{ platoon: "blue", skill }] });
      game.platoon("blue").rules = ["tigerAces"];
      return cross(game, ...faces);
    };
    expect(
      [ace("sureFooted", 1, 2), ace("sureFooted", 1, 1), ace("sureFooted", 2), ace("swift", 1)].map(isBogged),
    ).toEqual([false, true, false, true]);
  });
});

describe("FW-X17: the way to a transport", () => {
  const BOARD = { type: "mount", unit: "blue", carrier: "blue2", teams: ["blue1"] };
  const beyond = (kind, team) => across(kind, team, "truck").edit("blue2", { x: 24, y: 20, facing: 0 });

  it("a team boards only if it gets through the wire", () => {
    const [stopped, through] = [3, 4].map((face) => beyond("wire", "rifle").play(BOARD, face));
    expect([stopped.state("blue1").carrier, xOf(stopped), through.state("blue1").carrier]).toEqual([
      null,
      20.9,
      "blue2",
    ]);
  });

  it("a gun is not pushed through wire to its tow", () => {
    expect(reasons(beyond("wire", "45mm"), BOARD)).toEqual(["FW-Y27 cannotCross(blue1, wire)"]);
  });

  it("mines take the platoon's nerve and the team's skill", () => {
    const game = beyond("minefield", "rifle").play(BOARD, 4, 4);
    expect([scores(game), game.state("blue1").carrier]).toEqual([["FW-Y28 4+", "FW-Y28 4+"], "blue2"]);
  });

  it("a team that stands alongside rolls nothing", () => {
    const game = across("wire", "rifle", "truck").edit("blue2", { x: 21.5, y: 20, facing: 0 }).play(BOARD);
    expect(game.state("blue1").carrier).toBe("blue2");
  });
});

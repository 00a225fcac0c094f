import { describe, expect, it } from "vitest";
import type { TeamId } from "../../../src/catalog/flames-of-war/arsenal";
import { platoonSource } from "../../../src/catalog/flames-of-war/companies";
import type { SideId } from "../../../src/rules/core/sides";
import { flamesOfWar } from "../../../src/rules/flames-of-war/game";
import { overlap } from "../../../src/rules/flames-of-war/model/bases";
import { membersOf, placePlatoon, type Platoon } from "../../../src/rules/flames-of-war/model/platoon";
import type { Skill } from "../../../src/rules/flames-of-war/model/team";
import { nerveOf } from "../../../src/rules/flames-of-war/odds/losses";
import { isLedByCommander, leaderOf, outOfCommand, ratingOf } from "../../../src/rules/flames-of-war/platoons/command";
import {
  canBePinned,
  isDestroyed,
  platoonStrength,
  teamName,
} from "../../../src/rules/flames-of-war/platoons/condition";
import { isInTurret, turretOf } from "../../../src/rules/flames-of-war/platoons/turrets";
import {
  blue,
  brief,
  briefModifiers,
  firefight,
  march,
  red,
  rifles,
  RULEBOOK,
  Skirmish,
  times,
} from "../../support/flames-of-war";

const hq = (team: TeamId, gap: number, more = {}) =>
  blue([team], { id: "hq", role: "headquarters", back: 1.25 + gap, ...more });
const strays = (game: Skirmish) => outOfCommand(game.platoon("blue")).map(({ team }) => team.id);

describe("FW-X3: mixed ratings", () => {
  it("a platoon tests and is hit on the worst of its teams in play", () => {
    const game = firefight([blue(rifles(1)), red(rifles(3), 10, { skill: "veteran", motivation: "fearless" })]);
    const ratings = () => [
      ratingOf(game.battle, game.platoon("red"), "skill"),
      ratingOf(game.battle, game.platoon("red"), "motivation"),
    ];
    game.edit("red1", { skill: "conscript" }).edit("red2", { motivation: "reluctant", skill: "trained" });
    expect([ratings(), game.volleys()]).toEqual([["conscript", "reluctant"], [[1, 2]]]);
    expect(nerveOf(game.battle, game.platoon("red"))).toBeCloseTo(2 / 6);
    game.mark({ destroyed: true }, "red1");
    expect([ratings(), game.volleys()]).toEqual([["trained", "reluctant"], [[1, 3]]]);
    game.mark({ destroyed: true }, "red2", "red3");
    expect(ratings()).toEqual(["veteran", "fearless"]);
  });

  it("a joined commander counts if he is worse, and does not if he is better or away", () => {
    const score = (skill: Skill, gap: number) =>
      new Skirmish("movement", [blue(rifles(1)), hq("commander-rifle", gap, { skill }), red(rifles(1), 30)]).play(
        { type: "digIn", unit: "blue" },
        1,
      ).tests[0]!;
    expect(
      [score("conscript", 2), score("conscript", 2.2), score("veteran", 2)].map(
        ({ modifiers }) => briefModifiers(modifiers)[0],
      ),
    ).toEqual(["FW-X1 conscript 5", "FW-X1 trained 4", "FW-X1 trained 4"]);
  });
});

describe("FW-X4, FW-X5: command", () => {
  it.each([
    ["conscript", "rifle", 2],
    ["trained", "rifle", 4],
    ["veteran", "rifle", 6],
    ["conscript", "sherman", 4],
    ["trained", "sherman", 6],
    ["veteran", "sherman", 8],
  ] as const)("%s %s teams are in command at %i inches", (skill, team, inches) => {
    const width = team === "rifle" ? 2 : 1.2;
    const at = (gap: number) => strays(new Skirmish("movement", [blue([team, team], { skill, spacing: width + gap })]));
    expect([at(inches), at(inches + 0.2)]).toEqual([[], ["blue2"]]);
  });

  it("Warriors, observers and passengers are never strays, and without a leader all others are", () => {
    const game = new Skirmish("movement", [
      blue(["command-rifle", "second-rifle", "observer", "rifle", "rifle"], { spacing: 10 }),
    ]).mark({ carrier: "truck" }, "blue5");
    expect(strays(game)).toEqual(["blue4"]);
    expect(strays(march(["command-rifle", "rifle", "rifle"]).mark({ destroyed: true }, "blue1"))).toEqual([
      "blue2",
      "blue3",
    ]);
  });

  it("the command team leads wherever it is listed, and a headquarters is led by whoever is left", () => {
    expect(leaderOf(blue(["rifle", "command-rifle"]))?.team.id).toBe("blue2");
    const game = new Skirmish("movement", [blue(["commander-rifle", "second-rifle"], { role: "headquarters" })]).mark(
      { destroyed: true },
      "blue1",
    );
    expect(leaderOf(game.platoon("blue"))?.team.id).toBe("blue2");
  });

  it("the commander leads the nearest friendly platoon in his distance and his own, and the 2iC none", () => {
    const led = (...others: Platoon[]) => {
      const { battle } = new Skirmish("movement", [blue(rifles(1)), ...others]);
      return battle.platoons.filter((platoon) => isLedByCommander(battle, platoon)).map(({ id }) => id);
    };
    expect([led(hq("commander-rifle", 4)), led(hq("commander-rifle", 4.2)), led(hq("second-rifle", 1))]).toEqual([
      ["blue", "hq"],
      ["hq"],
      [],
    ]);
    expect(led(hq("commander-rifle", 3), blue(rifles(1), { id: "near", back: 6 }))).toEqual(["hq", "near"]);
    expect(led(hq("commander-rifle", 3), red(["command-rifle"], -7))).toEqual(["blue", "hq"]);
    expect(led(blue(["commander-rifle", "second-rifle"], { id: "hq", back: 4, spacing: 1.5 }))).toEqual(["blue", "hq"]);
  });
});

describe("FW-X6: losing a leader", () => {
  const hit = (...others: Platoon[]) => firefight([blue(rifles(1)), red(["commander-rifle"], 10), ...others]);

  it("a Warrior who lives is said to survive, in his host's place, and one who does not to be lost", () => {
    const game = hit(red(rifles(2), 13, { id: "near" }))
      .mark({ dugIn: true }, "near1")
      .shoot(6, 1, 3);
    expect(game.story.slice(2)).toEqual([
      "(FW-X6 warrior(red1))",
      "FW-X6 warriorEscapes(red1, near1)",
      "(FW-S12 teamDestroyed(near1))",
      "near loses 1 to blue",
    ]);
    expect([game.place("red1"), game.state("red1").dugIn, game.purposes]).toEqual([
      game.place("near1"),
      true,
      ["toHit", "save", "skill"],
    ]);
    expect(hit(red(rifles(2), 13, { id: "near" })).shoot(6, 1, 4).story[3]).toBe("FW-X6 warriorLost(red1)");
  });

  it.each([
    ["hmg", 13],
    ["command-rifle", 13],
    ["second-rifle", 13],
    ["rifle", 15.2],
  ] as const)("he cannot take over %s at %d inches", (team, range) => {
    expect(
      hit(red([team], range, { id: "near" }))
        .shoot(6, 1)
        .lost(),
    ).toEqual(["red1"]);
  });

  it("the nearest working tank of the platoon takes over, but no infantry team does", () => {
    const shot = (game: Skirmish) =>
      game
        .edit("red1", { command: true })
        .edit("blue1", { weapons: [{ ...game.member("blue1").team.weapons[0]!, range: 10 }] });
    const tanks = firefight([blue(["pak40"]), red(times(4, "stuart"), 10), red(["stuart"], 12, { id: "other" })])
      .edit("red2", { x: 33 })
      .edit("red3", { x: 33 })
      .edit("red4", { x: 33, y: 25.5 });
    expect(shot(tanks).mark({ boggedDown: true }, "red2").shoot(6, 1, 1, 6).story).toContain(
      "FW-X6 takesCommand(red3, red)",
    );
    const foot = firefight([blue(rifles(1)), red(rifles(2), 10)]).edit("red2", { x: 33 });
    expect(leaderOf(shot(foot).shoot(6, 1).platoon("red"))).toBeUndefined();
  });

  it("a Warrior appoints the nearest team that is no transport, in the Starting Step", () => {
    const platoons = [blue(["truck", "command-rifle", "rifle", "rifle"]), hq("second-rifle", 2), red(rifles(1), 30)];
    const game = new Skirmish("assault", platoons)
      .at({ activeSide: "hostile" })
      .mark({ destroyed: true }, "blue2")
      .edit("blue3", { y: 30 });
    expect(game.endStep().story[1]).toBe("FW-X6 takesCommand(blue4, blue)");
    expect(game.endStep().story).toEqual([]);
  });
});

describe("a platoon's condition", () => {
  it("counts transports in the rear as left, and teams that fled or are withdrawn as lost", () => {
    const game = march(["rifle", "rifle", "rifle", "truck", "truck"])
      .mark({ withdrawn: true }, "blue2", "blue4", "blue5")
      .mark({ destroyed: true }, "blue3", "blue5");
    expect(platoonStrength(game.platoon("blue"))).toEqual({ left: 2, max: 5 });
    game.platoon("blue").state.fled = true;
    expect(platoonStrength(game.platoon("blue"))).toEqual({ left: 0, max: 5 });
  });

  it("is Destroyed with its last fighting team, and one of transports alone with its last", () => {
    const gone = (teams: TeamId[], state: object) => isDestroyed(march(teams).mark(state, "blue1").platoon("blue"));
    const [dead, away] = [{ destroyed: true }, { withdrawn: true }];
    expect([
      gone(["rifle", "truck"], dead),
      gone(rifles(2), dead),
      gone(["truck", "truck"], dead),
      gone(["truck"], dead),
      gone(["truck"], away),
    ]).toEqual([true, false, false, true, false]);
    expect(isDestroyed(blue([]))).toBe(false);
  });

  it("FW-X34: cannot be pinned if all of it is armoured", () => {
    expect([canBePinned(blue(["sherman", "m3-half-track"])), canBePinned(blue(["sherman", "truck"]))]).toEqual([
      false,
      true,
    ]);
  });

  it("names a team by its number on the sheet, even if an earlier one has no token", () => {
    const source = platoonSource("shermans");
    const platoon = placePlatoon(source, { id: "blue", side: "friendly", hidden: true }, [
      { id: "t", item: source.items[2]!._id, x: 0, y: 0, facing: 0 },
    ]);
    expect(teamName(membersOf(platoon)[0]!)).toEqual({
      key: "fow.numbered",
      data: { number: 3, team: { id: "t", name: "M4 Sherman", catalogId: "fow-team-sherman", hidden: true } },
    });
  });

  it("FW-X29: has a turret only on an armoured tank with an all-round gun, and the co-axial MG turns with it", () => {
    const turret = (id: TeamId) => {
      const { team } = march([id]).member("blue1");
      return team.weapons.map((weapon) => isInTurret(team, weapon));
    };
    expect([turret("sherman"), turret("stug"), turret("rifle")]).toEqual([
      [true, false, true, false],
      [false, false],
      [false],
    ]);
    const facing = (id: TeamId) => turretOf(march([id]).mark({ turret: 30 }, "blue1").member("blue1")).facing;
    expect([facing("sherman"), facing("stug")]).toEqual([120, 90]);
  });
});

describe("losses on a card", () => {
  it("have a row for each type of team, and leave out platoons that lost nothing", () => {
    const game = firefight([blue(rifles(1)), red(["rifle", "rifle", "rifle", "hmg"], 10)])
      .mark({ destroyed: true }, "red3")
      .shoot(6, 1);
    const casualties = game.events.filter((event) => event.type === "casualties");
    expect(
      casualties.map(({ style, rows }) => [
        style,
        rows.map(({ label, max, before, after }) => [brief(label), max, before, after]),
      ]),
    ).toEqual([
      [
        "pips",
        [
          ["named(red1)", 3, 2, 1],
          ["named(red4)", 1, 1, 1],
        ],
      ],
    ]);
    expect(game.tests).toMatchObject([
      { attack: true, successes: 1 },
      { attack: false, successes: 0 },
    ]);
  });

  it("FW-X18: tell of the passengers' saves, and a wreck keeps no other state", () => {
    const game = firefight([blue(rifles(1)), red(["truck", "rifle", "rifle"], 10)])
      .mark({ carrier: "red1" }, "red2", "red3")
      .mark({ boggedDown: true, bailedOut: true, dugIn: true }, "red1");
    expect(game.shoot(6, 4, 4, 5).story.slice(2)).toEqual([
      "(FW-S12 teamDestroyed(red1))",
      "FW-X18 passengers(red1) 5+ failed",
      "(FW-X18 teamDestroyed(red2))",
      "FW-X18 pinned(red)",
      "red loses 2 to blue",
    ]);
    expect([game.state("red1"), game.purposes]).toMatchObject([
      { boggedDown: false, bailedOut: false, dugIn: false },
      ["toHit", "save", "save"],
    ]);
  });

  it("FW-X30, FW-X31: tell of bailing out, and of a crew that gives up", () => {
    const tanks = () => firefight([blue(["pak40"]), red(["sherman"], 10), red(rifles(1), 50, { id: "far" })], RULEBOOK);
    expect(tanks().shoot(6, 6, 6, 6, 3, 3, 3).story.slice(3, 6)).toEqual([
      "FW-X30 bailedOut(red1)",
      "FW-X31 bailedAgain(red1) 4+ failed",
      "(FW-X31 teamDestroyed(red1))",
    ]);
    expect(tanks().shoot(6, 6, 6, 1, 3, 3).story.slice(3)).toEqual([
      "(FW-S12 teamDestroyed(red1))",
      "red loses 1 to blue",
      "red destroyed by blue",
    ]);
  });

  it("outside a battle, bring a morale test at once", () => {
    const game = new Skirmish("setup", [blue(rifles(1)), red(times(3, "hmg"), 10)]).mark({ destroyed: true }, "red3");
    expect(game.shoot(6, 1, 3).platoon("red").state.fled).toBe(true);
  });
});

describe("a hidden enemy", () => {
  const hiding = () => {
    const game = new Skirmish("movement", [
      blue(rifles(1)),
      red(["truck", "rifle", "rifle"], 3),
      red(rifles(1), 30, { id: "far" }),
    ]);
    return game.mark({ carrier: "red1" }, "red2");
  };
  const seen = ({ battle }: Skirmish, side: SideId) =>
    flamesOfWar
      .seenBy(battle, (unit) => unit.side === side)
      .platoons.map(({ teams }) => teams.map(({ id }) => id).join());

  it("is left out of what a side sees, by platoon or by team, with its passengers", () => {
    const [whole, part] = [hiding(), hiding().edit("red1", { hidden: true } as object)];
    whole.platoon("red").hidden = true;
    expect([seen(whole, "friendly"), seen(part, "friendly")]).toEqual([
      ["blue1", "far1"],
      ["blue1", "red3", "far1"],
    ]);
    expect(seen(whole, "hostile")).toEqual(["blue1", "red1,red2,red3", "far1"]);
    expect(seen(part.edit("red3", { hidden: true } as object), "friendly")).toEqual(["blue1", "far1"]);
  });

  it("bars no move, and a team that would end on its base stops beside it", () => {
    const game = hiding();
    game.platoon("red").hidden = true;
    game.play(game.shift("blue1", 4.8));
    expect(overlap(game.member("blue1").team, game.member("red1").team)).toBe(false);
  });
});

import { describe, expect, it } from "vitest";
import { cardsOf } from "../../../src/rules/core/events";
import { gap, overlap } from "../../../src/rules/flames-of-war/model/bases";
import { planMove } from "../../../src/rules/flames-of-war/movement/move";
import { allowanceOf } from "../../../src/rules/flames-of-war/movement/route";
import { orderOf, type OrderInput } from "../../../src/rules/flames-of-war/orders";
import { outOfCommand } from "../../../src/rules/flames-of-war/platoons/command";
import { blue, march, SHOOT, Skirmish, strip, times } from "../../support/flames-of-war";

function east(game: Skirmish, inches: number, double = false): OrderInput {
  const { x, y } = game.member("blue1").team;
  return { type: "move", unit: "blue", double, moves: [{ team: "blue1", path: [{ x: x + inches, y }] }] };
}

describe("movement", () => {
  it("leaves room for the tank behind when the one in front bogs down", () => {
    const game = march(["sherman", "sherman"], [strip("hedge", 23, 23.5)]);
    const moves = [
      { team: "blue1", path: [{ x: 26, y: 20 }] },
      { team: "blue2", path: [{ x: 22, y: 20 }], facing: 90 },
    ];
    game.play({ type: "move", unit: "blue", moves }, 1);
    expect(game.state("blue1").boggedDown).toBe(true);
    expect(overlap(game.member("blue1").team, game.member("blue2").team)).toBe(false);
  });

  it("keeps a transport in command of the command team that it carries", () => {
    const game = march(["truck", "command-rifle", "rifle"]).mark({ carrier: "blue1" }, "blue2");
    const order = orderOf({ type: "move", unit: "blue", moves: [{ team: "blue1", path: [{ x: 30, y: 20 }] }] });
    expect(planMove(game.battle, game.platoon("blue"), order)).toMatchObject({ strays: ["blue3"] });
  });

  it.each([
    ["rifle", null, 6],
    ["sherman", null, 12],
    ["stuart", null, 16],
    ["tiger", null, 8],
    ["pak40", null, 4],
    ["sherman", "field", 8],
    ["truck", "field", 4],
    ["truck", "road", 18],
  ] as const)("FW-X11: %s over %s goes %i inches", (team, kind, inches) => {
    const game = march([team], kind ? [strip(kind, 0, 80)] : []);
    expect(game.refusal(east(game, inches + 0.02))).toBeNull();
    expect(game.refusal(east(game, inches + 0.2))?.rule).toBe("FW-X11");
    expect(game.refusal(east(game, inches + 0.2), true)).toBeNull();
  });

  it("adds up the parts of a move, and posts no card", () => {
    const game = march(["rifle"]);
    expect(cardsOf(game.play(east(game, 4)).events)).toEqual([]);
    expect(allowanceOf(game.battle, game.member("blue1"))).toBeCloseTo(2);
    expect(game.refusal(east(game, 3))?.rule).toBe("FW-X11");
  });

  it("moves a whole platoon in formation", () => {
    const game = march(times(3, "rifle"));
    const moves = game.platoon("blue").teams.map(({ id, x, y }) => ({ team: id, path: [{ x: x + 3, y: y + 4 }] }));
    game.play({ type: "move", unit: "blue", moves });
    expect(game.platoon("blue").teams.map(({ x, y }) => [x, y])).toEqual([
      [22.375, 24],
      [22.375, 26.5],
      [22.375, 29],
    ]);
  });

  it("FW-X12: a team past the cap halts at the terrain's edge", () => {
    const game = march(["sherman"], [strip("field", 28, 40)]);
    expect(game.play(east(game, 12)).member("blue1").team.x).toBeCloseTo(28);
    expect(game.refusal(east(game, -1))?.rule).toBe("FW-X12");
  });

  it("FW-X12: keeps two inches from the enemy, on the table and off other bases", () => {
    const game = march(["sherman", "sherman"], [], 4);
    const to = (x: number, y: number): unknown =>
      game.refusal({ type: "move", unit: "blue", moves: [{ team: "blue1", path: [{ x, y }] }] })?.reason.key;
    expect(game.refusal(east(game, 2))).toBeNull();
    expect([to(21, 20), to(30, 20), to(18.8, 22), to(-1, 20)]).toEqual(
      ["tooNear", "tooNear", "noRoom", "offTable"].map((key) => `fow.refusal.${key}`),
    );
  });

  it("FW-X13, FW-X14, FW-X9: a tank bogs in a wood on a 1, and is freed by a Skill test", () => {
    const game = march(["sherman"], [strip("wood", 22, 30)]);
    game.play(east(game, 8), 1);
    expect([game.state("blue1").boggedDown, game.refusal(east(game, 1))?.rule]).toEqual([true, "FW-X14"]);
    expect(game.member("blue1").team.x).toBeCloseTo(22.1);
    for (let step = 0; step < 5; step++) game.endStep();
    expect(game.endStep(4).state("blue1").boggedDown).toBe(false);
  });

  it("FW-X13, FW-X90: one check a feature, none on foot, wide tracks, and no wheels in a stream", () => {
    const tank = march(["t-34"], [strip("wood", 20, 30)]);
    expect(tank.play(east(tank, 4), 1, 4).play(east(tank, 4)).member("blue1").team.x).toBeCloseTo(26.8);
    const [foot, truck, tracked] = (["hmg", "truck", "sherman"] as const).map((team) =>
      march([team], [strip("stream", 21, 22)]),
    );
    expect(foot!.play(east(foot!, 6)).tests).toEqual([]);
    expect(truck!.refusal(east(truck!, 4))?.rule).toBe("FW-X13");
    expect(tracked!.play(east(tracked!, 4), 4).tests[0]?.targetNumber).toBe(4);
  });

  it("FW-X15: at the double goes twice as far, cannot shoot, and draws twice the dice", () => {
    const game = march(["rifle"], [], 22);
    game
      .play(east(game, 7, true))
      .play(east(game, 5))
      .endStep();
    expect(game.refusal(SHOOT)?.rule).toBe("FW-X15");
    expect(game.endStep().endStep().endStep().volleys({ unit: "red", target: "blue" })).toEqual([[4, 3]]);
    for (const barred of [march(["rifle"], [], 19), march(["rifle"], [strip("field", 22, 24)])])
      expect(barred.refusal(east(barred, 12, true))?.rule).toBe("FW-X15");
    const fast = march(["t-34"]);
    expect(fast.refusal(east(fast, 32, true))).toBeNull();
  });

  it("FW-X16: digging in takes a Skill test, counts as moving, and lasts until the team moves", () => {
    const dig = { type: "digIn", unit: "blue" } as const;
    expect(march(["rifle-mg"]).play(dig, 3).state("blue1").dugIn).toBe(false);
    const game = march(["rifle-mg"], [], 10).play(dig, 4);
    expect([game.state("blue1").dugIn, game.refusal(east(game, 1))?.rule]).toEqual([true, "FW-X16"]);
    expect(game.endStep().volleys()).toEqual([[1, 5]]);
    for (let step = 0; step < 5; step++) game.endStep();
    expect(game.play(east(game, 1)).state("blue1").dugIn).toBe(false);
  });

  it("FW-X34: a pinned team may go back, but not towards an enemy that it sees", () => {
    const game = march(["rifle"], [], 20);
    game.platoon("blue").state.pinned = true;
    expect([game.refusal(east(game, 1))?.rule, game.refusal(east(game, -1))]).toEqual(["FW-X34", null]);
  });

  it("FW-X5: a team beyond the chain of command is reported", () => {
    const game = new Skirmish("movement", [blue(["command-rifle", "rifle", "rifle"], { spacing: 5.5 })]);
    expect(outOfCommand(game.platoon("blue"))).toEqual([]);
    game.member("blue3").team.y += 1;
    expect(outOfCommand(game.platoon("blue")).map(({ team }) => team.id)).toEqual(["blue3"]);
  });

  it("FW-X17: passengers mount, ride and dismount, and the empty transport goes to the rear", () => {
    const game = march(["m3-half-track", "rifle", "pak40"]);
    const mount = { type: "mount", unit: "blue", carrier: "blue1" } as const;
    const dismount = { type: "dismount", unit: "blue" } as const;
    const nextTurn = (): void => [1, 2, 3, 4, 5, 6].forEach(() => game.endStep());
    expect(game.refusal(mount)?.reason.key).toBe("fow.refusal.full");
    game.play({ ...mount, teams: ["blue2"] });
    expect([game.refusal(east(game, 12)), game.refusal(dismount)?.rule]).toEqual([null, "FW-X17"]);
    nextTurn();
    expect(game.play(east(game, 10)).member("blue2").team.x).toBeCloseTo(28.8);
    expect(game.refusal(dismount)?.reason.key).toBe("fow.refusal.transportMoved");
    nextTurn();
    game.play(dismount);
    expect(gap(game.member("blue1").team, game.member("blue2").team)).toBeLessThan(0.5);
    expect(game.endStep().state("blue1")).toMatchObject({ withdrawn: true, destroyed: false });
  });

  it("passengers get off a transport that is deleted", () => {
    const game = march(["truck", "rifle"]).mark({ carrier: "blue1" }, "blue2");
    game.platoon("blue").teams.shift();
    expect(game.play({ type: "resume" }).state("blue2").carrier).toBeNull();
  });
});

import { describe, expect, it } from "vitest";
import type { Platoon } from "../../../src/rules/flames-of-war/model/platoon";
import type { Feature } from "../../../src/rules/flames-of-war/model/terrain";
import { shortened } from "../../../src/rules/flames-of-war/movement/shorten";
import { orderOf } from "../../../src/rules/flames-of-war/orders";
import { blue, red, Skirmish, strip } from "../../support/flames-of-war";

/** Where the first team's waypoints end up, from where it stands, when its move is cut short. */
function cut(platoons: Platoon[], steps: [east: number, south: number][], terrain: Feature[] = []) {
  const { battle } = new Skirmish("movement", platoons, {}, terrain);
  const platoon = battle.platoons[0]!;
  const { id, x, y } = platoon.teams[0]!;
  const path = steps.map(([east, south]) => ({ x: x + east, y: y + south }));
  const order = shortened(battle, platoon, orderOf({ type: "move", unit: platoon.id, moves: [{ team: id, path }] }));
  return order.moves.flatMap((move) => move.path.map((to) => [to.x - x, to.y - y].map((n) => Number(n.toFixed(2)))));
}

describe("moving as far as allowed", () => {
  it("FW-X11: leaves a legal move as it is, and cuts a long one at the allowance, past its waypoint", () => {
    expect(cut([blue(["rifle"]), red(["rifle"], 20)], [[5, 0]])).toEqual([[5, 0]]);
    expect(
      cut(
        [blue(["rifle"]), red(["rifle"], 20)],
        [
          [4, 0],
          [4, 9],
        ],
      ),
    ).toEqual([
      [4, 0],
      [4, 2],
    ]);
  });

  it("FW-X11: a tank that sets out in rough ground has 8″", () => {
    expect(cut([blue(["sherman"]), red(["rifle"], 25)], [[15, 0]], [strip("ploughed", 0, 22)])).toEqual([[8, 0]]);
  });

  it("FW-X12: stops 2″ from the enemy, and leaves out a team that can go no nearer", () => {
    expect(cut([blue(["rifle"]), red(["rifle"], 5)], [[6, 0]])).toEqual([[3, 0]]);
    expect(cut([blue(["rifle"]), red(["rifle"], 2)], [[6, 0]])).toEqual([]);
  });
});

import { expect, test } from "vitest";
import {
  done,
  fire,
  HIT,
  hurt,
  LASER,
  move,
  point,
  red,
  rolls,
  Table,
  type Options,
} from "../../../support/battletech";

const duel = (options?: Options<"point">) => new Table([point("blue", 10, options), red(point("red", 9, options))]);
const pass = (side: "friendly" | "hostile") => ({ type: "pass", side }) as const;

test("BT-T1: ties are rerolled, the loser acts first, and phases with nothing to do are skipped", () => {
  const table = new Table([point("blue", 30), red(point("red", 2))]).start({}, rolls(7, 7, 9, 4));
  expect(table.refusal(done("blue"))).toBe("BT-T1 notYourGo");
  table.play(done("red")).play(done("blue"), rolls(3, 8));
  expect(table.battle.turn).toMatchObject({ number: 2, phase: "movement", activeSide: "friendly" });
});

test("three units against seven (BT-T2)", () => {
  const units = [1, 2, 3].map((row) => point(`L${row}`, row));
  const table = new Table([...units, ...[4, 5, 6, 7, 8, 9, 10].map((row) => red(point(`W${row}`, row)))]).start();
  let goes = "";
  while (table.battle.turn.phase === "movement") {
    const { id } = table.battle.units.find(
      ({ id, side }) => side === table.battle.turn.activeSide && !table.ledger(id).acted,
    )!;
    table.play(done(id));
    goes += id[0];
  }
  expect(goes).toBe("LWWLWWLWWW");
});

test("BT-T1: fire is simultaneous, so the dead shoot back and both sides can lose", () => {
  const table = duel({ troopers: 1, armor: 2 })
    .start()
    .endPhase()
    .play(fire("blue", LASER, "red"), HIT);
  expect(table.isDestroyed("red")).toBe(true);
  expect(table.play(fire("red", LASER, "blue"), HIT).battle.turn).toMatchObject({ phase: "over", winner: null });
});

test("a side wins when the other is destroyed, concedes or leaves, or by lasting to the limit", () => {
  const edge = new Table([point("blue", 1), red(point("red", 9))]).start();
  expect(duel().start().refusal({ type: "leave", unit: "blue" })).toBe("notAtEdge");
  const endings = [
    duel()
      .start()
      .play(hurt("blue", 11, { areaEffect: true })),
    duel().start().play({ type: "concede", side: "friendly" }),
    edge.play({ type: "leave", unit: "blue" }),
    duel().start({ turnLimit: 1, winnerAtLimit: "hostile" }).endPhase().play(pass("friendly")).play(pass("hostile")),
  ];
  for (const { battle } of endings) expect(battle.turn).toMatchObject({ phase: "over", winner: "hostile" });
});

test("a side that concedes in mid-move does not hold up the other two", () => {
  const table = new Table([point("blue", 10), red(point("red", 5)), { ...point("grey", 20), side: "neutral" }]).start(
    {},
    rolls(2, 5, 9),
  );
  expect(table.play(move("blue", 11)).play({ type: "concede", side: "friendly" }).refusal(done("red"))).toBeNull();
});

test("a move that the GM allows out of turn can be finished", () => {
  expect(duel().start().override(move("red", 8)).play(done("red")).battle.turn.activeSide).toBe("friendly");
});

test("a unit destroyed in mid-move has had its go", () => {
  const table = new Table([point("a", 10), point("b", 12), red(point("c", 5)), red(point("d", 6))])
    .start()
    .play(move("a", 9));
  expect(table.play(hurt("a", 11, { areaEffect: true })).battle.turn.activeSide).toBe("hostile");
});

test("reinforcements of a new side act last", () => {
  const table = duel().start();
  table.battle.units.push({ ...point("grey", 20), side: "neutral" });
  expect(table.play({ type: "resume" }).play(done("blue")).play(done("red")).battle.turn.activeSide).toBe("neutral");
});

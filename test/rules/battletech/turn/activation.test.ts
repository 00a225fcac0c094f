import { expect, test } from "vitest";
import { battletech } from "../../../../src/rules/battletech/game";
import { openLedger } from "../../../../src/rules/battletech/model/battle";
import type { Ledger, PlayedPhase } from "../../../../src/rules/battletech/model/turn";
import type { Unit } from "../../../../src/rules/battletech/model/unit";
import { orderOf } from "../../../../src/rules/battletech/orders";
import { goRefusal, nextWaiting, openMover, waitingUnits } from "../../../../src/rules/battletech/turn/activation";
import {
  aboard,
  brawling,
  building,
  done,
  firing,
  mech,
  move,
  moving,
  point,
  red,
  rolls,
  RULEBOOK,
  Table,
  vehicle,
} from "../../../support/battletech";

const GUN = { gear: { CT: ["medium-laser"] } };
const US = { unit: { id: "us", name: "us" } };
const refused = (rule: string | null, key: string, data?: object) => ({
  rule,
  reason: { key: `refusal.${key}`, data },
});
const why = (table: Table, phase: PlayedPhase) => goRefusal(table.battle, table.unit("us"), phase);
const idsOf = (units: Iterable<Unit>) => [...units].map(({ id }) => id).filter((id) => !id.includes("sentry"));
const waiting = ({ battle }: Table) => idsOf(waitingUnits(battle, "friendly"));

function noted(table: Table, ledger: Partial<Ledger>, id = "us") {
  Object.assign(openLedger(table.battle, table.unit(id)), ledger);
  return table;
}

test("BT-T1: an order of another phase, of the other side, or of a unit that is done, is refused", () => {
  const table = new Table([mech("us", 10), mech("friend", 12), red(mech("foe", 2))]).start();
  expect(why(table, "movement")).toBeNull();
  expect(why(table, "weapon")).toEqual(refused("BT-T1", "wrongPhase", { phase: { key: "phase.weapon" } }));
  expect(why(table, "physical")).toEqual(refused("BT-T1", "wrongPhase", { phase: { key: "phase.physical" } }));
  expect(goRefusal(table.battle, table.unit("foe"), "movement")).toEqual(
    refused("BT-T1", "notYourGo", { side: { key: "side.friendly" } }),
  );
  expect(why(table.play(done("us")), "movement")).toEqual(refused("BT-T1", "alreadyActed", US));
  expect(goRefusal(table.battle, table.unit("us"), "movement", { evenIfDone: true })).toBeNull();
  expect(why(firing([mech("us", 10)]), "movement")).toEqual(
    refused("BT-T1", "wrongPhase", { phase: { key: "phase.movement" } }),
  );
});

test("BT-T1: a move that has begun must end before another unit's, and only in the Movement Phase", () => {
  const table = moving([mech("us", 10), mech("friend", 20)]).play(move("friend", 19));
  expect(why(table, "movement")).toEqual(refused("BT-T1", "moveOpen", { unit: { id: "friend", name: "friend" } }));
  expect(openMover(table.play(done("friend")).battle)).toBeUndefined();
  expect(openMover(firing([mech("us", 10)]).moved("us", 2).battle)).toBeUndefined();
});

test("the dead and those who have conceded give no orders, in a battle or out of one", () => {
  const dead = mech("us", 10, { state: { destroyed: true } });
  const out = refused(null, "outOfBattle", US);
  expect([why(new Table([dead]), "weapon"), why(moving([dead]), "movement")]).toEqual([out, out]);
  const three = new Table([mech("us", 10), red(mech("foe", 2)), { ...mech("grey", 20), side: "neutral" }]);
  expect(why(three.start({}, rolls(2, 5, 9)).play({ type: "concede", side: "friendly" }), "movement")).toEqual(out);
});

test("riders, swarmers, the spent and the immobile do not move", () => {
  const omni = mech("omni", 10, { omni: true });
  const asleep = mech("us", 10, { state: { shutDown: true }, omni: true });
  const tables = [
    moving([omni, aboard(point("us", 10), "omni")]),
    moving([red(omni), aboard(point("us", 10), "omni", "swarming")]),
    noted(moving([point("us", 10)]), { inactive: true }),
    moving([asleep]),
  ];
  expect(tables.map((table) => why(table, "movement"))).toEqual([
    refused("BA-T6", "carried", US),
    refused("BT-X3", "swarmersBusy"),
    refused("BA-T24", "inactive", US),
    refused("BT-H1", "immobile", US),
  ]);
  expect(why(moving([asleep, aboard(point("rider", 10), "us")]), "movement")).toBeNull();
  expect(why(noted(moving([point("us", 10)]), { inactive: true, gait: "walk" }), "movement")).toBeNull();
});

test("a vehicle with no wheels left still has a go if it can jump", () => {
  const crippled = (jumpMP: number) =>
    waiting(moving([vehicle("us", 10, { jumpMP, state: { faults: ["immobilized"] } })]));
  expect([crippled(0), crippled(2)]).toEqual([[], ["us"]]);
});

test("riders, the spent, the helpless and a unit that rams do not fire", () => {
  const riding = [mech("omni", 10, { omni: true }), aboard(point("us", 10), "omni")];
  const ram = { kind: "charge", target: "foe" } as const;
  const tables = [
    firing(riding),
    noted(firing([point("us", 10)]), { inactive: true }),
    firing([mech("us", 10, { state: { shutDown: true } })]),
    noted(firing([mech("us", 10)]), { ram }),
  ];
  expect(tables.map((table) => why(table, "weapon"))).toEqual([
    refused("BA-T8", "carried", US),
    refused("BA-T24", "inactive", US),
    refused("BT-H1", "immobile", US),
    refused("BT-P1", "alreadyRamming"),
  ]);
  expect(why(noted(brawling([mech("us", 10)]), { ram }), "physical")).toBeNull();
  const swarmed = firing([...riding, aboard(red(point("foe", 10)), "omni", "swarming")], { switches: RULEBOOK });
  expect(waiting(swarmed)).toContain("us");
});

test("a unit is called to fire only if it has a target, a jam to clear or a friend to spot for", () => {
  const foe = red(mech("foe", 10));
  const jammed = vehicle("jammed", 30, { gear: { front: ["small-laser"] }, state: { jammed: ["small-laser"] } });
  expect(waiting(firing([mech("near", 19, GUN), mech("far", 20, GUN), jammed, foe]))).toEqual(["near", "jammed"]);
  expect(waiting(noted(firing([jammed, foe]), { stunned: true }, "jammed"))).toEqual([]);

  const battery = mech("battery", 20, { gear: { RT: ["lrm-5", "lrm-5-ammo"] } });
  const spotting = () => firing([battery, mech("eyes", 14), foe], { terrain: [[17, { level: 3 }]] });
  expect(waiting(spotting())).toEqual(["eyes"]);
  expect(waiting(noted(spotting(), { acted: true }, "battery"))).toEqual([]);
  expect(waiting(spotting().play({ type: "fire", unit: "eyes", shots: [], spot: "foe" }))).toEqual(["battery"]);
});

test("troops are called to shoot a building only if an enemy is in it, and a 'Mech to strike one", () => {
  const terrain: [number, ReturnType<typeof building>][] = [[9, building()]];
  const ours = [point("suits", 11), mech("mech", 10, GUN)];
  const foe = red(point("foe", 9));
  expect(waiting(firing(ours, { terrain }))).toEqual(["mech"]);
  expect(waiting(firing([...ours, foe], { terrain }))).toEqual(["suits", "mech"]);
  expect([waiting(brawling(ours, { terrain })), waiting(brawling([...ours, foe], { terrain }))]).toEqual([
    [],
    ["mech"],
  ]);
});

test("the next waiting units are the same ones, from after the last that acted", () => {
  const { battle } = moving(["a", "b", "c", "d"].map((id, index) => point(id, 10 + index))).play(done("b"));
  expect(idsOf(nextWaiting(battle, "friendly"))).toEqual(["c", "d", "a"]);
  expect(waiting(new Table([point("a", 10)]))).toEqual([]);
});

test("BT-T1: a side may pass only on its own go, which ends the go of all its units", () => {
  const table = new Table([point("a", 10), point("b", 12), red(point("foe", 2))]).start();
  expect(battletech.check(table.battle, orderOf({ type: "pass", side: "hostile" }))).toEqual(
    refused("BT-T1", "notYourGo", { side: { key: "side.friendly" } }),
  );
  table.play({ type: "pass", side: "friendly" });
  expect(["a", "b", "foe"].map((id) => table.ledger(id).acted)).toEqual([true, true, false]);
});

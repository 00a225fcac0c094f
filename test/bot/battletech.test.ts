import { describe, expect, it } from "vitest";
import { battletechBot } from "../../src/bot/battletech";
import { randomBattletech, randomPlayer } from "../../src/bot/battletech/random";
import type { Bot, Command } from "../../src/bot/bot";
import { BATTLETECH_ARENA } from "../../src/bot/arenas";
import { play, playOut } from "../../src/bot/simulation";
import { seededDice, seededRandom } from "../../src/rules/core/dice";
import { oneTo } from "../../src/rules/core/numbers";
import { battletech } from "../../src/rules/battletech/game";
import { DIRECTIONS, distance, neighbor } from "../../src/rules/battletech/map/hex";
import { findUnit, openLedger, type Battle } from "../../src/rules/battletech/model/battle";
import type { Unit } from "../../src/rules/battletech/model/unit";
import { ORDER_BOOK, orderOf, type Order, type OrderOf } from "../../src/rules/battletech/orders";
import {
  aboard,
  building,
  hex,
  LASER,
  mech,
  platoon,
  point,
  red,
  RULEBOOK,
  Table,
  vehicle,
  type Setting,
  type Spot,
  type TerrainInput,
} from "../support/battletech";
import { battletechMissions } from "../support/missions";
import { randomForces } from "./random-forces";

const GUN = { gear: { CT: ["medium-laser"] } };
const blue: Command = ({ side }) => side === "friendly";

/** The bot's orders for Blue over so many turns, while Red stands still and holds fire. Every roll is a 10. */
function watch(units: Unit[], { turns = 1, ...setting }: Setting & { turns?: number } = {}) {
  const [initiative, random] = [seededDice(1), seededRandom(1)];
  const dice = {
    d6: (count: number, purpose: Parameters<typeof initiative.d6>[1]) =>
      purpose === "initiative" || count !== 2 ? initiative.d6(count, purpose) : [5, 5],
  };
  const orders: Order[] = [];
  let { battle } = new Table(units, setting).start();
  while (battle.turn.number <= turns && battle.turn.phase !== "over") {
    // Red is taken to have moved, so that the bot knows where it will be.
    if (battle.turn.phase === "movement")
      for (const unit of battle.units) openLedger(battle, unit).acted ||= !blue(unit);
    const order = battletechBot(battle, blue, random);
    if (order) orders.push(order);
    const next =
      order ?? orderOf(battle.turn.phase === "movement" ? { type: "resume" } : { type: "pass", side: "hostile" });
    expect(battletech.check(battle, next)).toBeNull();
    ({ battle } = battletech.resolve(battle, next, dice));
  }
  return {
    kinds: orders.map((order) => ("kind" in order ? order.kind : order.type)),
    shots: orders.filter((order): order is OrderOf<"fire"> => order.type === "fire").flatMap(({ shots }) => shots),
    unit: (id: string) => findUnit(battle, id)!,
  };
}

/** Row 10, from column 1 to this one. */
const wall = (columns: number, terrain: TerrainInput, row = 10) =>
  oneTo(columns).map((column): [Spot, TerrainInput] => [[column, row], terrain]);

describe("movement", () => {
  it("takes cover in woods from which it can shoot", () => {
    const terrain: Setting["terrain"] = [[[6, 9], { woods: 2 }]];
    const gunner = red(mech("foe", 7, { gear: { CT: ["large-laser"], RA: ["large-laser"] } }));
    const { unit } = watch([point("suits", 11, { gear: { RA: ["ba-magshot"] } }), gunner], { terrain });
    expect(unit("suits").hex).toEqual(hex([6, 9]));
  });

  it.each([
    ["a tank", vehicle("us", 13, { gear: { front: ["machine-gun"], body: ["machine-gun-ammo"] } })],
    ["a platoon", platoon("us", 11, { groundMP: 3 })],
    ["jumping suits", point("us", 13, { gear: { RA: [LASER] } })],
  ])("finds a way round a long lake with %s", (_name, us) => {
    const terrain = [7, 8, 9, 10].flatMap((row) => wall(11, { water: 1 }, row));
    const { unit, shots } = watch([us, red(mech("foe", 3))], { terrain, turns: 14 });
    expect(distance(unit("us").hex, hex(3))).toBeLessThanOrEqual(3);
    expect(shots.length).toBeGreaterThan(0);
  });

  it("picks up troops far from the enemy, and sets them down near it", () => {
    const units = [mech("omni", 32, { omni: true, walkMP: 6, ...GUN }), point("suits", 30), red(mech("foe", 2))];
    expect(watch(units).unit("suits").state.carrier).toBe("omni");
    const later = watch(units, { turns: 5 });
    expect(later.kinds.filter((kind) => kind.endsWith("mount"))).toEqual(["mount", "dismount"]);
    expect(distance(later.unit("suits").hex, hex(2))).toBeLessThanOrEqual(6);
  });

  it("takes no lift from a carrier that cannot get to the enemy, and leaves one for good", () => {
    const terrain = wall(12, { water: 1 }, 20);
    const apc = vehicle("apc", 21, { compartment: 9 });
    const lifts = (suits: Unit) =>
      watch([apc, suits, red(mech("foe", 2))], { terrain, turns: 12 }).kinds.filter((kind) => kind.endsWith("mount"));
    const suits = point("suits", 21, { jumpMP: 0 });
    expect(lifts(suits)).toEqual([]);
    expect(lifts(aboard(suits, "apc", "inside"))).toEqual(["dismount"]);
  });

  it("holds its ground and its passengers while it knows of no enemy", () => {
    const units = [mech("omni", 10, { omni: true, ...GUN }), aboard(point("suits", 10), "omni"), red(mech("foe", 8))];
    const { battle } = new Table(units).start();
    const seen = { ...battle, units: battle.units.filter(blue) };
    expect(battletechBot(seen, blue, seededRandom(1))).toEqual(orderOf({ type: "done", unit: "omni" }));
  });

  it("goes the long way round to where it can see an enemy that it cannot reach", () => {
    // The foe is in a pit that opens to the north, beyond a moat.
    const rim = DIRECTIONS.map((way): [Spot, TerrainInput] => {
      const { column, row } = neighbor(hex(8), way);
      return [[column, row], way === 0 ? { water: 1 } : { level: 5 }];
    });
    const tank = vehicle("us", 11, { gear: { front: ["small-laser"] } });
    expect(watch([tank, red(mech("foe", 8))], { terrain: rim, turns: 14 }).shots.length).toBeGreaterThan(0);
  });

  it("BT-W3: wades only while its legs have armor", () => {
    const terrain = wall(12, { water: 1 }, 20);
    const rowAfter = (LL: number) =>
      watch([mech("us", 21, { ...GUN, armor: { LL } }), red(mech("foe", 2))], { terrain, turns: 12 }).unit("us").hex
        .row;
    expect(rowAfter(1)).toBeLessThan(20);
    expect(rowAfter(0)).toBeGreaterThan(20);
  });

  it("BT-B6: crosses a bridge only if it bears the unit", () => {
    const rowAfter = (cf: number) => {
      const terrain: Setting["terrain"] = [
        [20, { water: 1, bridge: { height: 0, exits: 9, cf } }],
        ...wall(12, { water: 1 }, 20),
      ];
      const tank = vehicle("us", 21, { gear: { front: ["small-laser"] } });
      return watch([tank, red(mech("foe", 2))], { terrain, turns: 6 }).unit("us").hex.row;
    };
    expect(rowAfter(20)).toBeLessThan(20);
    expect(rowAfter(19)).toBeGreaterThan(20);
  });

  it("BT-P1: charges with a vehicle that has nothing to fire, and not with one whose gun does more", () => {
    const kindsWith = (front: string[]) =>
      watch([vehicle("us", 13, { gear: { front } }), red(vehicle("foe", 10))], { turns: 2 }).kinds;
    expect(kindsWith([])).toContain("charge");
    expect(kindsWith(["large-laser"])).not.toContain("charge");
  });

  it("lands a VTOL to unload troops who cannot jump", () => {
    const vtol = vehicle("vtol", 25, { motion: "vtol", cruiseMP: 9, compartment: 6 });
    const { kinds, unit } = watch([vtol, aboard(platoon("men", 25), "vtol", "inside"), red(mech("foe", 2))], {
      turns: 4,
    });
    expect(kinds).toContain("dismount");
    expect(distance(unit("men").hex, hex(2))).toBeLessThanOrEqual(5);
  });

  it("BA-M6: jettisons a launcher once it is empty", () => {
    const suits = (spent: number) =>
      point("suits", 30, {
        clan: false,
        gear: { body: ["ba-srm-2", ["ba-srm-2-ammo", { shots: 2 }]] },
        state: { spent: [{ item: "ba-srm-2-ammo", shots: spent }] },
      });
    expect(watch([suits(1), red(mech("foe", 2))]).kinds).not.toContain("jettison");
    expect(watch([suits(2), red(mech("foe", 2))]).kinds[0]).toBe("jettison");
  });

  it("BT-X4: drops on swarmers, and gets up again", () => {
    const { kinds, unit } = watch([mech("us", 10), aboard(red(point("foe", 10)), "us", "swarming")]);
    expect(kinds.slice(0, 2)).toEqual(["shakeOff", "stand"]);
    expect(unit("foe").state.carrier).toBeNull();
  });
});

describe("attacks", () => {
  const rooted = { groundMP: 0, jumpMP: 0 };

  it("swarms a 'Mech and then tears at it", () => {
    const suits = point("suits", 10, { ...rooted, gear: { RA: [LASER], LA: ["magnetic-claw"] } });
    const { kinds } = watch([suits, red(mech("foe", 10))], { turns: 2 });
    expect(kinds.filter((kind) => kind !== "done")).toEqual(["swarm", "swarmDamage"]);
  });

  it("attacks the legs when it has no gun to swarm with", () => {
    const { kinds } = watch([point("suits", 12, { gear: { LA: ["battle-claw"] } }), red(mech("foe", 10))]);
    expect(kinds).toContain("legAttack");
  });

  it("closes in to kick", () => {
    expect(
      watch([mech("us", 13, { leftArm: "upperArm", rightArm: "upperArm" }), red(mech("foe", 10))]).kinds,
    ).toContain("kick");
  });

  it("BT-D6: holds back the weapons that would overheat it", () => {
    const fired = (heatSinks: number) =>
      watch([mech("us", 10, { walkMP: 0, heatSinks, gear: { RT: Array(4).fill("ppc") } }), red(mech("foe", 5))]).shots;
    expect([fired(40).length, fired(20).length, fired(10).length]).toEqual([4, 2, 1]);
  });

  it("flips its arms to fire behind it", () => {
    const arms = { leftArm: "upperArm", rightArm: "upperArm", gear: { RA: ["large-laser"] } } as const;
    expect(watch([mech("us", 10, { walkMP: 0, ...arms }), red(mech("foe", 14))]).shots).toHaveLength(1);
  });

  it("BT-B5: strikes the wall that hides an enemy", () => {
    const units = [mech("us", 10, { walkMP: 0 }), red(point("foe", 9, { gear: {} }))];
    expect(watch(units, { terrain: [[9, building()]] }).kinds).toContain("punch");
  });

  it("prefers the target that it is likelier to hit", () => {
    const units = [mech("us", 10, { walkMP: 0, ...GUN }), red(mech("hidden", [4, 7])), red(mech("exposed", [6, 7]))];
    expect(watch(units, { terrain: [[[4, 7], { woods: 2 }]] }).shots).toMatchObject([{ target: "exposed" }]);
  });

  it("BT-B3: shoots a building only if it shelters an enemy", () => {
    const terrain: Setting["terrain"] = [
      [[4, 7], building()],
      [[6, 7], building()],
    ];
    const shotsAt = (spot: Spot) =>
      watch([mech("us", 10, { walkMP: 0, ...GUN }), red(platoon("foe", spot))], { terrain }).shots;
    expect(shotsAt([6, 7])).toMatchObject([{ target: hex([6, 7]) }]);
    expect(shotsAt(30)).toEqual([]);
    const shared = [
      mech("us", 10, { walkMP: 0, ...GUN }),
      red(platoon("foe", [6, 7])),
      point("friends", [6, 7], { ...rooted, gear: {} }),
    ];
    expect(watch(shared, { terrain }).shots).toEqual([]);
  });
});

describe("whole battles", () => {
  it.each(oneTo(8))("finishes random forces %i with no refused order", (seed) => {
    const result = play(BATTLETECH_ARENA, randomForces(seed, seed % 2 ? RULEBOOK : {}, 0), { seed });
    expect(result.refusedOrders).toBe(0);
    expect(result.turns).toBeLessThan(60);
  });

  it.each<[string, Bot<Battle, Order>]>([
    ["the bot", battletechBot],
    ["random play", randomBattletech],
  ])("%s shares a side, and gives orders only to its own units", (_name, player) => {
    const opening = {
      battle: battletechMissions.battle("river-crossing"),
      start: { ...battletechMissions.start("river-crossing"), turnLimit: 6 },
    };
    const hands = opening.battle.units.map(({ id }) => id);
    const shared: Bot<Battle, Order> = (battle, _commands, random) => {
      for (const hand of hands) {
        const order = player(battle, ({ id }) => id === hand, random);
        if (!order) continue;
        const others = battle.units.filter(({ id }) => id !== hand);
        // A pass may end only the go of the one unit that it commands.
        if (order.type === "pass")
          expect(battletechBot(battle, (unit) => others.includes(unit as Unit), random)).toBeNull();
        else expect(order).toMatchObject({ unit: hand });
        expect(player === battletechBot && order.type === "pass").toBe(false);
        return order;
      }
      return null;
    };
    expect(play({ ...BATTLETECH_ARENA, bot: shared }, opening, { seed: 1 })).toMatchObject({ refusedOrders: 0 });
  });

  it("calls a draw at once when nobody can hurt anybody", () => {
    const units = [vehicle("us", 20, { motion: "vtol" }), red(vehicle("foe", 2, { motion: "vtol" }))];
    const opening = { battle: new Table(units).battle, start: orderOf({ type: "start", sides: [] }) };
    expect(play(BATTLETECH_ARENA, opening, { seed: 1 })).toEqual({ winner: null, turns: 1, refusedOrders: 0 });
  });

  it("waits before a battle, and while it is the other side's go", () => {
    const table = new Table([mech("us", 10), red(mech("foe", 2))]);
    expect(battletechBot(table.battle, () => true, seededRandom(1))).toBeNull();
    expect(battletechBot(table.start().battle, (unit) => !blue(unit), seededRandom(1))).toBeNull();
  });
});

describe("random play", () => {
  const typesGiven = (random: Bot<Battle, Order>, battles: number) => {
    const arena = { ...BATTLETECH_ARENA, random };
    const match = (seed: number) => ({ seed, randomSides: ["friendly", "hostile", "neutral"] as const });
    const played = oneTo(battles).flatMap((seed) => [...playOut(arena, randomForces(seed, {}, 6), match(seed))]);
    return new Set(played.map(({ order }) => order.type));
  };

  it("never throws a game or plays the GM, unless it is let", () => {
    const given = typesGiven(randomBattletech, 8);
    for (const type of ["concede", "leave", "damage", "nextPhase", "stop"] as const) expect(given).not.toContain(type);
  });

  it("gives every kind of order when it is", () => {
    const kinds = ORDER_BOOK.types;
    const random = seededRandom(1);
    const burdened = point("suits", [1, 10], { clan: false });
    const units = [
      mech("omni", [1, 10], { omni: true }),
      burdened,
      aboard(red(point("swarmers", [1, 10])), "omni", "swarming"),
      vehicle("apc", 10, {
        compartment: 9,
        gear: { front: ["medium-laser", "small-laser"] },
        state: { jammed: ["small-laser"] },
      }),
      vehicle("loaded", 15, { compartment: 9 }),
      aboard(platoon("men", 15), "loaded", "inside"),
      platoon("more men", 10),
      mech("fallen", 20, { state: { prone: true } }),
      red(mech("foe", 9)),
    ];
    const moving = new Table(units).start();
    const midMove = new Table(units).start().moved("apc", 1);
    const afterMove = new Table(units).start();
    openLedger(midMove.battle, midMove.unit("foe")).acted = true;
    openLedger(afterMove.battle, afterMove.unit("apc")).acted = true;
    const [firing, brawling] = [
      new Table(units).start().skipTo("weapon"),
      new Table([mech("us", 10), red(mech("foe", 9))], { terrain: [[[6, 9], building()]] }).start().skipTo("physical"),
    ];
    const zones = [{ x: 0, y: 0, width: 12, height: 36 }];
    const deploying = new Table([point("suits", 10), mech("omni", 11, { omni: true }), red(mech("foe", 2))]).start({
      terms: { sides: [{ side: "friendly", zones }], units: [{ unit: "suits" }, { unit: "omni" }] },
    });
    const hiding = new Table([point("suits", 10), red(mech("foe", 2))], { terrain: [[10, { woods: 1 }]] }).start({
      terms: { units: [{ unit: "suits", fixed: true, hides: true }] },
    });
    const gun = mech("gun", 30, { armorKind: "stealth", gear: { RT: ["thumper", "thumper-ammo", "coolant-pod"] } });
    const shelling = new Table([gun, red(mech("foe", 2))]).start();
    const mining = new Table([point("suits", 10), red(mech("foe", 2))]).start({
      terms: { sides: [{ side: "friendly", zones }], units: [{ unit: "suits" }] },
      minesToLay: [{ side: "friendly", fields: 1 }],
    });
    const player = randomPlayer({ quits: true, gm: true });
    const given = new Set<string>(["start"]);
    const ask = ({ battle }: Table) => given.add(player(battle, blue, random)?.type ?? "start");
    for (let round = 0; round < 150; round++)
      [moving, midMove, afterMove, firing, brawling, deploying, hiding, shelling, mining].forEach(ask);
    // The rarest orders come up soonest when there is nothing else to do.
    const spent = new Table([point("suits", 10), red(mech("foe", 2))]).start().moved("suits", 3, "jump");
    openLedger(spent.battle, spent.unit("suits")).halted = true;
    const slow = new Table([mech("us", 10, { walkMP: 1 }), red(mech("foe", 2))]).start();
    for (let round = 0; round < 20_000 && given.size < kinds.length; round++) {
      ask(spent);
      if (!given.has("goProne") || !given.has("eject")) ask(slow);
    }
    expect([...given].sort()).toEqual(kinds.toSorted());
  });
});

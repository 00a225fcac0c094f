// The published values and item figures are not ours to ship. They lie in a `data` folder beside SAMPLES.
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { battleValueOf, PRICES } from "../../src/catalog/battletech/prices";
import { placeUnit, type UnitSource } from "../../src/rules/battletech/model/unit";
import { isWeapon, itemsOf } from "../../src/rules/battletech/value/items";
import { mech, read, suit, tank, times, unit } from "./fixtures";

const SAMPLES = process.env.SAMPLES ?? "";
const dataFile = (name: string) => path.join(SAMPLES, "../data", name);

function rowsOf(name: string): Record<string, string>[] {
  const [head, ...rows] = readFileSync(dataFile(name), "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => line.split("\t"));
  return rows.map((row) => Object.fromEntries(head!.map((column, index) => [column, row[index] ?? ""])));
}

const placed = (text: string) =>
  placeUnit(unit(text), { id: "a", side: "friendly", hex: { column: 1, row: 1 }, facing: 0 });
const priced = (text: string) => itemsOf(placed(text), PRICES);

const spellingsOf = (row: Record<string, string>) => [row.internal!, ...row.spellings!.split("|")].filter(Boolean);
const isSuits = (row: Record<string, string>) => /^(Clan )?BA[ -]|^Battle Armor|[[(]BA[\])]/.test(row.name!);
const isClan = (row: Record<string, string>) => /^(CL|Clan|BACL)/.test(row.internal!);

describe.runIf(SAMPLES && existsSync(dataFile("battle-values.tsv")))("published figures", () => {
  it.each([
    ["meks", 0.95],
    ["vehicles", 0.87],
    ["battle-armor", 0.8],
    ["infantry", 0.8],
  ])("equal the value of %s for a share of %f", (folder, share) => {
    const rows = rowsOf("battle-values.tsv").filter(({ file }) => file!.startsWith(folder));
    const results = rows.flatMap(({ file, bv }) => {
      const result = read(readFileSync(path.join(SAMPLES, file!)));
      return "error" in result ? [] : { file, published: Number(bv), value: battleValueOf(result.data as UnitSource) };
    });
    const misses = results.filter(({ published, value }) => published !== value);
    expect(1 - misses.length / results.length, JSON.stringify(misses)).toBeGreaterThanOrEqual(share);
  });

  it("are found under every spelling of a weapon or a piece of equipment", () => {
    const rows = rowsOf("battle-value-items.tsv").filter(({ kind }) => kind === "weapon" || kind === "equipment");
    const misses = rows.flatMap((row) =>
      spellingsOf(row).flatMap((name) => {
        const type = isClan(row) ? "Clan Level 3" : "IS Level 3";
        const [price] = priced(
          isSuits(row)
            ? suit({ type, "Squad Equipment": [name] })
            : tank({ type, "Body Equipment": [name], "Turret Equipment": [] }),
        );
        const defensive = row.side === "defensive";
        const [got, wanted] = [
          [
            price?.value ?? 0,
            isSuits(row) || defensive ? 0 : (price?.heat ?? 0),
            price?.marks.includes("defensive") ?? false,
          ],
          [Number(row.bv) || 0, isSuits(row) || defensive ? 0 : Number(row.heat), defensive],
        ].map(String);
        return got === wanted ? [] : `${name}: ${got} for ${wanted}`;
      }),
    );
    expect(misses).toEqual([]);
  });

  it("are rated as weapons or as equipment, as they are published", () => {
    const rows = rowsOf("battle-value-items.tsv").filter(
      (row) => row.side === "offensive" && (Number(row.bv) || /array/.test(row.marks!)),
    );
    const misses = rows
      .filter(({ kind }) => kind === "weapon" || kind === "equipment")
      .flatMap((row) =>
        spellingsOf(row).filter((name) => {
          const [item] = itemsOf(
            placed(
              isSuits(row)
                ? suit({ "Squad Equipment": [name] })
                : tank({ "Front Equipment": [name], "Body Equipment": [] }),
            ),
            PRICES,
          );
          return isWeapon(item!) !== (row.kind === "weapon");
        }),
      );
    expect(misses).toEqual([]);
  });

  it("give each 'Mech weapon its slots", () => {
    const rows = rowsOf("battle-value-items.tsv").filter(
      (row) =>
        !isSuits(row) &&
        row.kind !== "ammo" &&
        (Number(row.bv) || row.marks) &&
        Number(row.slots) >= 1 &&
        Number(row.slots) <= 12,
    );
    const misses = rows.flatMap((row) =>
      spellingsOf(row).flatMap((name) => {
        const slots = times(Number(row.slots), name);
        const twice =
          slots.length <= 6 ? { "Left Torso": [...slots, ...slots] } : { "Left Torso": slots, "Right Torso": slots };
        const { items } = unit(mech(twice, { TechBase: isClan(row) ? "Clan" : "Inner Sphere" }));
        return items.length === 2 ? [] : `${name}: ${items.length}`;
      }),
    );
    expect(misses).toEqual([]);
  });

  it("are found under every spelling of ammunition, with a weapon that it feeds", () => {
    const rows = rowsOf("battle-value-items.tsv");
    const misses = rows
      .filter(({ kind }) => kind === "ammo")
      .flatMap((row) => {
        const weapons = rows.filter(
          (other) =>
            other.kind === "weapon" && other.ammo_group === row.ammo_group && isSuits(other) === Boolean(row.salvo_kg),
        );
        const weapon = weapons.find((other) => isClan(other) === isClan(row)) ?? weapons[0];
        return spellingsOf(row).flatMap((name) => {
          if (!weapon) return [];
          const gear = [weapon.internal!, name];
          const [fed, bin] = priced(
            row.salvo_kg ? suit({ "Squad Equipment": gear }) : tank({ "Body Equipment": gear, "Turret Equipment": [] }),
          );
          const value = Number(row.bv) * (row.salvo_kg ? Number(row.salvo_kg) / 1000 : 1);
          const explodes = row.salvo_kg || bin?.marks.includes("explosive") === (row.explosive === "15");
          const fits = Math.abs((bin?.value ?? 0) - value) < 1e-4 && (!value || bin?.group === fed?.group) && explodes;
          return fits ? [] : `${name}: ${bin?.value} for ${value}, ${bin?.group} for ${fed?.group}, ${bin?.marks}`;
        });
      });
    expect(misses).toEqual([]);
  });
});

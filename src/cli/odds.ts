import type { Command } from "commander";
import { english } from "../catalog/english";
import { total } from "../rules/core/modifiers";
import { sum } from "../rules/core/numbers";
import { isTroops } from "../rules/battletech/kinds";
import type { UnitSource } from "../rules/battletech/model/unit";
import { expectedDamage, lossOdds, shotChance, UnknownRoll } from "../rules/battletech/odds";
import { mountedWeapons } from "../rules/battletech/units/gear";
import { wholeNumber } from "./arguments";
import { bar, percent } from "./bars";
import { importPath } from "./convert";
import { duelOf, englishName, fullVolley, type Duel } from "./duel";
import { print } from "./output";

const LONGEST_RANGE = 10_000;
/** The time that exact odds take grows with the square of the weapons. */
const MOST_WEAPONS = 100;

interface Options {
  range: number;
  weapon?: string;
  json?: true;
}

interface WeaponOdds {
  name: string;
  targetNumber: number;
  hitChance: number;
}

async function readUnit(file: string, command: Command): Promise<UnitSource> {
  const result = await importPath(file);
  if ("error" in result) command.error(english(result.error));
  if (result.type === "map") command.error(`${file}: This is a board. Give a unit (.blk or .mtf).`);
  return result.data;
}

function weaponLines(weapons: WeaponOdds[], text: string | undefined): string[] {
  if (weapons.length === 0) return [`No weapon${text ? ` with "${text}" in its name` : ""} can fire at this range.`];
  const width = Math.max(6, ...weapons.map(({ name }) => name.length));
  return [
    `${"Weapon".padEnd(width)}  Needs    Hits`,
    ...weapons.map(
      ({ name, targetNumber, hitChance }) =>
        `${name.padEnd(width)}  ${`${targetNumber}+`.padStart(5)}  ${percent(hitChance)}`,
    ),
  ];
}

/** The chart stops at the greatest loss that is possible. */
function lossLines(losses: number[]): string[] {
  const shown = losses.slice(0, losses.findLastIndex((chance) => chance > 0) + 1);
  return [
    "Troopers lost",
    ...shown.map((chance, lost) => `${String(lost).padStart(2)}  ${percent(chance)}  ${bar(chance, 40)}`.trimEnd()),
    `Expected losses: ${sum(losses.map((chance, lost) => chance * lost)).toFixed(2)}`,
  ];
}

function chart(duel: Duel, options: Options): string {
  const { battle, attacker, target } = duel;
  const text = options.weapon?.toLowerCase() ?? "";
  const shots = fullVolley(duel, (weapon) => englishName(attacker, weapon).toLowerCase().includes(text));
  const weapons = shots.map((shot) => ({
    name: englishName(attacker, shot.weapon),
    targetNumber: total(shot.modifiers),
    hitChance: shotChance(shot),
  }));
  const losses = isTroops(target) && shots.length > 0 ? lossOdds(battle, shots, target) : [1];
  if (options.json) return JSON.stringify({ weapons, losses });
  const result = isTroops(target)
    ? lossLines(losses)
    : [`Expected damage: ${expectedDamage(battle, shots).toFixed(2)}`];
  const heading = `${attacker.name} fires at ${target.name} at range ${options.range}`;
  return [heading, "", ...weaponLines(weapons, options.weapon), "", ...result].join("\n");
}

async function odds(attackerFile: string, targetFile: string, options: Options, command: Command): Promise<void> {
  const duel = duelOf(await readUnit(attackerFile, command), await readUnit(targetFile, command), options.range);
  if (mountedWeapons(duel.attacker).length > MOST_WEAPONS)
    command.error(`${attackerFile}: The unit has more than the limit of ${MOST_WEAPONS} weapons for odds.`);
  try {
    print(chart(duel, options));
  } catch (error) {
    if (!(error instanceof UnknownRoll)) throw error;
    command.error(
      "There are no odds for this attack: it makes a roll that they cannot follow. Leave weapons out with --weapon.",
    );
  }
}

export function addOddsCommand(program: Command): void {
  program
    .command("odds")
    .description("chart the exact odds of one unit's fire at another, both standing still in the open")
    .argument("<attacker>", "a MegaMek unit (.blk, .mtf)")
    .argument("<target>", "a MegaMek unit (.blk, .mtf)")
    .requiredOption(
      "--range <hexes>",
      `the distance between them, up to ${LONGEST_RANGE}`,
      wholeNumber(0, LONGEST_RANGE),
    )
    .option("--weapon <text>", "fire only the weapons whose English name contains this, in any letter case")
    .option("--json", "print the odds as JSON")
    .action(odds);
}

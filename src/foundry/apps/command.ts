// Who is on which side, and who commands it.
import { isFought } from "../../rules/core/phases";
import { SIDE_IDS, type Side, type SideId } from "../../rules/core/sides";
import { wargameOf, type AnyBattle, type RosterEntry, type StartOptions } from "../base/wargame";
import { botOf, isBots } from "../data/bot-control";
import { commandersOf, DISPOSITIONS, grantOwnership, idOf, writable } from "../data/documents";
import { giveOrder, type SharedOrder } from "../referee/giving";

export const players = (): User[] => game.users.filter((user) => !user.isGM);

/** Before a battle, each side is led by the players who own a unit of it. */
export function defaultSides(roster: RosterEntry[]): Side[] {
  return SIDE_IDS.map((id) => {
    const owns = (user: User): boolean =>
      roster.some(({ side, actor }) => side === id && actor.testUserPermission(user, "OWNER"));
    return { id, name: "", commanders: players().filter(owns).map(idOf), conceded: false };
  });
}

export async function grantCommand(scene: Scene, sides: Side[]): Promise<void> {
  const wargame = wargameOf(scene);
  for (const { actor, side } of wargame.roster(scene, wargame.read(scene)))
    await grantOwnership(actor, commandersOf(sides, side));
}

export async function startBattle(scene: Scene, sides: Side[], options: StartOptions): Promise<boolean> {
  await grantCommand(scene, sides);
  // A scenario does not choose the switches.
  return giveOrder(scene, { ...options, switches: undefined, type: "start", sides } as SharedOrder);
}

export async function changeSide(scene: Scene, battle: AnyBattle, unit: RosterEntry, side: SideId): Promise<void> {
  const updates = unit.tokens.map(({ id }) => ({ _id: id, disposition: DISPOSITIONS[side] }));
  await writable(scene).updateEmbeddedDocuments("Token", updates);
  if (isFought(battle)) await grantOwnership(unit.actor, commandersOf(battle.turn.sides, side));
}

/** Whether the battle is waiting for this very user. It waits for the GM only where no player or bot will act. */
export function isMyGo(scene: Scene, battle: AnyBattle, side: SideId | null): boolean {
  if (!side) return false;
  const bot = botOf(scene);
  if (!bot.paused && isBots(bot, { id: "", side })) return false;
  const present = commandersOf(battle.turn.sides, side).filter((id) => game.users.get(id)?.active);
  return game.user.isGM ? present.length === 0 : present.includes(idOf(game.user));
}

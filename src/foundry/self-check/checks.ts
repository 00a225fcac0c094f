// One line for each assumption in docs/real-foundry.md, then each game, then the tidying up.
import { chatOrder, hooks, packs, sceneDeletion, unlinked, updates } from "./data-checks";
import { markers, terrain } from "./drawing-checks";
import { history, hud, navigation, plainNames, sidebar, styles } from "./interface-checks";
import { removeLeftovers } from "./leftovers";
import { batch, firstHex, regions, snapping, walls, waypoints } from "./movement-checks";
import { play } from "./play-check";
import { sender, settingElsewhere, settingHere } from "./user-checks";
import { PASSED, verdictOf, type Verdict } from "./verdict";
import { Workbench } from "./workbench";

async function removal(bench: Workbench): Promise<Verdict> {
  const back = await verdictOf(() => bench.leave().then(() => PASSED));
  const removed = await removeLeftovers();
  return removed === PASSED ? back : removed;
}

/** Those from `walls` on show the GM the check's own scene, so they come late. */
const CHECKS = {
  sender,
  settingHere,
  settingElsewhere,
  chatOrder,
  packs,
  updates,
  hooks,
  unlinked,
  sceneDeletion,
  firstHex,
  snapping,
  batch,
  waypoints,
  regions,
  sidebar,
  styles,
  plainNames,
  battletech: (bench) => play(bench, "battletech"),
  flamesOfWar: (bench) => play(bench, "flames-of-war"),
  walls,
  terrain,
  markers,
  hud,
  navigation,
  history,
  removal,
} satisfies Record<string, (bench: Workbench) => Verdict | Promise<Verdict>>;

export type CheckId = keyof typeof CHECKS;

export const CHECK_IDS = Object.keys(CHECKS) as CheckId[];

export async function runChecks(tell: (id: CheckId, verdict: Verdict) => void): Promise<void> {
  const bench = new Workbench();
  for (const id of CHECK_IDS) tell(id, await verdictOf(() => CHECKS[id](bench)));
}

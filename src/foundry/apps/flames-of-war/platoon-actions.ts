// What a platoon can be told to do now, for the turn panel, the HUD and its sheet.
import { isRefusal } from "../../../rules/core/refusal";
import { verdictOn } from "../../../rules/core/orders";
import { named } from "../../../rules/core/text";
import { assaultTargets, planAssault } from "../../../rules/flames-of-war/assault/launch";
import { findMember, inBattle, teamLedgerOf, type Battle } from "../../../rules/flames-of-war/model/battle";
import { orderOf } from "../../../rules/flames-of-war/model/orders";
import type { Platoon } from "../../../rules/flames-of-war/model/platoon";
import { isVehicle } from "../../../rules/flames-of-war/model/team";
import { STEPS, type Step } from "../../../rules/flames-of-war/model/turn";
import { SKILL } from "../../../rules/flames-of-war/model/values";
import { allowanceOf } from "../../../rules/flames-of-war/movement/move";
import { planMount } from "../../../rules/flames-of-war/movement/passengers";
import { basesOf, enemiesOf, friendsOf, teamsOnTable } from "../../../rules/flames-of-war/platoons/condition";
import { bombardmentOptions } from "../../../rules/flames-of-war/shooting/bombard";
import { firingRefusals } from "../../../rules/flames-of-war/shooting/shoot";
import { gap, nearestGap } from "../../../rules/flames-of-war/table/bases";
import { minBy } from "../../../rules/core/numbers";
import { situate, type Situated } from "../../data/flames-of-war/read";
import { tableRefusal } from "../../data/flames-of-war/tabletop";
import { confirm } from "../../notices";
import { giveOrder } from "../../referee/giving";
import { inBackground } from "../../system";
import { t } from "../../text";
import type { Action, PanelView } from "../../wargame";
import { orderAction } from "../actions";
import { answerActions } from "./answers";
import { isBattery, openBombardment } from "./bombard-dialog";
import { proposeMove } from "./move-dialog";
import { firstTarget, openShooting } from "./shooting-dialog";
import { chosenTeams, isSelected, platoonTitle, teamTitle } from "./status";

const TURN_DEGREES = 45;

const legal = (actions: Action[]): Action[] => actions.filter(({ refusal }) => !refusal);

/** For each transport in reach, as many of the chosen teams as it has room for, the nearest first. */
function mountActions({ scene, battle, platoon }: Situated): Action[] {
  const riders = basesOf(chosenTeams(platoon)).filter((team) => !isVehicle(team));
  const carriers = friendsOf(battle, platoon.side).filter(({ team }) => team.capacity > 0);
  return carriers.flatMap((carrier) => {
    const order = orderOf({ type: "mount", unit: platoon.id, carrier: carrier.team.id });
    for (const { id } of riders.toSorted((a, b) => gap(a, carrier.team) - gap(b, carrier.team)))
      if (!verdictOn(planMount(battle, platoon, { ...order, teams: [...order.teams, id] }))) order.teams.push(id);
    const label = t("fow.action.mount", { team: teamTitle(carrier), teams: order.teams.length });
    return order.teams.length > 0
      ? orderAction(scene, order, { id: `mount:${order.carrier}`, label, icon: "truck" })
      : [];
  });
}

function movementActions(now: Situated): Action[] {
  const { scene, battle, platoon } = now;
  const simple = (type: "digIn" | "dismount" | "sendToRear", icon: string, hint?: string): Action =>
    orderAction(scene, { type, unit: platoon.id }, { id: type, label: t(`fow.action.${type}`), icon, hint });
  const turn = (id: "turnLeft" | "turnRight", icon: string, angle: number): Action => {
    const teams = basesOf(chosenTeams(platoon));
    const moves = teams.map(({ id: team, facing }) => ({ team, path: [], facing: facing + angle }));
    return { id, label: t(`fow.action.${id}`), icon, run: () => proposeMove(scene, platoon.id, moves) };
  };
  return legal([
    ...(inBattle(battle) && teamsOnTable(platoon).length > 0
      ? [turn("turnLeft", "rotate-left", -TURN_DEGREES), turn("turnRight", "rotate-right", TURN_DEGREES)]
      : []),
    simple("digIn", "trowel", t("fow.action.digInHint", { score: SKILL[platoon.skill].test })),
    ...mountActions(now),
    simple("dismount", "person-arrow-down-to-line"),
    simple("sendToRear", "truck-arrow-right"),
  ]);
}

function shootingActions(now: Situated): Action[] {
  const { battle, platoon } = now;
  const refusal = verdictOn({ refusals: firingRefusals(battle, platoon) });
  const aim = findMember(battle.platoons, [...game.user.targets].at(-1)?.id ?? null);
  const enemy = aim?.platoon.side === platoon.side ? undefined : aim;
  const common = { refusal, primary: inBattle(battle) };
  const bombard: Action = {
    ...common,
    id: "bombard",
    label: t("fow.action.bombard"),
    icon: "explosion",
    run: () => openBombardment(now, enemy?.team.id),
  };
  const shoot: Action = {
    ...common,
    id: "shoot",
    label: t("fow.action.shoot"),
    icon: "crosshairs",
    run: () => openShooting(now, enemy?.platoon.id),
  };
  return isBattery(platoon) ? [bombard, { ...shoot, primary: false }] : [shoot];
}

/** With nobody in reach, the button for the nearest enemy says why. */
function assaultActions({ scene, battle, platoon }: Situated): Action[] {
  const own = basesOf(teamsOnTable(platoon));
  const nearest = minBy(enemiesOf(battle, platoon.side), ({ team }) => nearestGap(team, own))?.platoon;
  const possible = battle.platoons.filter(({ id }) => !isRefusal(planAssault(battle, platoon, id)));
  return (possible.length > 0 || !nearest ? possible : [nearest]).map((target) => {
    const order = { type: "assault", unit: platoon.id, target: target.id };
    const label = t("fow.action.assault", { target: named(target) });
    return orderAction(scene, order, { id: `assault:${target.id}`, label, icon: "person-rifle", primary: true });
  });
}

const STEP_ACTIONS = { movement: movementActions, shooting: shootingActions, assault: assaultActions };

export function platoonActions(now: Situated): Action[] {
  const { battle, platoon } = now;
  const { phase, activeSide, question } = battle.turn;
  const teams = teamsOnTable(platoon);
  if (question || (teams.length === 0 && phase !== "movement")) return [];
  const selectAll = (): undefined => {
    for (const { team } of teams) canvas.tokens?.get(team.id)?.control({ releaseOthers: false });
  };
  const select: Action[] = teams.every(isSelected)
    ? []
    : [{ id: "selectAll", label: t("fow.action.selectAll"), icon: "object-group", run: selectAll }];
  if (!inBattle(battle)) return [...select, ...movementActions(now), ...shootingActions(now)];
  if (activeSide !== platoon.side) return [];
  return [...STEP_ACTIONS[phase as Step](now), ...(phase === "movement" ? select : [])];
}

function mayAct(battle: Battle, platoon: Platoon): boolean {
  const { phase } = battle.turn;
  if (phase === "assault") return assaultTargets(battle, platoon).length > 0;
  if (phase === "movement")
    return teamsOnTable(platoon).some(
      (member) => !teamLedgerOf(battle, member).moved && allowanceOf(battle, member) > 0,
    );
  if (verdictOn({ refusals: firingRefusals(battle, platoon) })) return false;
  return (
    firstTarget(battle, platoon) !== undefined || (isBattery(platoon) && bombardmentOptions(battle, platoon).length > 0)
  );
}

/** Looking for every platoon's targets takes a while, and the panel asks at each redraw. */
let known = { key: "", waiting: [] as Platoon[] };

function waitingPlatoons(battle: Battle): Platoon[] {
  const key = JSON.stringify(battle);
  if (known.key !== key)
    known = {
      key,
      waiting: battle.platoons.filter((platoon) => platoon.side === battle.turn.activeSide && mayAct(battle, platoon)),
    };
  return known.waiting;
}

export function panelOf(scene: Scene, battle: Battle): PanelView {
  const { question, activeSide } = battle.turn;
  const step = battle.turn.phase as Step;
  const phases = (["starting", ...STEPS] as const).map((id) => ({
    label: t(`fow.stepShort.${id}`),
    current: id === step,
  }));
  if (question)
    return {
      phases,
      prompt: t(`fow.prompt.${question.kind}`),
      waiting: [],
      actions: answerActions(scene, battle),
    };
  const waiting = waitingPlatoons(battle);
  const isDone = waiting.length === 0;
  const label = t(`fow.pass.${step}`);
  const mayEnd = async (): Promise<boolean> =>
    isDone ||
    step === "movement" ||
    confirm(`fow.pass.${step}`, [t("fow.pass.question", { names: waiting.map(platoonTitle).join(", ") })]);
  const run = async (): Promise<boolean> => (await mayEnd()) && giveOrder(scene, { type: "pass", side: activeSide });
  return {
    phases,
    prompt: t(isDone && step !== "movement" ? `fow.idle.${step}` : `fow.prompt.${step}`),
    waiting: waiting.map(({ id }) => id),
    actions: [{ id: "pass", label, icon: "forward", primary: isDone, run }],
  };
}

/** Targeting an enemy team opens the selected platoon's dialog, whenever it could fire. */
export function registerTargeting(): void {
  Hooks.on("targetToken", (user, token, targeted) => {
    const [scene, [shooter]] = [canvas.scene, canvas.tokens?.controlled ?? []];
    if (user !== game.user || !targeted || !scene || !shooter || tableRefusal(scene)) return;
    const now = situate(scene, shooter.document.actorId);
    const target = now && findMember(now.battle.platoons, token.id);
    if (!now || !target || target.platoon.side === now.platoon.side) return;
    inBackground(
      legal(platoonActions(now))
        .find(({ id }) => id === "shoot" || id === "bombard")
        ?.run(),
    );
  });
}

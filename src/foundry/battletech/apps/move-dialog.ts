// The player confirms mode, facing and level only when there is a choice.
import { OutOfDice, tape } from "../../../rules/core/dice";
import { at, minBy, oneTo } from "../../../rules/core/numbers";
import { isRefusal, type Refusal } from "../../../rules/core/refusal";
import { battletech } from "../../../rules/battletech/game";
import { isCarrier } from "../../../rules/battletech/kinds";
import { DIRECTIONS, hexNumber, sameHex, type Hex } from "../../../rules/battletech/map/hex";
import { terrainAt, terrainTop } from "../../../rules/battletech/map/terrain";
import { speedOf } from "../../../rules/battletech/mobility/speed";
import { findUnit, ledgerOf, type Battle } from "../../../rules/battletech/model/battle";
import type { Unit } from "../../../rules/battletech/model/unit";
import { modeRefusal, modesOf } from "../../../rules/battletech/movement/gaits";
import { planRoute, type MoveRequest, type Route } from "../../../rules/battletech/movement/route";
import type { OrderInput } from "../../../rules/battletech/orders";
import { canFly, positionOf } from "../../../rules/battletech/sight/height";
import { goRefusal } from "../../../rules/battletech/turn/activation";
import { actionViews } from "../../apps/actions";
import type { Control } from "../../apps/controls";
import { atLeftEdge, LiveWindow, onePart, replaceWindow } from "../../apps/window";
import { inBackground } from "../../base/system";
import { say, t } from "../../base/text";
import type { Action } from "../../base/wargame";
import { showPath } from "../canvas/overlays";
import { readBattle } from "../data/read";
import { mayGiveUpMounting } from "./loading";
import { checkOrder, giveOrder } from "./orders";
import { gaitName } from "./status";

type Goal = Pick<MoveRequest, "waypoints" | "facing" | "elevation">;

interface Way {
  request: MoveRequest;
  route: Route | Refusal;
}

const isLegal = (way: Way): way is Way & { route: Route } => !isRefusal(way.route);

/** One way for each mode. A path that backs up is offered only where it is the cheaper. */
function waysTo(battle: Battle, unit: Unit, goal: Goal): Way[] {
  const wayOf = (mode: MoveRequest["mode"], backing: boolean): Way => {
    const request = { ...goal, mode, backing };
    return { request, route: planRoute(battle, unit, request) };
  };
  const ways = modesOf(battle, unit).map((mode) => {
    const way = wayOf(mode, false);
    // A jump cannot choose its level.
    const lands =
      mode !== "jump" || goal.elevation === null || !isLegal(way) || way.route.steps[0]?.elevation === goal.elevation;
    return lands ? [way] : [];
  });
  const backward = isCarrier(unit) ? wayOf("ground", true) : null;
  const backs = backward && isLegal(backward) && backward.route.steps.some(({ kind }) => kind === "back");
  const [ground = [], ...others] = ways;
  return [...ground, ...(backs ? [backward] : []), ...others.flat()];
}

const cheapestOf = (ways: Way[]): (Way & { route: Route }) | undefined =>
  ways
    .filter(isLegal)
    .sort(
      (a, b) => Number(a.request.mode !== "ground") - Number(b.request.mode !== "ground") || a.route.mp - b.route.mp,
    )[0];

/** The levels at which the unit could end in the hex. */
function levelsIn(battle: Battle, unit: Unit, waypoints: Hex[]): number[] {
  const terrain = terrainAt(battle, at(waypoints, waypoints.length - 1));
  const highest = canFly(unit)
    ? Math.max(terrainTop(terrain) - terrain.level, unit.state.elevation) + 6
    : (terrain.building?.height ?? 0);
  const isOpen = (elevation: number): boolean =>
    waysTo(battle, unit, { waypoints, facing: null, elevation }).some(isLegal);
  return highest === 0 ? [] : [0, ...oneTo(highest)].filter(isOpen);
}

/** Whether the move would call for dice, found by trying it without any. */
function callsForRoll(battle: Battle, unit: Unit, request: MoveRequest): boolean {
  try {
    battletech.resolve(battle, { type: "move", unit: unit.id, ...request }, tape([]));
    return false;
  } catch (error) {
    return error instanceof OutOfDice;
  }
}

async function giveMove(scene: Scene, battle: Battle, unit: Unit, request: MoveRequest): Promise<void> {
  const order: OrderInput = { type: "move", unit: unit.id, ...request };
  if (checkOrder(scene, order) || (await mayGiveUpMounting(battle, [unit]))) await giveOrder(scene, order);
}

class UnitMoveDialog extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "combined-arms-move",
    classes: ["combined-arms"],
    window: { title: "CombinedArms.move.title", icon: "fa-solid fa-route" },
    position: atLeftEdge(300),
  };

  static override PARTS = onePart("battletech/move");

  constructor(
    private readonly scene: Scene,
    private readonly unit: Unit,
    private readonly goal: Goal,
    private readonly levels: number[],
  ) {
    super();
  }

  private now(): [Battle, Unit] {
    const battle = readBattle(this.scene);
    return [battle, findUnit(battle, this.unit.id) ?? this.unit];
  }

  override actions(): Action[] {
    const [battle, unit] = this.now();
    const ways = waysTo(battle, unit, this.goal);
    const best = cheapestOf(ways);
    return ways.map(({ request, route }, index): Action => {
      const gait = isRefusal(route) ? (request.mode === "ground" ? "walk" : request.mode) : route.gait;
      const name = request.backing ? t("move.backing") : gaitName(unit, gait);
      const notes = isRefusal(route)
        ? []
        : [
            route.minimum && t("move.minimum"),
            gait === "jump" && t("move.jumpHint"),
            callsForRoll(battle, unit, request) && t("move.rolls"),
          ];
      return {
        id: request.backing ? "back" : request.mode,
        label: isRefusal(route) ? name : t("move.cost", { gait: name, mp: route.mp }),
        icon: { ground: "shoe-prints", jump: "angles-up", fly: "helicopter", swim: "water" }[request.mode],
        hint: notes.filter(Boolean).join(" "),
        primary: ways[index] === best,
        refusal: isRefusal(route) ? route : null,
        run: () => this.close().then(() => giveMove(this.scene, battle, unit, request)),
      };
    });
  }

  protected view(): object {
    const [battle, unit] = this.now();
    const steps = cheapestOf(waysTo(battle, unit, this.goal))?.route.steps ?? [];
    const end = steps.at(-1) ?? { ...positionOf(battle, unit), facing: unit.facing };
    const roof = terrainAt(battle, end.hex).building?.height;
    showPath(this.scene, unit, steps);
    const facings = DIRECTIONS.map((facing) => {
      const route = cheapestOf(waysTo(battle, unit, { ...this.goal, facing }))?.route;
      const cost = route ? t(`gaitMark.${route.gait}`, { mp: route.mp }) : "—";
      return {
        facing,
        cost,
        label: t(`compass.${facing}`),
        disabled: !route,
        selected: facing === (this.goal.facing ?? end.facing),
      };
    });
    return {
      heading: t("move.heading", {
        unit: unit.name,
        hex: hexNumber(at(this.goal.waypoints, this.goal.waypoints.length - 1)),
      }),
      facings: isCarrier(unit) && facings,
      levels: this.levels.length > 1 && [
        { value: "", label: t("move.anyLevel"), selected: this.goal.elevation === null },
        ...this.levels.map((level) => ({
          value: level,
          label: say({
            key: level === 0 ? "move.ground" : level === roof ? "move.roof" : "move.level",
            data: { level },
          }),
          selected: level === this.goal.elevation,
        })),
      ],
      actions: actionViews(this.actions()),
    };
  }

  change(field: string, { value }: Control): undefined {
    this.goal[field === "facing" ? "facing" : "elevation"] = value === "" ? null : Number(value);
  }

  /** Once the unit has moved some other way or its go is over, the draft means nothing. */
  override mayRedraw(): boolean {
    const [battle, unit] = this.now();
    const isStale = !sameHex(unit.hex, this.unit.hex) || goRefusal(battle, unit, "movement") !== null;
    if (isStale) inBackground(this.close());
    return !isStale;
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.querySelector<HTMLElement>(".ca-primary")?.focus();
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    showPath(this.scene, this.unit, null);
  }
}

/** Turns a drag into an order: at once if there is one way to make it, with a refusal if there is none. */
export async function proposeMove(
  scene: Scene,
  id: string,
  waypoints: Hex[],
  facing: number | null = null,
): Promise<void> {
  const battle = readBattle(scene);
  const unit = findUnit(battle, id);
  if (!unit) return;
  const goal = { waypoints, facing, elevation: null };
  const ways = waysTo(battle, unit, goal);
  const legal = ways.filter(isLegal);
  const levels = levelsIn(battle, unit, waypoints);
  const canTurn =
    isCarrier(unit) && DIRECTIONS.some((way) => waysTo(battle, unit, { ...goal, facing: way }).some(isLegal));
  const [onlyLevel = null] = legal.length === 0 ? levels : [];
  const hasChoice = canTurn || legal.length > 1 || levels.length > 1;
  if (hasChoice && !goRefusal(battle, unit, "movement"))
    return replaceWindow(new UnitMoveDialog(scene, unit, goal, levels));
  // Of several refusals, the most telling is that of the mode which reaches farthest.
  const speed = speedOf(battle, unit);
  const isOpen = ({ request }: Way): boolean =>
    ledgerOf(battle, unit).gait === "still" || !modeRefusal(battle, unit, request.mode);
  const telling = minBy(ways.filter(isOpen), ({ request: { mode } }) => -speed[mode === "ground" ? "run" : mode]);
  const { request } = legal[0] ?? (onlyLevel === null ? telling : undefined) ?? at(ways, 0);
  await giveMove(scene, battle, unit, { ...request, elevation: onlyLevel });
}

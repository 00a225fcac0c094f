// What Foundry's token bars and ruler say of a platoon.
import { isRefusal } from "../../../rules/core/refusal";
import { inches } from "../../../rules/flames-of-war/model/bases";
import { planMove } from "../../../rules/flames-of-war/movement/move";
import { orderOf } from "../../../rules/flames-of-war/orders";
import { platoonStrength } from "../../../rules/flames-of-war/platoons/condition";
import { say } from "../../base/text";
import { idOf } from "../../data/documents";
import { addBars } from "../../habits/bars";
import { addMeasure, type Measure } from "../../habits/ruler";
import { mustered, situate } from "../data/read";
import { Tabletop } from "../data/tabletop";

/** In the user's own units, whichever the scene has. */
const measure: Measure = (scene, token, corners) => {
  const now = situate(scene, token.actorId);
  if (!now) return null;
  const table = new Tabletop(scene);
  const moves = [{ team: idOf(token), path: corners.map((corner) => table.poseOf(token, corner)), facing: null }];
  const plan = planMove(now.battle, now.platoon, orderOf({ type: "move", unit: now.platoon.id, moves }));
  const route = isRefusal(plan) ? undefined : plan.routes[0];
  return route ? say(inches(route.length)) : null;
};

export function registerReadouts(): void {
  addBars(["platoon"], { strength: (actor) => platoonStrength(mustered(actor)) });
  addMeasure("flames-of-war", measure);
}

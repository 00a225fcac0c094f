// What a token tells at a glance: side, troopers left, facing, riders and state.
import { positionOf } from "../../../rules/battletech/map/height";
import { ledgerOf, type Battle } from "../../../rules/battletech/model/battle";
import { isCarrier, isTroops, type Unit } from "../../../rules/battletech/model/unit";
import { isHelpless, isImmobile, isOnField, isProne, liveTroopers } from "../../../rules/battletech/units/condition";
import type { SideId } from "../../../rules/core/sides";
import { t } from "../../text";
import { drawBadge, drawCross, SIDE_COLORS } from "../badges";
import { markToken } from "../sprites";
import { toward } from "./hex-path";

interface Marks {
  side: SideId;
  out: "destroyed" | "withdrawn" | null;
  facing: number | null;
  troopers: number | null;
  acted: boolean;
  notes: string[];
}

function marksOf(battle: Battle, unit: Unit): Marks {
  const { elevation } = positionOf(battle, unit);
  const notes = unit.state.carrier
    ? [t(`mark.${unit.state.seat}`)]
    : [
        isProne(unit) && t("mark.prone"),
        isHelpless(unit) ? t("mark.helpless") : isImmobile(unit) && t("mark.immobile"),
        unit.type === "mech" && unit.state.heat >= 5 && `${unit.state.heat}°`,
        elevation > 0 && `↑${elevation}`,
      ];
  return {
    side: unit.side,
    out: isOnField(unit) ? null : unit.state.withdrawn ? "withdrawn" : "destroyed",
    facing: isCarrier(unit) ? unit.facing : null,
    troopers: isTroops(unit) ? liveTroopers(unit) : null,
    acted: ledgerOf(battle, unit).acted,
    notes: notes.filter((note) => note !== false),
  };
}

/** Drawn for a token 100 high. Red's ring is dashed and Yellow's dotted. */
function paintMarks(
  context: CanvasRenderingContext2D,
  { side, out, facing, troopers, acted, notes }: Marks,
  small: boolean,
): void {
  if (out === "destroyed") return drawCross(context, 0, 0, 26);
  const size = small ? 30 : 19;
  if (out) return drawBadge(context, t("mark.withdrawn"), 0, 0, size);
  context.beginPath();
  context.arc(0, 0, 46, 0, 2 * Math.PI);
  Object.assign(context, { strokeStyle: "#fff", lineWidth: small ? 10 : 7 });
  context.stroke();
  context.setLineDash({ friendly: [], hostile: [18, 6], neutral: [5, 5] }[side]);
  Object.assign(context, { strokeStyle: SIDE_COLORS[side], lineWidth: small ? 7 : 4.5 });
  context.stroke();
  context.setLineDash([]);
  if (facing !== null) {
    context.beginPath();
    for (const [turn, reach] of [
      [-0.3, 42],
      [0, 62],
      [0.3, 42],
    ] as const)
      context.lineTo(...toward(facing + turn, reach));
    context.closePath();
    Object.assign(context, { fillStyle: SIDE_COLORS[side], strokeStyle: "#fff", lineWidth: 2.5 });
    context.fill();
    context.stroke();
  }
  if (troopers !== null) drawBadge(context, String(troopers), 34, small ? -32 : 32, small ? 36 : 24, SIDE_COLORS[side]);
  if (acted && !small) drawBadge(context, "✓", -36, 30, 17);
  notes.forEach((note, index) => drawBadge(context, note, 0, small ? 42 : -40 + index * size * 1.35, small ? 24 : 17));
}

export function markUnits(battle: Battle): void {
  for (const unit of battle.units) {
    const token = canvas.tokens?.get(unit.id);
    if (!token) continue;
    const marks = marksOf(battle, unit);
    const small = token.document._source.height < 1;
    markToken(token, JSON.stringify(marks), (context, { width, height }) => {
      context.translate(width / 2, height / 2);
      context.scale(height / 100, height / 100);
      paintMarks(context, marks, small);
    });
  }
}

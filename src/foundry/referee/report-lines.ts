// What a battle's events come to, in words. Everyone may read a report, so it names no hidden unit.
import { cardsOf, type BattleEvent, type CasualtiesEvent, type DestroyedEvent } from "../../rules/core/events";
import { at, sum } from "../../rules/core/numbers";
import type { Named } from "../../rules/core/text";
import { say, t } from "../base/text";
import type { OrderRecord } from "../data/record-book";

const publicName = (unit: Named): string => (unit.hidden ? t("chat.hiddenUnit") : say(unit));

const pointsLost = ({ rows }: CasualtiesEvent): number => sum(rows.map(({ before, after }) => before - after));

/** The units that one has destroyed. Most platoons flee before that, so their lost teams count instead. */
export function killsOf(id: string, events: BattleEvent[]): string[] {
  const losses = events.filter((event) => event.type === "casualties").filter(({ by }) => by?.id === id);
  const struck = new Map(losses.map(({ unit }) => [unit.id, unit]));
  const destroyed = events.filter((event) => event.type === "destroyed").filter(({ by }) => by?.id === id);
  return [
    ...destroyed.flatMap(({ unit }) => (struck.has(unit.id) ? [] : publicName(unit))),
    ...[...struck.values()].map((unit) => {
      const teams = sum(losses.filter((event) => event.unit.id === unit.id).map(pointsLost));
      return t("report.teamsKilled", { unit: publicName(unit), teams });
    }),
  ];
}

function lossLine(losses: CasualtiesEvent[]): string {
  const { unit, style } = at(losses, 0);
  const damage = sum(losses.map(pointsLost));
  const data = { unit: publicName(unit), damage };
  if (style === "pips") return t("report.losses", data);
  const killed =
    style === "troopers"
      ? losses.flatMap(({ rows }) => rows).filter(({ before, after }) => before > 0 && after === 0)
      : [];
  return killed.length > 0 ? t("report.damageAndLosses", { ...data, lost: killed.length }) : t("report.damage", data);
}

function fateLine({ unit, by }: DestroyedEvent, isNamed: boolean): string {
  const data = { unit: publicName(unit), by: by ? publicName(by) : "" };
  if (isNamed) return t(by ? "report.thenDestroyedBy" : "report.thenDestroyed", data);
  return t(by ? "report.destroyedBy" : "chat.destroyed", data);
}

/** One line for each unit that suffered: first its losses, added up, and then its end. */
function linesOf(events: BattleEvent[]): string[] {
  const harm = events.filter((event) => event.type === "casualties" || event.type === "destroyed");
  return [...new Set(harm.map(({ unit }) => unit.id))].map((id) => {
    const own = harm.filter(({ unit }) => unit.id === id);
    const losses = own.filter((event) => event.type === "casualties");
    const end = own.find((event) => event.type === "destroyed");
    return [losses.length > 0 && lossLine(losses), end && fateLine(end, losses.length > 0)].filter(Boolean).join(" ");
  });
}

function editLine({ user, events }: OrderRecord): string[] {
  const unit = cardsOf(events)[0]?.title.data?.unit as Named | undefined;
  return unit && !unit.hidden ? [t("report.edited", { unit: say(unit), user: game.users.get(user)?.name ?? "" })] : [];
}

/** An order may run on into the next turn, whose first card bears its number. */
export function turnsOf(records: OrderRecord[]): { turn: number; lines: string[] }[] {
  const turns = new Map<number, { events: BattleEvent[]; edits: string[] }>();
  const open = (turn: number): { events: BattleEvent[]; edits: string[] } => {
    if (!turns.has(turn)) turns.set(turn, { events: [], edits: [] });
    return turns.get(turn) ?? open(turn);
  };
  for (const record of records) {
    let turn = open(record.startsBattle ? 1 : record.turn);
    if (record.kind === "edit") turn.edits.push(...editLine(record));
    for (const event of record.events) {
      const opened = event.type === "card" && event.title.data?.turn;
      if (typeof opened === "number") turn = open(opened);
      turn.events.push(event);
    }
  }
  return [...turns].map(([turn, { events, edits }]) => ({ turn, lines: [...linesOf(events), ...new Set(edits)] }));
}

/** The winner, the reason and any score, as the battle's last card gives them. */
export function resultOf({ events }: OrderRecord): string[] {
  const card = cardsOf(events).findLast(({ title }) => title.key === "card.result");
  return (card?.events ?? []).flatMap((event) => (event.type === "outcome" ? say(event.text) : []));
}

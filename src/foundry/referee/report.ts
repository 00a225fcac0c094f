import { stableId } from "../../catalog/ids";
import { cardsOf, type BattleEvent, type CasualtiesEvent } from "../../rules/core/events";
import { sum } from "../../rules/core/numbers";
import { SIDE_IDS, sideName } from "../../rules/core/sides";
import type { Named } from "../../rules/core/text";
import { templatePath } from "../base/system";
import { say, t } from "../base/text";
import { wargameOf } from "../base/wargame";
import { create } from "../data/documents";
import type { OrderRecord, RecordBook } from "../data/record-book";
import { freshName } from "../data/scenes";
import { requireReferee } from "./election";

/** Everyone may read a report, so it names no hidden unit. */
const publicName = (unit: Named): string => (unit.hidden ? t("chat.hiddenUnit") : unit.name);

const pointsLost = ({ rows }: CasualtiesEvent): number => sum(rows.map(({ before, after }) => before - after));

/** The units that one has destroyed. Most platoons flee before that, so their lost teams count instead. */
function killsOf(id: string, events: BattleEvent[]): string[] {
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

function linesOf(events: BattleEvent[]): string[] {
  return events.flatMap((event) => {
    if (event.type === "destroyed") {
      const data = { unit: publicName(event.unit), by: event.by ? publicName(event.by) : "" };
      return t(event.by ? "report.destroyedBy" : "chat.destroyed", data);
    }
    if (event.type !== "casualties") return [];
    const damage = pointsLost(event);
    const lost =
      event.style === "numbers" ? 0 : event.rows.filter(({ before, after }) => before > 0 && after === 0).length;
    return t(event.style === "pips" ? "report.losses" : lost > 0 ? "report.damageAndLosses" : "report.damage", {
      unit: publicName(event.unit),
      damage,
      lost,
    });
  });
}

/** Result, losses and kills by unit, and the battle turn by turn. */
export async function writeReport(book: RecordBook, last: OrderRecord): Promise<void> {
  const { scene } = book;
  const _id = stableId(`report ${last.id}`);
  if (game.journal.has(_id)) return;
  const wargame = wargameOf(scene);
  const battle = wargame.read(scene, { all: true });
  const { sides, winner, number } = battle.turn;
  const records = [...book.records("applied"), last].filter(({ turn }) => turn > 0);
  const allEvents = records.flatMap(({ events }) => events);
  const roster = wargame.roster(scene, battle).filter(({ tokens }) => !tokens.every(({ hidden }) => hidden));
  const content = await foundry.applications.handlebars.renderTemplate(templatePath("report"), {
    result: winner ? t("event.victory", { side: sideName(sides, winner) }) : t("event.draw"),
    length: t("report.length", { turns: number }),
    forces: SIDE_IDS.map((side) => ({
      name: say(sideName(sides, side)),
      units: roster
        .filter((unit) => unit.side === side)
        .map(({ id, name, strength, status }) => ({
          name,
          status,
          ...strength,
          lost: strength.max - strength.left,
          kills: killsOf(id, allEvents).join("; "),
        })),
    })).filter(({ units }) => units.length > 0),
    turns: [...new Set(records.map(({ turn }) => turn))].map((turn) => ({
      title: t("panel.turn", { turn }),
      lines: records
        .filter((record) => record.turn === turn)
        .flatMap(({ events }) => cardsOf(events).flatMap((card) => linesOf(card.events))),
    })),
  });
  const name = freshName(t("report.title", { scene: scene.name }), game.journal);
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  requireReferee();
  await create("JournalEntry", {
    _id,
    name,
    ownership,
    flags: { "combined-arms": { reportOf: scene.id } },
    pages: [{ name, type: "text", text: { content } }],
  });
}

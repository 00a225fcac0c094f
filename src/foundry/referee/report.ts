// A battle's report derives from its own muster and its own records.
import { stableId } from "../../catalog/ids";
import { SIDE_IDS, sideName } from "../../rules/core/sides";
import { templatePath } from "../base/system";
import { say, t, unenriched } from "../base/text";
import { wargameOf, type RosterEntry } from "../base/wargame";
import { create, flags } from "../data/documents";
import { musterOf } from "../data/muster";
import { RecordBook, type OrderRecord } from "../data/record-book";
import { freshName } from "../data/scenes";
import { requireReferee } from "./election";
import { killsOf, resultOf, turnsOf } from "./report-lines";

const reportId = ({ id }: OrderRecord): string => stableId(`report ${id}`);

function recordsOfBattle(scene: Scene, last: OrderRecord): OrderRecord[] {
  const records = [...new RecordBook(scene).records("applied"), last];
  return records.slice(
    Math.max(
      0,
      records.findLastIndex(({ startsBattle }) => startsBattle),
    ),
  );
}

function reportView(scene: Scene, last: OrderRecord): object {
  const wargame = wargameOf(scene);
  const battle = wargame.read(scene, { all: true });
  const records = recordsOfBattle(scene, last);
  const events = records.flatMap((record) => record.events);
  const muster = musterOf(scene, wargame);
  const rowOf = ({ id, name, strength, status }: RosterEntry): object => {
    const start = muster.units.find((unit) => unit.id === id)?.strength ?? strength.max;
    return {
      name,
      status,
      start,
      left: strength.left,
      lost: start - strength.left,
      kills: killsOf(id, events).join("; "),
    };
  };
  const roster = wargame.roster(scene, battle).filter(({ tokens }) => !tokens.every(({ hidden }) => hidden));
  const forces = SIDE_IDS.map((side) => ({
    name: say(sideName(battle.turn.sides, side)),
    units: roster.filter((unit) => unit.side === side).map(rowOf),
  }));
  const [result, ...reasons] = resultOf(last);
  return {
    result,
    reasons: [...reasons, t("report.length", { turns: battle.turn.number })].join(" "),
    forces: forces.filter(({ units }) => units.length > 0),
    turns: turnsOf(records).map(({ turn, lines }) => ({ title: t("panel.turn", { turn }), lines })),
  };
}

/** Result, losses and kills by unit, and the battle turn by turn. */
export async function writeReport(scene: Scene, last: OrderRecord): Promise<void> {
  if (game.journal.has(reportId(last))) return;
  const html = await foundry.applications.handlebars.renderTemplate(templatePath("report"), {
    ...reportView(scene, last),
  });
  const name = freshName(t("report.title", { scene: scene.name }), game.journal);
  requireReferee();
  await create("JournalEntry", {
    _id: reportId(last),
    name,
    ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER },
    ...flags({ reportOf: scene.id }),
    pages: [{ name, type: "text", text: { content: unenriched(html) } }],
  });
}

/** A battle whose end is undone goes on, and gets another report when it ends again. */
export async function withdrawReport(last: OrderRecord): Promise<void> {
  requireReferee();
  await game.journal.get(reportId(last))?.delete();
}

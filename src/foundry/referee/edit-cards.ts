// The short card of a hand edit: who changed what, from what to what.
import type { BattleEvent } from "../../rules/core/events";
import { Log } from "../../rules/core/log";
import { equal } from "../../rules/core/plain";
import { named, phrase, type Phrase } from "../../rules/core/text";
import type { Sayable } from "../base/text";
import { wargameOf, type Wargame } from "../base/wargame";
import type { Change } from "../data/changes";
import { idOf, sideOfDisposition } from "../data/documents";
import { tokensOfActor } from "../data/muster";
import { documentAt } from "./writing";

const MOST_LINES = 4;

interface Leaf {
  steps: string[];
  before: unknown;
  after: unknown;
}

const entriesOf = (value: unknown): Record<string, unknown> => (typeof value === "object" && value ? { ...value } : {});

/** A list of ids or of words is one value. Any other list or group is told entry by entry. */
function leavesOf(steps: string[], before: unknown, after: unknown): Leaf[] {
  if (equal(before, after)) return [];
  const isWords = (value: unknown): boolean => Array.isArray(value) && value.some((entry) => typeof entry === "string");
  const isNested = [before, after].some((value) => typeof value === "object" && value !== null);
  if (!isNested || isWords(before) || isWords(after))
    return (before ?? 0) || (after ?? 0) ? [{ steps, before, after }] : [];
  const [earlier, later] = [entriesOf(before), entriesOf(after)];
  const keys = Object.keys({ ...earlier, ...later }).filter((key) => key !== "item");
  return keys.flatMap((key) => {
    // An entry that belongs to an item goes by that item's id.
    const { item } = entriesOf(later[key] ?? earlier[key]);
    return leavesOf([...steps, typeof item === "string" ? item : key], earlier[key], later[key]);
  });
}

function valueText(value: unknown, other: unknown): Sayable {
  if (typeof (value ?? other) === "boolean") return phrase(value ? "sheet.yes" : "sheet.no");
  if (Array.isArray(value)) return value.length;
  return (value as string | number | null | undefined) || (typeof other === "string" ? "—" : 0);
}

const joined = (names: Sayable[]): Sayable => names.reduce((first, second) => phrase("edit.path", { first, second }));

function linesOf(wargame: Wargame, { uuid, path, before, after }: Change, actor: Actor | null): Phrase[] {
  if (path === "")
    return [phrase(after ? "edit.added" : "edit.removed", { what: ((after ?? before) as { name: string }).name })];
  if (path === "disposition")
    return [phrase("edit.side", { side: phrase(`side.${sideOfDisposition(Number(after))}`) })];
  const document = documentAt(uuid);
  if (!actor) return [phrase("edit.terrain")];
  return leavesOf(path.split(".").slice(1), before, after).map(({ steps, before: from, after: to }) => {
    const names = steps.flatMap(
      (step, index) => actor.items.get(step)?.name ?? wargame.stepName(step, steps[index - 1] ?? "", actor) ?? [],
    );
    const what = joined([...(document instanceof Item ? [document.name] : []), ...(names.length > 0 ? names : steps)]);
    return phrase("edit.value", { what, before: valueText(from, to), after: valueText(to, from) });
  });
}

/** The actor that a document belongs to, which outlasts an item that has been deleted. */
function actorAt(uuid: string): Actor | null {
  const document = documentAt(uuid.replace(/\.Item\.\w+$/, ""));
  return document instanceof TokenDocument ? document.actor : document instanceof Actor ? document : null;
}

export function editEvents(scene: Scene, user: string, changes: Change[]): BattleEvent[] {
  const wargame = wargameOf(scene);
  const actor = actorAt(changes[0]?.uuid ?? "");
  const roster = wargame.roster(scene, wargame.read(scene, { all: true }));
  const entry = roster.find((each) => each.actor === actor);
  const hidden = actor !== null && tokensOfActor(scene, actor).every(({ _source }) => _source.hidden);
  const unit = actor && named({ id: entry?.id ?? idOf(actor), name: entry?.name ?? actor.name, hidden });

  const log = new Log();
  const by = game.users.get(user)?.name ?? "";
  if (unit) log.card("card.edit", { user: by, unit });
  else log.card("card.terrainEdit", { user: by });
  const lines = [
    ...new Map(
      changes.flatMap((change) => linesOf(wargame, change, actor)).map((line) => [JSON.stringify(line), line]),
    ).values(),
  ];
  for (const { key, data } of lines.slice(0, MOST_LINES)) log.outcome(null, key, data);
  if (lines.length > MOST_LINES) log.outcome(null, "edit.more", { count: lines.length - MOST_LINES });
  return log.events;
}

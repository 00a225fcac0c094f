// The figures behind Battle Value load on first use. Whatever asked for a value before then is redrawn.
import type { Unit } from "../../../rules/battletech/model/unit";
import type { Valuation } from "../../../rules/battletech/value";
import { loadChunk } from "../../base/chunks";
import { refresh } from "../../base/refresh";
import { inBackground } from "../../base/system";
import type { Handler } from "../../base/wargame";

let appraise: ((unit: Unit) => Valuation) | undefined;
let loading: Promise<void> | undefined;

/** By unit id. The turn panel asks for every unit at each redraw, and few of them have changed. */
const latest = new Map<string, { data: string; value: number }>();

async function loadPrices(): Promise<void> {
  ({ appraise } = await loadChunk(import("../../../catalog/battletech/prices")));
  refresh();
}

/** With its losses and its skills. Undefined until the figures have loaded. */
export function adjustedValueOf(unit: Unit): number | undefined {
  if (!loading) inBackground((loading = loadPrices()));
  if (!appraise) return undefined;
  const data = JSON.stringify(unit);
  if (latest.get(unit.id)?.data !== data) latest.set(unit.id, { data, value: appraise(unit).adjusted });
  return latest.get(unit.id)?.value;
}

/** For the record sheet's button. */
export function showValue(actor: Actor): Handler {
  return { id: "value", run: async () => (await loadChunk(import("./value-window"))).openValue(actor) };
}

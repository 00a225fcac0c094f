// FW-X27.
import { sum } from "../../core/numbers";
import type { Candidate, Hit } from "../model/hits";

/** Packs reasons to be hit later into one number, the weightiest first. */
export function rankOf(reasons: readonly boolean[], armour: number): number {
  return reasons.reduce((rank, reason) => rank * 2 + Number(reason), 0) * 100 + armour;
}

/** The step that resolution and the odds share: who takes the next hit, given the hits that each team has so far. */
export function nextToHit({ candidates }: Hit, load: (team: string) => number): Candidate {
  return candidates.reduce((best, candidate) => (load(candidate.team) < load(best.team) ? candidate : best));
}

/** Hits with the fewest teams to go on are placed first, so that the rest can even things out. */
export function inAllocationOrder<T extends Hit>(hits: readonly T[]): T[] {
  return hits.toSorted(
    (a, b) => a.candidates.length - b.candidates.length || b.profile.localeCompare(a.profile, "en", { numeric: true }),
  );
}

export function allocate(hits: readonly Hit[]): Candidate[] {
  const loads = new Map<string, number>();
  return hits.map((hit) => {
    const candidate = nextToHit(hit, (team) => loads.get(team) ?? 0);
    loads.set(candidate.team, (loads.get(candidate.team) ?? 0) + 1);
    return candidate;
  });
}

function unevenness(keys: readonly string[]): number {
  return sum(keys.map((key) => keys.filter((other) => other === key).length));
}

function faultsOf(hits: readonly Hit[], chosen: readonly Candidate[]): number[] {
  return [
    unevenness(chosen.map(({ team }) => team)),
    sum(chosen.map(({ rank }) => rank)),
    unevenness(chosen.map(({ team }, index) => `${team} ${hits[index]?.profile}`)),
  ];
}

/** An allocation is legal if it keeps the constraints, in their order, at least as well as the automatic one. */
export function isFair(hits: readonly Hit[], chosen: readonly Candidate[]): boolean {
  const allowed = faultsOf(hits, allocate(hits));
  const excess = faultsOf(hits, chosen).map((fault, index) => fault - (allowed[index] ?? 0));
  return (excess.find((difference) => difference !== 0) ?? 0) <= 0;
}

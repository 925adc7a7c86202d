import type { Party } from "../model/party";
import { everything } from "../model/tree";
import { sum } from "../rules/counting";
import { appraise, dearestFirst, type Appraisal } from "./appraisal";
import { arranged, AWAY, shifted, spreadOf, type Arrangement, type Lot } from "./arrangement";
import type { Repacking } from "./repack";
import { greatest } from "./sketch";

/** How many of the next cheapest things are tried in place of the cheapest. */
const ALTERNATIVES = 24;

interface Candidate extends Appraisal {
  readonly lot: Lot;
}

/** So many pieces of a lot that are to go. */
interface Parting {
  readonly candidate: Candidate;
  readonly count: number;
}

/** Loose pieces go first, then packed ones, and last those that a magic space makes free. */
function without(
  party: Party,
  search: Repacking,
  start: Arrangement,
  partings: readonly Parting[],
) {
  const remoteness = (spot: string) =>
    Number(spot !== search.bearer.creature.id) + Number(party.items.get(spot)?.magicSpace ?? false);
  let arrangement = start;
  for (const { candidate, count } of partings) {
    const spots = [...spreadOf(start, candidate.lot)].sort(
      ([a], [b]) => remoteness(a) - remoteness(b),
    );
    let left = count;
    for (const [from, there] of spots) {
      const move = { from, to: AWAY, count: Math.min(left, there) };
      if (left > 0) arrangement = shifted(arrangement, candidate.lot, move);
      left -= move.count;
    }
  }
  return arrangement;
}

/** A container goes with what is in it, so it is appraised as the arrangement has it packed. */
function cheapestFirst(party: Party, search: Repacking, start: Arrangement): Candidate[] {
  const sheet = everything(arranged(search.bearer, start).gear);
  const packed = new Map(sheet.map((gear) => [gear.item.id, gear]));
  return search.lots
    .map((lot) => {
      const [first] = lot.stacks;
      const gear = first.item.container ? (packed.get(first.item.id) ?? first) : first;
      return { ...appraise(party, gear), lot };
    })
    .filter(({ burden }) => burden > 0)
    .sort((a, b) => dearestFirst(b, a));
}

/**
 * Sends away the least valuable gear that reaches the goal. `limit` is asked how many of each thing
 * may go, the cheapest for its burden first. Unset when all of that is not enough.
 */
export function shed(
  party: Party,
  search: Repacking,
  start: Arrangement,
  limit: (thing: Appraisal, count: number) => number = (_, count) => count,
): Arrangement | undefined {
  const reaches = (partings: readonly Parting[]) =>
    search.reaches(without(party, search, start, partings));

  /** Takes back all that the goal can spare, the dearest first. */
  function pared(partings: readonly Parting[]): Parting[] {
    let kept = [...partings];
    for (const [at, { candidate, count }] of [...partings.entries()].reverse()) {
      const spared = greatest(count, (back) => {
        const fewer = kept.with(at, { candidate, count: count - back });
        return reaches(fewer) ? fewer : undefined;
      });
      kept = spared?.result ?? kept;
    }
    return kept;
  }

  const all = cheapestFirst(party, search, start).map((candidate) => {
    const count = sum([...candidate.lot.spread.values()], Number);
    return { candidate, count: limit(candidate, count) };
  });
  if (!reaches(all)) return undefined;
  const tooFew =
    greatest(all.length, (n) => (reaches(all.slice(0, n)) ? undefined : n))?.count ?? 0;

  // The cheapest for its weight can be far more than needed: an anvil, when a candle would do.
  const valueOf = (partings: readonly Parting[]) =>
    sum(partings, ({ candidate, count }) => candidate.value * count);
  let best = pared(all.slice(0, tooFew + 1));
  for (const base of tooFew > 0 ? [[], all.slice(0, tooFew)] : [[]]) {
    for (const last of all.slice(base.length, base.length + ALTERNATIVES)) {
      if (last.candidate.value >= valueOf(best) || !reaches([...base, last])) continue;
      const other = pared([...base, last]);
      if (valueOf(other) < valueOf(best)) best = other;
    }
  }
  return without(party, search, start, best);
}

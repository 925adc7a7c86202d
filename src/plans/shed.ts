import type { Id } from "../model/id";
import type { Party } from "../model/party";
import { everything, pathTo } from "../model/tree";
import { sum } from "../rules/counting";
import { appraise, dearestFirst, type Appraisal } from "./appraisal";
import {
  arranged,
  AWAY,
  changeOf,
  shifted,
  spreadOf,
  type Arrangement,
  type Change,
  type Lot,
  type Spread,
} from "./arrangement";
import { greatest } from "./greatest";
import type { Repacking } from "./repack";

/** How many of the next cheapest things are tried in place of the cheapest; fewer, the more go. */
const ALTERNATIVES = 100;

interface Candidate extends Appraisal {
  readonly lot: Lot;
  /** Where its pieces are, in the order that they would go. */
  readonly spread: Spread;
}

/** So many pieces of a lot that are to go. */
interface Parting {
  readonly candidate: Candidate;
  readonly count: number;
  readonly change: Change;
}

function parting(candidate: Candidate, count: number): Parting {
  let [spread, left] = [candidate.spread, count];
  for (const [from, there] of candidate.spread) {
    if (left > 0) spread = shifted(spread, from, AWAY, Math.min(left, there));
    left -= there;
  }
  return { candidate, count, change: changeOf(candidate.lot, spread) };
}

function without(start: Arrangement, partings: readonly Parting[]): Arrangement {
  const arrangement = new Map(start);
  for (const { candidate, count, change } of partings) {
    if (count > 0) arrangement.set(candidate.lot, change);
  }
  return arrangement;
}

/** A container goes with what is in it, so it is appraised as the arrangement has it packed. */
function cheapestFirst(party: Party, search: Repacking, start: Arrangement): Candidate[] {
  const sheet = everything(arranged(search.bearer, start).gear);
  const packed = new Map(sheet.map((gear) => [gear.item.id, gear]));
  // Loose pieces go first, then packed ones, and last those that a magic space makes free.
  const reluctance = (spot: Id) => {
    const path = pathTo(party, spot);
    return path.some(({ magicSpace }) => magicSpace) ? 2 : Math.min(1, path.length);
  };
  return search.lots
    .map((lot) => {
      const [first] = lot.stacks;
      const gear = first.item.container ? (packed.get(first.item.id) ?? first) : first;
      const spots = [...spreadOf(start, lot)].sort(([a], [b]) => reluctance(a) - reluctance(b));
      return { ...appraise(party, gear), lot, spread: new Map(spots) };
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
  const reaches = (partings: readonly Parting[]) => search.reaches(without(start, partings));

  /** Takes back all that the goal can spare, the dearest first. */
  function pared(partings: readonly Parting[]): Parting[] {
    let kept = [...partings];
    for (const [at, { candidate, count }] of [...partings.entries()].reverse()) {
      const spared = greatest(count, (back) => {
        const fewer = kept.with(at, parting(candidate, count - back));
        return reaches(fewer) ? fewer : undefined;
      });
      kept = spared?.result ?? kept;
    }
    return kept;
  }

  const all = cheapestFirst(party, search, start).map((candidate) => {
    const count = sum([...candidate.lot.spread.values()], Number);
    return parting(candidate, limit(candidate, count));
  });
  if (!reaches(all)) return undefined;
  const tooFew =
    greatest(all.length, (n) => (reaches(all.slice(0, n)) ? undefined : n))?.count ?? 0;

  // The cheapest for its weight can be far more than needed: an anvil, when a candle would do.
  const valueOf = (partings: readonly Parting[]) =>
    sum(partings, ({ candidate, count }) => candidate.value * count);
  let best = pared(all.slice(0, tooFew + 1));
  for (const base of tooFew > 0 ? [[], all.slice(0, tooFew)] : [[]]) {
    const alternatives = Math.ceil(ALTERNATIVES / (base.length + 1));
    for (const last of all.slice(base.length, base.length + alternatives)) {
      if (last.candidate.value >= valueOf(best) || !reaches([...base, last])) continue;
      const other = pared([...base, last]);
      if (valueOf(other) < valueOf(best)) best = other;
    }
  }
  return without(start, best);
}

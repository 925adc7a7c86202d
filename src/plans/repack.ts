import type { Id } from "../model/id";
import type { Party } from "../model/party";
import { everything, type Bearer } from "../model/tree";
import { ruleSetOf } from "../rules/registry";
import type { Warning } from "../rules/verdict";
import {
  arranged,
  AWAY,
  changed,
  changeOf,
  contentsUnder,
  lotsOf,
  shifted,
  spreadOf,
  type Arrangement,
  type Lot,
} from "./arrangement";
import { homesFor } from "./homes";
import { withItem } from "./sketch";

/** How many items each phase may weigh in all: a small sheet is searched through, a large in part. */
const EFFORT = { descent: 1_000_000, search: 100_000 };
/** A stack up to this size is tried in every part; a larger one by halves. */
const EVERY_PART = 6;

const MISPACKED: readonly Warning["code"][] = ["overfull", "unsuitable", "needs-container"];

function partsOf(count: number): number[] {
  if (count === 0) return [];
  return [count, ...partsOf(count > EVERY_PART ? Math.floor(count / 2) : count - 1)];
}

/** A search for ways to carry one creature's gear that bring its load down to a goal. */
export class Repacking {
  readonly lots: readonly Lot[];
  readonly bearer: Bearer;
  readonly #party: Party;
  readonly #goal: number;
  readonly #known: readonly Warning[];
  readonly #size: number;

  constructor(party: Party, bearer: Bearer, goal: number) {
    this.lots = lotsOf(party, bearer);
    this.bearer = bearer;
    this.#party = party;
    this.#goal = goal;
    this.#known = ruleSetOf(party).judge(bearer, party.options).warnings;
    this.#size = everything(bearer.gear).length;
  }

  #loadOf(arrangement: Arrangement): number {
    return ruleSetOf(this.#party).load(arranged(this.bearer, arrangement), this.#party.options);
  }

  reaches(arrangement: Arrangement): boolean {
    return this.#loadOf(arrangement) <= this.#goal;
  }

  /** Whether no container, kept or sent away, is newly overfull or misused. */
  #isSound(arrangement: Arrangement): boolean {
    const kept = arranged(this.bearer, arrangement);
    const away = contentsUnder(arrangement, AWAY, []).map((gear) =>
      withItem(gear, { location: { ...gear.item.location, place: "dropped" } }),
    );
    const sheet = { ...kept, gear: [...kept.gear, ...away] };
    const { warnings } = ruleSetOf(this.#party).judge(sheet, this.#party.options);
    const isKnown = ({ code, item }: Warning) =>
      this.#known.some((known) => known.code === code && known.item === item);
    return warnings.every((warning) => !MISPACKED.includes(warning.code) || isKnown(warning));
  }

  /** All that one move of a lot can lead to. The first only merges its stacks. */
  *#moves(arrangement: Arrangement, lot: Lot): Generator<Arrangement> {
    const spread = spreadOf(arrangement, lot);
    const { item } = lot.stacks[0];
    if (lot.stacks.length > 1) yield changed(arrangement, lot, changeOf(lot, spread));

    const isOverfull = (id: Id) => this.#known.some((w) => w.code === "overfull" && w.item === id);
    const homes = homesFor(item, arranged(this.bearer, arrangement).gear)
      .filter(({ path }) => !path.some((step) => isOverfull(step.item.id)))
      .map(({ container }) => container.item.id);
    for (const [from, there] of spread) {
      for (const to of [...homes, this.bearer.creature.id].filter((spot) => spot !== from)) {
        for (const count of partsOf(there)) {
          yield changed(arrangement, lot, changeOf(lot, shifted(spread, from, to, count)));
        }
      }
    }
  }

  /** Bundles all it can, then takes each lot's best move in turn, for as long as that helps. */
  #descend(): Arrangement {
    const tieable = this.lots.filter(({ canBeTied }) => canBeTied);
    let best: Arrangement = new Map(tieable.map((lot) => [lot, changeOf(lot, lot.spread)]));
    let tries = EFFORT.descent / this.#size;
    let least = this.#loadOf(best);
    for (let before = Infinity; least < before;) {
      before = least;
      for (const lot of this.lots) {
        if (least <= this.#goal || tries <= 0) return best;
        for (const next of this.#moves(best, lot)) {
          tries--;
          const load = this.#loadOf(next);
          if (load < least && this.#isSound(next)) [best, least] = [next, load];
        }
      }
    }
    return best;
  }

  #signature(arrangement: Arrangement): string {
    const spreads = this.lots.map((lot) => {
      const change = arrangement.get(lot);
      const isSettled = change !== undefined && lot.stacks.length > 1;
      return [isSettled, ...[...spreadOf(arrangement, lot)].map(String).sort()].join();
    });
    return spreads.join("|");
  }

  /**
   * The lightest way found to carry everything. Some savings take several moves that each gain
   * nothing, so after the plain descent it searches on from the lightest arrangements so far.
   */
  lightest(): Arrangement {
    const start = this.#descend();
    let best = { arrangement: start, load: this.#loadOf(start) };
    const queue = [best];
    let tries = EFFORT.search / this.#size;
    const seen = new Set([this.#signature(start)]);

    for (let from = queue.shift(); from; from = queue.shift()) {
      if (!this.#isSound(from.arrangement)) continue;
      if (from.load < best.load) best = from;
      if (best.load <= this.#goal || tries <= 0) break;
      for (const lot of this.lots) {
        for (const arrangement of tries > 0 ? this.#moves(from.arrangement, lot) : []) {
          const signature = this.#signature(arrangement);
          tries--;
          if (seen.has(signature)) continue;
          seen.add(signature);
          queue.push({ arrangement, load: this.#loadOf(arrangement) });
        }
      }
      queue.sort((a, b) => a.load - b.load);
    }
    return best.arrangement;
  }

  /** Undoes each change that the goal can do without. */
  trimmed(arrangement: Arrangement): Arrangement {
    let best = arrangement;
    for (let size = Infinity; best.size < size;) {
      size = best.size;
      for (const [lot, { spread }] of best) {
        const simpler = [
          ...(spread.has(AWAY) ? [] : [changed(best, lot)]),
          changed(best, lot, changeOf(lot, spread, false)),
        ];
        best = simpler.find((each) => this.reaches(each) && this.#isSound(each)) ?? best;
      }
    }
    return best;
  }
}

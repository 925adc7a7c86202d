import * as v from "valibot";
import type * as Y from "yjs";

const KEPT = 100;

/** Within the range of a `Date`. */
const moment = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));
const CHANGE = v.object({ summary: v.string(), who: v.optional(v.string()), at: moment });

/** A line of "Recent changes". `at` is by its author's clock, in milliseconds since 1970. */
export type Change = Readonly<v.InferOutput<typeof CHANGE>>;

export class ChangeLog {
  readonly #lines: Y.Array<unknown>;
  #recent?: readonly Change[];

  constructor(doc: Y.Doc) {
    this.#lines = doc.getArray("log");
    this.#lines.observe(() => (this.#recent = undefined));
  }

  /** Newest first. The same array until there is a change. */
  get recent(): readonly Change[] {
    return (this.#recent ??= this.#lines
      .toArray()
      .filter((line) => v.is(CHANGE, line))
      .reverse()
      .sort((a, b) => b.at - a.at)
      .slice(0, KEPT));
  }

  add(change: Change): void {
    this.#lines.push([change]);
    if (this.#lines.length > KEPT) this.#lines.delete(0, this.#lines.length - KEPT);
  }
}

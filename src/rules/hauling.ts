import type { Options } from "../model/party";
import type { Bearer, Gear } from "../model/tree";
import { formatWeight, type Weight } from "../model/weight";
import { formatNumber } from "../model/words";
import { sum } from "./counting";
import { unitOf } from "./option";
import type { Attempt } from "./rule-set";
import { hauledBy, trueWeight } from "./true-weight";
import type { Note, Warning } from "./verdict";

export interface Haul {
  readonly notes: Note[];
  readonly warnings: Warning[];
  readonly halted?: string;
}

function dragLimit(onLevelGround: Weight, { creature }: Bearer): Weight {
  return Math.round(onLevelGround * creature.haulFactor);
}

/** Sets what a creature pulls against its drag limit. Unset when it pulls nothing. */
export function judgeHaul(bearer: Bearer, limit: Weight, options: Options): Haul | undefined {
  const hauled = hauledBy(bearer, options);
  if (hauled.length === 0) return undefined;

  const weight = sum(hauled, (burden) => trueWeight(burden, options));
  const most = dragLimit(limit, bearer);
  const [is, can] = [weight, most].map((each) => formatWeight(each, unitOf(options)));
  if (weight <= most) return { notes: [{ text: `Hauling ${is} of ${can}.` }], warnings: [] };
  return {
    notes: [],
    warnings: [{ code: "cannot-haul", text: `Cannot haul ${is}: the most is ${can}.` }],
    halted: `cannot haul ${is}`,
  };
}

/** The answer for something too heavy to lift. `rule` is what the text says of dragging. */
export function attemptDrag(
  bearer: Bearer,
  burden: Gear | Bearer,
  { limit, rule }: { limit: Weight; rule: readonly string[] },
  options: Options,
): Attempt {
  const most = dragLimit(limit, bearer);
  const { haulFactor } = bearer.creature;
  const factor = haulFactor === 1 ? "" : `, with the GM’s ×${formatNumber(haulFactor)}`;
  return {
    answer: trueWeight(burden, options) <= most ? "drag" : "no",
    reasons: [`The drag limit is ${formatWeight(most, unitOf(options))}${factor}.`, ...rule],
  };
}

import type { Options } from "../model/party";
import type { Bearer } from "../model/tree";
import { formatWeight, type Weight } from "../model/weight";
import { sum } from "./counting";
import { unitOf } from "./option";
import { hauledBy, trueWeight } from "./true-weight";
import type { Note, Warning } from "./verdict";

export interface Haul {
  readonly notes: Note[];
  readonly warnings: Warning[];
  readonly halted?: string;
}

export function haulLimit(onLevelGround: Weight, { creature }: Bearer): Weight {
  return Math.round(onLevelGround * creature.haulFactor);
}

/** Sets what a creature pulls against its drag limit. Unset when it pulls nothing. */
export function judgeHaul(bearer: Bearer, limit: Weight, options: Options): Haul | undefined {
  const hauled = hauledBy(bearer, options);
  if (hauled.length === 0) return undefined;

  const weight = sum(hauled, (burden) => trueWeight(burden, options));
  const most = haulLimit(limit, bearer);
  const [is, can] = [weight, most].map((each) => formatWeight(each, unitOf(options)));
  if (weight <= most) return { notes: [{ text: `Hauling ${is} of ${can}.` }], warnings: [] };
  return {
    notes: [],
    warnings: [{ code: "cannot-haul", text: `Cannot haul ${is}: the most is ${can}.` }],
    halted: `cannot haul ${is}`,
  };
}

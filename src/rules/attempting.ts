import type { Options } from "../model/party";
import type { Bearer, Gear } from "../model/tree";
import { formatWeight, type Weight } from "../model/weight";
import { formatNumber } from "../model/words";
import { haulLimit } from "./hauling";
import { unitOf } from "./option";
import type { Attempt } from "./rule-set";
import { trueWeight } from "./true-weight";

/** The bearer as it would be with one more thing or creature in its arms. */
export function burdened(bearer: Bearer, burden: Gear | Bearer): Bearer {
  if ("item" in burden) return { ...bearer, gear: [...bearer.gear, burden] };
  const others = bearer.cargo.filter(({ creature }) => creature.id !== burden.creature.id);
  const lifted = { ...burden, creature: { ...burden.creature, hauled: false } };
  return { ...bearer, cargo: [...others, lifted] };
}

/** The answer for something too heavy to lift. `rule` is what the text says of dragging. */
export function attemptDrag(
  bearer: Bearer,
  burden: Gear | Bearer,
  { limit, rule }: { limit: Weight; rule: readonly string[] },
  options: Options,
): Attempt {
  const most = haulLimit(limit, bearer);
  const { haulFactor } = bearer.creature;
  const factor = haulFactor === 1 ? "" : `, with the GM’s ×${formatNumber(haulFactor)}`;
  return {
    answer: trueWeight(burden, options) <= most ? "drag" : "no",
    reasons: [`The drag limit is ${formatWeight(most, unitOf(options))}${factor}.`, ...rule],
  };
}

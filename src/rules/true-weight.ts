import { bodyWeightOf } from "../model/creature";
import type { Options } from "../model/party";
import type { Bearer, Gear } from "../model/tree";
import type { Weight } from "../model/weight";
import { burdening, carriedCreatures, carriedGear, counts, sum } from "./counting";

/** What a scale would show, with no slots, minimums or rounding. */
export function trueWeight(burden: Gear | Bearer, options: Options): Weight {
  if ("creature" in burden) return bodyWeightOf(burden.creature) + carriedWeight(burden, options);
  const own = burden.item.weight * burden.item.quantity;
  if (burden.contents.length === 0) return own;
  return own + sum(burdening(burden, options), (inner) => trueWeight(inner, options));
}

export function carriedWeight(bearer: Bearer, options: Options): Weight {
  const burdens = [...carriedGear(bearer, options), ...carriedCreatures(bearer)];
  return sum(burdens, (burden) => trueWeight(burden, options));
}

export function hauledBy({ gear, cargo }: Bearer, options: Options): (Gear | Bearer)[] {
  return [
    ...gear.filter(({ item }) => item.location.place === "hauled" && counts(item, options)),
    ...cargo.filter(({ creature }) => creature.hauled),
  ];
}

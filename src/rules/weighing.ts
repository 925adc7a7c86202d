import type { Options } from "../model/party";
import type { Gear } from "../model/tree";
import { formatWeight, weightFigure, type Weight } from "../model/weight";
import { unitOf } from "./option";
import type { Fullness } from "./picture";

/** A weight in the unit that the table has chosen. */
export function weighed(weight: Weight, options: Options): string {
  return formatWeight(weight, unitOf(options));
}

/** The fullness of a container that goes by weight. */
export function fullnessByWeight({ item }: Gear, used: Weight, options: Options): Fullness {
  const { capacity } = item;
  if (capacity === undefined) return { used, text: `holds ${weighed(used, options)}` };
  const text = `${weightFigure(used, unitOf(options))} of ${weighed(capacity, options)}`;
  return { used, capacity, text };
}

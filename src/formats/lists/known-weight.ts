import type { Blueprint } from "../../model/blueprint";
import type { Weight } from "../../model/weight";

/** The catalogue sells these by the bag, and players count the pieces. */
const PIECES_IN_A_BAG = new Map([
  ["Ball bearings (bag)", 1000],
  ["Caltrops (bag)", 20],
]);

function feetIn(name: string): number | undefined {
  const [, feet] = /(?<!\d)(\d{1,4})[ -]?(?:ft|feet|foot|['’])/i.exec(name) ?? [];
  return Number(feet) || undefined;
}

/** The catalogue's weight, for as long a rope or as small a piece as the line speaks of. */
export function knownWeight({ name, quantity = 1 }: Blueprint, known: Blueprint): Weight {
  const [feet, knownFeet] = [feetIn(name), feetIn(known.name)];
  const pieces = PIECES_IN_A_BAG.get(known.name) ?? 1;
  const share = feet && knownFeet ? feet / knownFeet : quantity >= pieces ? 1 / pieces : 1;
  return Math.round((known.weight ?? 0) * share);
}

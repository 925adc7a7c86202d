import { LIMITS } from "./limits";
import { parseMeasures, type Parsed } from "./parse-number";
import { formatWeight, KILOGRAM, POUND, STONE, WT, type Weight, type WeightUnit } from "./weight";

const SPELLINGS: [unit: number, spellings: string][] = [
  [POUND, "lb lbs pound pounds #"],
  [POUND / 16, "oz ounce ounces"],
  [POUND * 2000, "ton tons"],
  [KILOGRAM, "kg kgs kilo kilos kilogram kilograms"],
  [KILOGRAM / 1000, "g gram grams"],
  [WT, "wt wts weight weights"],
  [STONE, "st stone stones"],
];

const UNITS = new Map(
  SPELLINGS.flatMap(([unit, spellings]) => spellings.split(" ").map((word) => [word, unit])),
);

/** The size of a unit such as "oz" or "Stones", in 1/10,000 lb. */
export function weightUnit(word: string): number | undefined {
  return UNITS.get(word.toLowerCase());
}

/** Reads a weight as people write it: 5, 0,5, 1½, 8 oz, 2 kg, 2 wt, 1 stone, 2 lb 8 oz. */
export function parseWeight(typed: string, bareUnit: WeightUnit = "lb"): Parsed<Weight> {
  const text = typed.trim();
  if (text === "") return { problem: "Enter a weight, or 0 for something weightless." };
  if (/^[-−]\s*[\p{N}.,]/u.test(text)) return { problem: "A weight cannot be negative." };

  const measures = parseMeasures(text);
  if (!measures) return { problem: `“${text}” is not a weight. Try 5, 1/2, 8 oz or 2 kg.` };

  let total = 0;
  for (const { amount, unit } of measures) {
    const size = weightUnit(unit || bareUnit);
    if (!size)
      return { problem: `“${unit}” is not a unit of weight. Use lb, oz, kg, wt or stone.` };
    total += amount * size;
  }
  const value = Math.round(total);
  if (value === 0 && total > 0) return { problem: `The least weight is ${formatWeight(1)}.` };
  if (value > LIMITS.pieceWeight) {
    return { problem: `The greatest weight is ${formatWeight(LIMITS.pieceWeight)}.` };
  }
  return { value };
}

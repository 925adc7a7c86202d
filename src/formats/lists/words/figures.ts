import { LIMITS } from "../../../model/limits";
import { sum } from "../../../model/lists";
import { parseMeasures, parseNumber } from "../../../model/parse-number";
import { weightUnit } from "../../../model/parse-weight";
import { POUND, type Weight } from "../../../model/weight";
import { checkLimit } from "../../file-limits";
import { FormatError, quoteText } from "../../format-error";
import type { WeightBasis } from "./item-phrase";

const ONES = `one two three four five six seven eight nine ten eleven twelve thirteen fourteen
  fifteen sixteen seventeen eighteen nineteen`.split(/\s+/);
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");

const NUMBER_WORDS = new Map([
  ...ONES.map((word, at) => [word, at + 1] as const),
  ...TENS.map((word, at) => [word, (at + 2) * 10] as const),
]);
const LOTS = new Map(Object.entries({ dozen: 12, hundred: 100, thousand: 1000 }));

export const UNDER_100 = `(?:${TENS.join("|")})(?:[ -](?:${ONES.slice(0, 9).join("|")}))?|${ONES.join("|")}`;
const HALF = "(?:a )?half(?: a|-a)?";
/** "Half a dozen", "2 hundred", "twenty-five". */
const SPELLED = new RegExp(
  `^(?:(?:(${UNDER_100}|${HALF}|an?|\\d{1,3})[ -])?(${[...LOTS.keys()].join("|")})|(${UNDER_100}))(?: of)?(?: |$)`,
  "i",
);

function valueOfWords(words: string): number {
  if (words.includes("half")) return 0.5;
  const parts = words.split(/[ -]/).map((word) => NUMBER_WORDS.get(word) ?? (Number(word) || 1));
  return sum(parts, (part) => part);
}

/** Takes a count in words off the front of a text: "two", "twenty-five", "half a dozen". */
export function readSpelledCount(text: string): { quantity: number; rest: string } | undefined {
  const [words, times = "", lot = "", alone = times] = SPELLED.exec(text) ?? [];
  if (!words) return undefined;
  const quantity = valueOfWords(alone.toLowerCase()) * (LOTS.get(lot.toLowerCase()) ?? 1);
  return { quantity, rest: text.slice(words.length) };
}

const MINUS = /^[-−–]\s?(?=[\d.,¼-¾])/;
const ABOUT = /^(?:~|≈|about |approx\.? |ca?\. ?)\s?/i;
const EACH = /\s?(?:\b(?:each|apiece|ea|per (?:piece|item|unit))\.?|\/\s?(?:each|ea|pc|unit)\.?)$/i;
const IN_ALL = /^total:? | (?:in )?(?:total|all)$/i;

function basisIn(text: string): WeightBasis | undefined {
  if (EACH.test(text)) return "piece";
  return IN_ALL.test(text) ? "line" : undefined;
}

export interface WrittenWeight {
  readonly weight: Weight;
  readonly basis?: WeightBasis;
}

/**
 * Reads "8 oz" or "1 lb each". A bare number counts only if `bareUnit` is given. Text that is no
 * weight returns undefined, and an impossible weight throws.
 */
export function readWeight(text: string, at: string, bareUnit?: number): WrittenWeight | undefined {
  const figure = text.replace(ABOUT, "").replace(EACH, "").replace(IN_ALL, "");
  const measures = parseMeasures(figure.replace(MINUS, ""));
  if (!measures) return undefined;

  let weight = 0;
  for (const { amount, unit } of measures) {
    const size = unit ? weightUnit(unit) : bareUnit;
    if (!size) return undefined;
    weight += amount * size;
  }
  if (MINUS.test(figure) && weight > 0) {
    throw new FormatError(`A weight cannot be negative: ${quoteText(text)}.`, at);
  }
  // It can be the weight of a whole line, so the limit for one piece is checked again later.
  checkLimit("pieceWeight", weight / LIMITS.quantity, at);
  return { weight: Math.round(weight), basis: basisIn(text) };
}

/** Writes "1.5k" out as 1500. */
export function expandThousands(text: string): string {
  return text.replace(
    /(?<![\d.,])(\d{1,9}(?:[.,]\d{1,3})?) ?k(?=\b|[pgesc]p\b)/gi,
    (_, figure: string) => String(Math.round(Number(figure.replace(",", ".")) * 1000)),
  );
}

/** What things are counted in. */
export const COUNTED_IN = String.raw`(?:days?['’]?(?: worth)?|(?:flask|vial|bottle|pint|stick|sheet|piece|set|bag|unit|pair|cask|keg|barrel|crate|bucket|jug|jar|bundle|coil|roll|portion)s?|bunch(?:es)?|pcs\.?|left|remaining|total)`;
const COUNT_WORDS = new RegExp(
  String.raw`^(?:[x×]|qty:?)\s?|\s?(?:[x×]|${COUNTED_IN})$|(?<=^\d+) ?/ ?\d{2,}$`,
  "gi",
);

/** Reads "20", "x3", "a dozen" or "1,000". An impossible count throws. */
export function readQuantity(text: string, at: string): number | undefined {
  const figure = text.replace(COUNT_WORDS, "");
  const spelled = readSpelledCount(figure);
  const quantity =
    spelled?.rest === ""
      ? spelled.quantity
      : parseNumber(expandThousands(figure.replace(MINUS, "")));
  if (quantity === undefined) return undefined;
  if (MINUS.test(figure))
    throw new FormatError(`A quantity cannot be negative: ${quoteText(text)}.`, at);
  checkLimit("quantity", quantity, at);
  if (!Number.isInteger(quantity)) {
    throw new FormatError(`A quantity must be a whole number, not ${quoteText(text)}.`, at);
  }
  return quantity;
}

const FIGURE_AND_WORD = /(\d[\d.,]*(?: \d\/\d| ?[¼-¾])?) ?([a-z]*)/i;

/** The first weight in a remark such as "47.5 lb of 150 (light)". */
export function readTotal(text: string, at: string): Weight | undefined {
  const [, figure = "", word = ""] = FIGURE_AND_WORD.exec(text) ?? [];
  if (/^[pgesc]p$/i.test(word)) return undefined;
  return readWeight(figure, at, weightUnit(word) ?? POUND)?.weight;
}

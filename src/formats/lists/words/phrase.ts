// Reads the words for one thing: its name, and the figures and remarks around that.

import { cachedByName } from "../../../catalog/by-name";
import { matchEntry } from "../../../catalog/match";
import { capitalize } from "../../../model/words";
import { readCoins } from "./coins";
import { readQuantity, readSpelledCount, readWeight } from "./figures";
import { LONGEST_PHRASE, type ItemPhrase } from "./item-phrase";
import { readRemark, type PhraseFields } from "./remarks";
import { MEASURE, readNameAndTails, type NamedFields } from "./tails";
import { splitDescription } from "./text";

/** "x3 torches", "(3) torches", "3x torches", "3 - torches". */
const LEADING_COUNT =
  /^(?:[x×] ?(\d+)(?= )|\(([x×]?\d+[x×]?)\)|(\d{1,3}(?:,\d{3})+|\d+)(?: ?[x×](?= )|×|x(?=\p{Lu})|(?= ))) ?(?:[-–:] )?(?=\S)/u;
/** "2 lb of salt". */
const LEADING_WEIGHT = new RegExp(`^(${MEASURE}) (?:of )?(?=\\p{L})`, "iu");
/** "50 gp worth of gems". */
const LEADING_PRICE = /^(\d[\d,.]* ?[pgesc]p) (?:worth of |of |in )?(?=\p{L})/iu;
/** After a count: "days of rations". */
const TIME_SPAN = /^(day|week|wk)s?['’]?s? (?:worth )?(?:of )?(?=\S)/i;
/** After a number, these make it a measure and not a count. */
const UNIT =
  /^(?:ft|feet|foot|yards?|m|meters?|metres?|inch(?:es)?|leagues?|years?|handed|person|man|gallons?|[pgesc]p|\d+\/\d+)\b/i;
/** "Chain mail 1", as "Chain mail 1 55 lb" leaves it: columns that have lost their rules. */
const COUNT_COLUMN = /^(.*[\p{L})]{3})(?<!lvl|level) (\d{1,3})$/iu;
/** "1 lb each from the inn". */
const WEIGHT_BEFORE_WORDS = new RegExp(
  `(?<= )(${MEASURE} (?:each|apiece)) (?!of )(?=\\p{L})`,
  "giu",
);
/** "[1 slot] Rope". */
const LEADING_TAG = /^\[[^\]]*\d[^\]]*\] (?=\p{L})/u;
/** The period of "50 ft." stays. */
const FINAL_PUNCTUATION = /(?<!\b(?:ft|lbs?|oz|in|etc|misc)|\.)[.,;*]$/i;

/** Takes a count off the front of a name: "3x rations", "two daggers". */
function readLeadingCount(name: string, at: string): NamedFields {
  const [digits = "", ...figures] = LEADING_COUNT.exec(name) ?? [];
  // A "two person tent" is one tent.
  const spelled = digits || !matchEntry(name) ? readSpelledCount(name) : undefined;
  if (!spelled && !digits) return { name: name.replace(/^(?:and )?an? (?=.)/i, "") };

  const rest = spelled?.rest ?? name.slice(digits.length);
  const isMeasure = UNIT.test(rest) && !/[x×]/i.test(digits);
  if (rest === "" || isMeasure) return { name };
  const count = spelled?.quantity ?? readQuantity(figures.find(Boolean) ?? "", at);
  if (count === undefined) return { name };
  const [span = "", unit = ""] = TIME_SPAN.exec(rest) ?? [];
  return { name: rest.slice(span.length), quantity: count * (/^w/i.test(unit) ? 7 : 1) };
}

/** The figures that are still in a name once its tails are off. */
function readFiguresInName({ name, weight, quantity }: NamedFields, at: string): PhraseFields {
  const [, measure] = LEADING_WEIGHT.exec(name) ?? [];
  // "3 stones" are things.
  if (measure && weight === undefined && !/st(?:ones?)?$/i.test(measure))
    return readWeight(measure, at) ?? {};
  if (readCoins(name)) return {};
  const [, thing, count] = COUNT_COLUMN.exec(name) ?? [];
  if (thing && weight !== undefined && quantity === undefined)
    return { name: thing, quantity: Number(count) };

  const counted = readLeadingCount(name, at);
  const [priced, price = ""] = LEADING_PRICE.exec(counted.name) ?? [];
  if (priced)
    return { ...counted, ...readRemark(price, at), name: counted.name.slice(priced.length) };
  // "5 rations (5 days)" says the same twice, but "2 arrows (20)" are forty.
  if (quantity === undefined || (counted.quantity ?? quantity) === quantity) return counted;
  return { ...counted, quantity: (counted.quantity ?? 1) * quantity };
}

function tidyName(name: string): string {
  const bare = name.trim().replace(/,? contain(?:s|ing)$/, "");
  return capitalize(bare.replace(LEADING_TAG, "").replace(FINAL_PUNCTUATION, ""));
}

/** Takes the count, weight and price out of a phrase such as "3x rations, 1 lb each". */
export const readPhrase = cachedByName((written, at: string): ItemPhrase => {
  const [head, description] = splitDescription(written.slice(0, 2 * LONGEST_PHRASE));
  if ((description ? head : written).length > LONGEST_PHRASE) return { item: { name: written } };
  // The comma makes a tail of the weight, and a note of the words.
  const named = readNameAndTails(written.replace(WEIGHT_BEFORE_WORDS, "$1, "), at);
  const { basis, within, carrier, gone, ...item } = { ...named, ...readFiguresInName(named, at) };
  return { item: { ...item, name: tidyName(item.name) }, basis, within, carrier, gone };
});

/** The name alone: "Sacks" for "2 sacks (1 lb)". */
export const nameOf = (text: string, at: string) => readPhrase(text, at).item.name;

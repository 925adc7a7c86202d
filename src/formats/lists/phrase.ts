import { coinBlueprint } from "../../catalog/coins";
import { matchEntry } from "../../catalog/match";
import type { Blueprint } from "../../model/blueprint";
import { PLACES } from "../../model/item";
import { formatMoney, parseCoins, valueOfCoins, type Coins } from "../../model/money";
import { COIN_WEIGHT } from "../../model/weight";
import { capitalized } from "../../model/words";
import { readQuantity, readWeight } from "./figures";
import type { Line } from "./listing";

/** Nothing longer names one thing, and the patterns here would be slow on it. */
export const LONGEST_PHRASE = 500;

const NUMBER = String.raw`(?:\d+ \d+/\d+|\d*[¼-¾⅐-⅞]|[\d.,/]*\d(?: ?[¼-¾⅐-⅞])?)`;
const MEASURE = String.raw`${NUMBER} ?(?:lbs?|pounds?|oz|ounces?|kgs?|wt|stones?|st|tons?|#)\.?`;

/** What may follow a name: "(20)", ", 5 lb", " x3", " 2 wt each". */
const TAILS = [
  /\(([^()]*)\)\.?$/,
  /\[([^[\]]*)\]$/,
  /(?:[;:=@]|, |,(?!\d)|(?<!\d),| [-–—] |[–—]|\.{2,}) ?((?:[^,;:=@()–—]|(?<=\d),(?=\d))+?)$/,
  new RegExp(
    `(?: [-–—])? (?<!\\d )((?:[-−~]?${MEASURE} ?)+(?: ?/? ?(?:each|ea|apiece|total)\\.?)?)$`,
    "i",
  ),
  new RegExp(`(?: [-–—])? ((?:[-−~]?${MEASURE} ?)+(?: ?/? ?(?:each|ea|apiece|total)\\.?)?)$`, "i"),
  /(?: |(?=×))([x×] ?\d[\d,]*|\d[\d,]* ?[x×])$/i,
];

const LEADING_COUNT = /^(?:[x×](\d+)|(\d{1,3}(?:,\d{3})+|\d+)(?: ?[x×](?= )|×|(?= ))) ?(?=\S)/i;
/** After a number, these make it a measure and not a count. */
const UNIT =
  /^(?:ft|feet|foot|yards?|m|meters?|metres?|inch(?:es)?|lbs?|pounds?|oz|kg|[pgesc]p|\d+\/\d+)\b/i;
const NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const PURSE = /^(?:coins?|money|cash|currency|wealth|funds|treasure)\b[ :–—-]*/i;

/** Reads "3 gp, 5 sp" or "Coins (3 gp)". A bare number is no sum of money here. */
export function readCoins(text: string): Coins[] | undefined {
  const sum = text
    .replace(PURSE, "")
    .replace(/^\((.*)\)$/, "$1")
    .replaceAll(";", ",");
  if (!/^\d.*[a-z]\.?$/i.test(sum)) return undefined;
  const coins = parseCoins(sum);
  return "value" in coins ? coins.value : undefined;
}

export function namesPurse(name: string): boolean {
  return name.replace(PURSE, "") === "";
}

/** What one remark after a name says, if it is a figure or a place. */
function readRemark(
  text: string,
  at: string,
): Partial<Blueprint & Pick<Line, "basis">> | undefined {
  const place = PLACES.find((each) => each === text.toLowerCase());
  if (place) return { place };
  const weight = readWeight(text.replace(/^(?:weight|weighs|wt)\.?:? /i, ""), at);
  if (weight) return weight;
  if (/^(?:[x×] ?|qty:? ?)?\d[\d,]*(?: ?[x×]| pcs)?$/i.test(text) && !/,\d{1,2}$/.test(text)) {
    return { quantity: readQuantity(text, at) };
  }
  const price = readCoins(text.replace(/^worth | each$/gi, ""));
  return price && { price: valueOfCoins(price) };
}

export function isRemark(text: string, at: string): boolean {
  return readRemark(text, at) !== undefined;
}

function readTail(name: string, at: string) {
  for (const pattern of TAILS) {
    const tail = pattern.exec(name);
    if (!tail?.index) continue;
    const remarks = (tail[1] ?? "").split(/[,;] /).map((text) => readRemark(text.trim(), at));
    if (remarks.includes(undefined)) continue;
    const said = remarks.reduce((all, remark) => ({ ...all, ...remark }));
    return { rest: name.slice(0, tail.index).replace(/[ ,;:–—-]+$/, ""), said };
  }
  return undefined;
}

function readCount(name: string, at: string): { name: string; quantity?: number } {
  const digits = LEADING_COUNT.exec(name);
  if (digits) {
    const rest = name.slice(digits[0].length);
    const quantity = UNIT.test(rest) ? undefined : readQuantity(digits[1] ?? digits[2] ?? "", at);
    return quantity === undefined
      ? { name }
      : { name: rest.replace(/^days?['’]?s? (?:worth )?(?:of )?/i, ""), quantity };
  }
  const [, word = "", rest = ""] = /^(\w+) (.+)$/.exec(name) ?? [];
  if (/^an?$/.test(word)) return { name: rest };
  // "Two handed sword" and "ten foot pole" are one thing each.
  const quantity = NUMBER_WORDS.indexOf(word.toLowerCase()) + 1;
  const isCount = quantity > 0 && !UNIT.test(rest) && !matchEntry(name) && !/^handed\b/i.test(rest);
  return isCount ? { name: rest, quantity } : { name };
}

export type Phrase = Pick<Line, "item" | "basis">;

/** Takes the count, weight and price out of a phrase such as "3x rations, 1 lb each". */
export function readPhrase(text: string, at: string): Phrase {
  let name = text;
  let said: ReturnType<typeof readRemark> = {};
  while (!readCoins(name)) {
    const tail = readTail(name, at);
    // A second figure of the same sort belongs to the name: "Salt (1 lb), 3 lb".
    if (!tail?.rest || Object.keys(tail.said ?? {}).some((key) => said && key in said)) break;
    name = tail.rest;
    said = { ...said, ...tail.said };
  }
  // A remark in words can follow the figures: "Dagger, 1 lb - a gift".
  const [, before, notes] =
    /^(.*?(?:\d|\)|[a-z]\.?))(?:[,;] | [-–—] | \()([^\d]*?)\)?$/i.exec(name) ?? [];
  if (name === text && before && readTail(before, at)) {
    const phrase = readPhrase(before, at);
    return { ...phrase, item: { ...phrase.item, notes } };
  }

  const { basis, ...fields } = said;
  const counted =
    fields.quantity === undefined && !readCoins(name) ? readCount(name, at) : { name };
  const days = /^(.+) \((\d+) days?\)$/i.exec(counted.name);
  const isDays =
    days && fields.weight === undefined && !("quantity" in counted || "quantity" in fields);
  const item = isDays
    ? { name: days[1] ?? "", quantity: readQuantity(days[2] ?? "", at) }
    : counted;
  return { item: { ...fields, ...item, name: capitalized(item.name) }, basis };
}

/** A sum of money as stacks of coins, which share any weight that the line gives. */
export function coinPhrases(coins: readonly Coins[], { item, basis }: Phrase): Phrase[] {
  // There are no half coins: 2.5 gp is 2 gp and 5 sp.
  const whole = coins.flatMap(({ denomination, count }) => {
    const change = parseCoins(formatMoney(Math.round((count % 1) * denomination.value)));
    return [{ denomination, count: Math.floor(count) }, ...("value" in change ? change.value : [])];
  });
  const stacks = whole.filter(({ count }) => count > 0);
  const pieces = stacks.reduce((sum, { count }) => sum + count, 0);
  const isOfOne = basis === "piece" || (item.weight ?? 0) <= COIN_WEIGHT;
  const weight = item.weight && (isOfOne ? item.weight : Math.round(item.weight / pieces));
  return stacks.map(({ denomination, count }) => ({
    item: { ...item, ...coinBlueprint(denomination, count), weight: weight ?? COIN_WEIGHT },
    basis: "piece",
  }));
}

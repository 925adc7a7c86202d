// Reads the remarks beside a name: "x3", "2 lb each", "worn", "in my backpack", "sold".

import { namesContainer } from "../../../catalog/match";
import type { Blueprint } from "../../../model/blueprint";
import { PLACES } from "../../../model/item";
import { valueOfCoins } from "../../../model/money";
import { POUND } from "../../../model/weight";
import { readFlags, STATE_WORDS } from "../../flags";
import { readCoins } from "./coins";
import { readLabeledCost } from "./costs";
import { COUNTED_IN, readQuantity, readWeight } from "./figures";
import { LONGEST_PHRASE, type ItemPhrase } from "./item-phrase";

/** The fields that the words around a name give. */
export type PhraseFields = Partial<Blueprint> & Omit<ItemPhrase, "item">;

/** "x3", "Qty: 3", "17/20", "3 flasks". */
const COUNT = new RegExp(
  String.raw`^(?:[x×*] ?|(?:qty|quantity|count|amount)\.?:? ?)?(\d{1,3}(?:,\d{3})+|\d+)(?: ?[x×]| ?/ ?\d{2,})?(?: ${COUNTED_IN})?$`,
  "i",
);
const WEEKS = /^(\d{1,3}) (?:weeks?|wks?)['’]?s?(?: worth)?$/i;
const DOZENS = /^([\w -]*dozen)$/i;
/** "Charges: 3/7", "3 uses left". */
const USES =
  /^(?=.*(?:charge|use))(?:(?:charges|uses):? )?(\d{1,4})(?: ?(?:\/|of) ?(\d{1,4}))?(?: (?:charges?|uses?)(?: left| remaining)?)?$/i;
/** "Sold", "given to the smith", but not "consumed on use" or "sold by a witch". */
const GONE =
  /^(?:sold|lost|used(?: up)?|consumed|drank|drunk|eaten|expended|destroyed|discarded|returned|traded|spent|gone|(?:given|gave)(?: away|(?= to )))(?:$|(?= (?:to|in|at|during|for \d|session)))(?!.*\b(?:by|from|when|if|on use|once|each|\d+$))/i;
const PRICE_WORDS = /^(?:worth|valued at|value|cost|price):? | (?:each|ea\.?|value)$/gi;
const WEIGHT_LABEL = /^(?:weight|weigh'?s|wt)\.?:? /i;
/** "Kept in my backpack". "Ink in a case" only says how it is packaged. */
const WITHIN =
  /^(?:(?:kept|stored|stowed|packed|secured|carried) )?in(?:side)? (?!an? )(?:(?:my|the|his|her|their) )?(\D+)$/i;
/** "Held by Kira", "Owner: Kira". */
const CARRIER =
  /^(?:(?:[Hh]eld|[Cc]arried|[Cc]laimed|[Ww]orn) by:?|(?:[Hh]older|[Oo]wner|[Bb]earer):) (\p{Lu}[\p{L}'’-]*(?: \p{Lu}[\p{L}'’-]*){0,3})(?: \(.*)?$/u;
/** A period after a shorter word may end an abbreviation. */
const FULL_STOP = /(?<=\p{L}{4}|[gsc]p)\.$/u;
const REMARK_END = /[,;|] | [-–—|] |(?<=\p{L}{4}|[gsc]p)\. /u;

export function usesOf(left: string, most = left): Blueprint["uses"] {
  return { left: Number(left), most: Math.max(Number(left), Number(most)) };
}

export function saysGone(remark: string): boolean {
  return remark.length <= LONGEST_PHRASE && GONE.test(remark);
}

/** What one remark says, if it is a figure, a place or a state. */
export function readRemark(remark: string, at: string): PhraseFields | undefined {
  if (remark.length > LONGEST_PHRASE) return undefined;
  const text = remark.replace(FULL_STOP, "");
  const place = PLACES.find((each) => each === text.toLowerCase());
  if (place) return { place };
  const state = readFlags(text.replace(/^requires /i, "needs "), STATE_WORDS);
  if (state) return state;
  if (saysGone(text)) return { gone: text };
  const traits = readLabeledCost(text.replace(":", ""));
  if (traits) return { traits };

  const [, count] = COUNT.exec(text) ?? DOZENS.exec(text) ?? [];
  const quantity = count === undefined ? undefined : readQuantity(count, at);
  if (quantity !== undefined) return { quantity };
  const [, weeks] = WEEKS.exec(text) ?? [];
  if (weeks) return { quantity: 7 * Number(weeks) };
  const [, left, most] = USES.exec(text) ?? [];
  if (left) return { uses: usesOf(left, most) };
  const price = readCoins(text.replace(PRICE_WORDS, ""));
  if (price) return { price: valueOfCoins(price) };
  const bareUnit = WEIGHT_LABEL.test(text) ? POUND : undefined;
  const weight = readWeight(text.replace(WEIGHT_LABEL, ""), at, bareUnit);
  if (weight) return weight;
  const [, carrier] = CARRIER.exec(text) ?? [];
  if (carrier) return { carrier };
  const [, within] = WITHIN.exec(text) ?? [];
  return within && namesContainer(within) ? { within } : undefined;
}

/** What the remarks in a text say, and those that are only words. The first of a sort stands. */
export function readRemarks(text: string, at: string): { fields: PhraseFields; words: string[] } {
  let fields: PhraseFields = {};
  const words: string[] = [];
  for (const remark of text.split(REMARK_END).map((each) => each.trim())) {
    const read = readRemark(remark, at);
    if (read) fields = { ...read, ...fields };
    else words.push(remark);
  }
  return { fields, words };
}

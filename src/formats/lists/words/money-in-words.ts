// Finds a sum of money in the midst of other words.

import { readCoins } from "./coins";
import { LONGEST_PHRASE } from "./item-phrase";
import { withoutAsides } from "./text";

const AMOUNT = String.raw`\d[\d,.]*k? ?(?:[pgesc]p|(?:platinum|gold|electrum|silver|copper)(?: (?:pieces?|coins?))?|[gs])\b`;
const SUM = new RegExp(`(?<![\\w.,−-])${AMOUNT}(?:[,;/ ]+(?:and )?${AMOUNT})*`, "i");

/** "She has", "Found", "Kitty stands at", "On hand:". */
const OWNS =
  /(?:^|\b(?:has|have|holds|carries|contains|down to|stands at|currently|found|got|looted|gained|earned|received|won)|^\+|\b(?:hand|cash|funds?|money|current|now|left(?:over)?|loose|total)\b[^:]*:?)$/i;
/** These sums are past, promised or somebody else's. */
const NOT_NOW =
  /\b(?:owe[sd]?|if|would|will|had|spent|paid|previous|pending|worth|each|per|cost)\b/i;
/** "30 gp from the troll", but not "30 gp in gems" or "30 gp diamond". */
const WHERE_FROM =
  /^(?:[.!]?$|\. | \([^()]*\)\.?$|,? (?:from|off|left|remaining|on hand|total|found|reward|under|to (?:his|her|my|our|their)|(?:in|at) (?:the|his|her|my|our|cash))\b[^,;]*$)/i;

function splitAtSum(text: string) {
  const found = SUM.exec(text.slice(0, LONGEST_PHRASE));
  if (!found) return undefined;
  const { 0: sum, index } = found;
  return { before: text.slice(0, index).trim(), sum, after: text.slice(index + sum.length) };
}

export const mentionsSum = (text: string) => splitAtSum(text) !== undefined;

/** The sum, if the words around it only say that it is owned, and where from. */
export function ownedSumIn(text: string): string | undefined {
  const bare = withoutAsides(text);
  if (bare !== text && readCoins(bare) && !NOT_NOW.test(text)) return bare;
  const { before = "", sum, after = "" } = splitAtSum(text) ?? {};
  const [restOfSentence = ""] = after.split(". ", 1);
  const isOwned = OWNS.test(before) && WHERE_FROM.test(after);
  return isOwned && !NOT_NOW.test(`${before} ${restOfSentence}`) ? sum : undefined;
}

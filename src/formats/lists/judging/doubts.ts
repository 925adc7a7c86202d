// A second look at what a line was read as. It changes nothing, and only says what may be wrong.

import { quoteText } from "../../format-error";
import { isCoins, type Thing } from "../words/item-phrase";
import { LONGEST_NAME_IN_WORDS } from "../words/not-gear";
import { matchNamedArms, isCataloged, isRecognized, namesThing } from "../words/recognize";
import { anyOf, withoutAsides } from "../words/text";

/** What a name is left with when its line was cut in the wrong place. */
const SIGNS_OF_BAD_CUT = anyOf(
  [
    /^(?:[[(]|(?:or|then|for|whether|that|no|not) )/, // "Or a key"
    / (?:and|of|with|the|for|to|in)$/, // "Sling and"
    /^[\d,]+ ?[pgesc]p\b/, // "5 gp (owed)"
    /[;|=]|: |\p{L}{4}\. /u, // "Wound: stabbed"
    /\p{L} \d+ (?!ft|feet|foot|lb|oz|[gsc]p)\p{L}{3}/u, // "Box for 3 darts"
    /\d\)? +\d| \d+ ?-*$/, // "Candle 10 --"
  ],
  "iu",
);

function isCutBadly({ item: { name } }: Thing): boolean {
  const bare = withoutAsides(name);
  return (
    name.startsWith("[") ||
    SIGNS_OF_BAD_CUT.test(bare) ||
    bare.split(" ").length > LONGEST_NAME_IN_WORDS
  );
}

const MAY_BE_GONE =
  /\b(?:sold (?:to|for)|(?:traded|given|gave it|returned) to|exchanged|no longer (?:carried|have|owned))\b/i;

export function withDoubtIfMisread(thing: Thing): Thing {
  const { name, notes = "" } = thing.item;
  if (MAY_BE_GONE.test(notes))
    return { doubt: `${quoteText(name)} may be owned no longer.`, ...thing };
  if (isCoins(thing) || !isCutBadly(thing) || (isCataloged(thing) && !/\d/.test(name)))
    return thing;
  return { doubt: `Check the name and the count of ${quoteText(name)}.`, ...thing };
}

/** Nothing but its place in a list speaks for words with no known noun and no figure. */
export function withDoubtIfUnknown(thing: Thing): Thing {
  const { name, quantity, weight } = thing.item;
  const hasNoun =
    isRecognized(thing) ||
    name.split(/\P{L}+/u, LONGEST_NAME_IN_WORDS).some((word) => namesThing(word));
  const isLikely = hasNoun || (quantity ?? weight ?? matchNamedArms(thing.item)) !== undefined;
  return isLikely ? thing : { doubt: `${quoteText(name)} may not be gear.`, ...thing };
}

// Whether words are a thing, whatever heading they are under. The catalogue may have the thing
// itself, or only know its noun. Failing both, a count or a weight makes it look like an item.

import { cachedByName } from "../../../catalog/by-name";
import { iconForName } from "../../../catalog/icon-guess";
import { matchBaseItem, matchEntry, namesContainer } from "../../../catalog/match";
import { isValuableName } from "../../../catalog/valuables";
import type { Blueprint } from "../../../model/blueprint";
import { isArmor, isShield, isWeapon } from "../../../model/item";
import { readCoins } from "./coins";
import { readWeight } from "./figures";
import { isCoins, LONGEST_PHRASE, type Thing } from "./item-phrase";
import { ownedSumIn } from "./money-in-words";
import { readPhrase } from "./phrase";
import { clausesOf, headOf, withoutAsides } from "./text";

/** The noun comes before these: "Cloak of shadows". */
const AFTER_NOUN = / (?:of|with|from|to|for|in|on|that) |,/i;
const MOST_WORDS_TO_NOUN = 5;

/** Whether the catalogue knows a name, or the noun that says what it is: "Elven cloak". */
export const namesThing = cachedByName((name): boolean => {
  if (name.length > LONGEST_PHRASE) return false;
  if (matchEntry(name) ?? matchBaseItem(name)) return true;
  const [head = ""] = withoutAsides(name).split(AFTER_NOUN);
  const words = head
    .replace(/ ?\+\d/g, "")
    .trim()
    .split(" ");
  if (words.length > MOST_WORDS_TO_NOUN) return false;
  const noun = words.at(-1) ?? "";
  return namesContainer(head) || isValuableName(head) || !!(iconForName(noun) ?? matchEntry(noun));
});

/** What a weapon or armor with a name of its own is: "Margaret (+1 longbow)", "Whisper, a rapier". */
export function matchNamedArms({ name, notes = "" }: Blueprint) {
  if (matchEntry(name) ?? matchBaseItem(name)) return undefined;
  const [, aside = notes] = /(?:\(|, an? )([^()]+)\)?$/.exec(name.slice(0, LONGEST_PHRASE)) ?? [];
  const entry = matchEntry(aside.split(/[,;.\n]/, 1)[0] ?? "");
  const [base] = entry?.gear ?? [];
  return base && (isWeapon(base) || isArmor(base) || isShield(base)) ? entry : undefined;
}

export const namesPack = (name: string) => matchEntry(name)?.category === "Packs";
/** A container, or a pack whose contents may be listed. */
export const namesHolder = (name: string) => namesContainer(name) || namesPack(name);

export const isCataloged = (thing: Thing) => isCoins(thing) || !!matchEntry(thing.item.name);
export const isRecognized = (thing: Thing) => isCoins(thing) || namesThing(thing.item.name);

/** Whether words are money, or just one thing that the catalogue has. */
export function readsAsCataloged(text: string, at: string): boolean {
  if (text.length > LONGEST_PHRASE) return false;
  if (readCoins(text)) return true;
  const { name, notes } = readPhrase(text, at).item;
  // In "Torches (2), rope", the rope is no note.
  return !!matchEntry(name) && (!notes || clausesOf(headOf(text)).length === 1);
}

/** These are counted, but not carried. */
const NO_PIECES = /^(?:charge|use|dose|page|slot|time|hour|round)s?\b/i;

/** Whether words are money, or a thing that is recognized, counted or weighed. */
export const looksLikeItem = cachedByName((text, at: string): boolean => {
  if (text.length > LONGEST_PHRASE) return false;
  if (readCoins(text) ?? ownedSumIn(text)) return true;
  // "10 stones" are things.
  if (readWeight(text, at) && !/stones$/i.test(text)) return false;
  const { name, quantity, weight } = readPhrase(text, at).item;
  const isCounted = quantity !== undefined && !NO_PIECES.test(name);
  return /\p{L}{2}/u.test(name) && (namesThing(name) || isCounted || weight !== undefined);
});

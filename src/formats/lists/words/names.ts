// Words for who owns gear: a character, an animal, or nobody.

import { ANIMALS } from "../../../catalog/animals";
import { cachedByName } from "../../../catalog/by-name";
import { CLASS_OR_PEOPLE, isStatistic } from "./facts";
import { parsePlace } from "./places";
import { namesThing } from "./recognize";
import { headOf, withoutAsides, wordsOf } from "./text";
import { isHeadingWord, topicOf } from "./topics";

/** "Odo", "Mara the Bold", "Pell “Two Knives” Tarrow". */
const NAME =
  /^["“]?\p{Lu}[\p{L}'’.-]*["”]?(?: (?:of the |the |of |von |van |de |da )?["“'‘]?\p{Lu}[\p{L}'’.-]*["”]?){0,4}$/u;
/** "The Keep", "Odo's Map", "NPC", "Cooking". */
const NO_NAME = /^The |['’]s |^[A-Z]{2,3}(?:$|-)|^\w{3,}(?:ing|tions?|ments?|ies|ers|ets|ics)$/;
/** "Party loot", "Unclaimed", "-". */
const NOBODY =
  /^(?:(?:the |whole )?(?:party|group|team)|shared|communal|everyone|all|unassigned|unclaimed|undistributed|nobody|none|tbd|stash|[^\p{L}]*$)(?:$|['’]s| (?:loot|gear|items|inventory|funds?|stash|treasur\w+|gold|equipment|supplies|pool)\b)/iu;
const CARRIED_BY = /\b(?:[Cc]arried|[Hh]eld|[Kk]ept) by (\p{Lu}[\p{L} ]{0,80})\)?$/u;

/** "Mount: Thistle (pony)". */
const FOLLOWER =
  /^(?:retainer|hireling|henchman|follower|companion|mount|porter|torchbearer|squire): ([^(,:]{1,80})/i;

export const followerIn = (text: string) => FOLLOWER.exec(text)?.[1]?.trim();

/** What belongs to everyone, or to nobody yet. */
export const isNobody = (name: string) => NOBODY.test(name);

/** The name in "Sack (carried by Mara)". */
export const carrierIn = (title: string) => CARRIED_BY.exec(title)?.[1];

function animalOfKind(kind: string) {
  const noun = wordsOf(kind).at(-1)?.replace("donkey", "mule");
  return ANIMALS.find(({ name }) => name.toLowerCase().split(" ").at(-1) === noun);
}

/** The catalogue's animal that a heading names: "On the mule", "Turnip (pony)". */
export const animalNamed = cachedByName((title) => {
  const kind = withoutAsides(headOf(title)).replace(/ (?:named|called) .*/, "");
  const [, aside = ""] = /^\p{L}+ \(([\p{L} ]+)\)$/u.exec(title) ?? [];
  return animalOfKind(kind) ?? (namesThing(kind) ? undefined : animalOfKind(aside));
});

/** Whether words are written as a name is, and mean nothing else. */
export function isName(text: string): boolean {
  if (!NAME.test(text) || NO_NAME.test(text) || isNobody(text)) return false;
  const words = wordsOf(text);
  // "Wood Elf Ranger" says what somebody is, and not who.
  if (words.length > 1 && words.slice(-2).every((word) => CLASS_OR_PEOPLE.test(word))) return false;
  if ([words[0], words.at(-1)].some((word = "") => isHeadingWord(word))) return false;
  return !namesThing(text) && topicOf(text) !== "gone" && !parsePlace(text) && !isStatistic(text);
}

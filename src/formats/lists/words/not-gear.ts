// Words that stand among gear and are none: sentences, properties, placeholders and bare hands.

import { LONGEST_PHRASE } from "./item-phrase";
import { anyOf, headOf, withoutAsides } from "./text";

const SUBJECT_END = / (?:that|which|who|from|with|of|for|containing|in|on|to) |[,;]/i;
/** Words that start a sentence, and no name. */
const OPENER =
  /^(?:i|i['’]\p{L}+|he|she|they|we|you|it|this|that['’]?s|these|there|todo|edit$|still (?:owed?|needs?|have)|don['’]?t|in which|when(?:ever)?|while|if|once|as|can|has|have|see (?:also|the|my|above|below)|note(?! that says)|remember|owes?|owed|needs?|wants?|spent|lost (?=\d)|paid|sold|gave|bought|drank|killed|traded|dropped (?:my|the|a)|ask|rolled|use|add|gain|no|not|all|everything|nothing)\b(?!-)/iu;
const VERB =
  /\b(?:is|are|was|were|has|have|had|can|cannot|will|would|must|may|does|do|gives|grants|allows|deals|holds|weighs|owes|counts|keeps|uses|requires|regains?|grew|goes|listed|wears|carries|wields|leaves me)\b(?!-)/;
const PAYMENT = /^[−-]\d[\d,]* ?[pgesc]p\b/i;
const QUOTE_OR_DATE =
  /^["“][^"”]*[.!?]["”]$|^\d\d\/\d\d |^\d{4}-\d\d-\d\d|^\d\d?(?:\w\w)? (?:jan|feb|mar|apr|may|june?|july?|aug|sep|oct|nov|dec)(?:r?uary|ch|il|ust|t?ember|ober)?\b/i;
export const LONGEST_NAME_IN_WORDS = 8;

/** Whether a line is a sentence, and no name of a thing with a description. */
export function isSentence(text: string): boolean {
  const head = withoutAsides(headOf(text.slice(0, LONGEST_PHRASE)));
  const [subject = ""] = head.split(SUBJECT_END);
  const words = subject.split(" ").filter((word) => /^\p{L}/u.test(word));
  return (
    OPENER.test(head) ||
    QUOTE_OR_DATE.test(text) ||
    PAYMENT.test(text) ||
    VERB.test(subject) ||
    words.length > LONGEST_NAME_IN_WORDS
  );
}

const PROPERTY = anyOf(
  [
    // "Damage: 1d8", "Weight 3"
    /^(?:(?:base |item |unit )?(?:weight|weigh'?s|holds|can carry|wt|bulk|cost|price|value|qty|quantity|count|amount|damage(?: type)?|dmg|range(?: increment)?|reach|ac|armor class|type|rarity|propert(?:y|ies)|effects?|description|attack(?: bonus)?|to hit|hit|crit(?:ical)?|charges|uses?|capacity|source|notes?|special|bonus|status|location|attunement|stealth|mastery|category|material|appearance|origin|owner|holder|(?:held|carried) by|duration|link)(?::| [+\d]))/,
    // "+1 to hit", "2d6 fire"
    /^(?:[+-]\d+ (?:to|bonus|ac|on)\b|\d+d\d)/,
    // "Wondrous item, rare"
    /^(?:wondrous item|requires attunement|(?:(?:weapon|armor|consumable|book), )?(?:(?:un)?common|(?:very )?rare|legendary))(?:$|[,(]| \()/,
  ],
  "i",
);

export function isProperty(text: string): boolean {
  return PROPERTY.test(text);
}

/** "None", "(empty)", "Gear (cont.)". */
const PLACEHOLDER =
  /^[([]?(?:none\b|nothing\b|(?:item|name)(?: \d+)?[)\]]|.*\(cont(?:\.|inued|'d)?\)$|(?:empty|n\/a|tbd|todo|etc)(?: slot)?(?: \(.*\))?[^\p{L}]*$)/iu;

/** What stands in a form where there is nothing to say. */
export function isPlaceholder(text: string): boolean {
  return !/\p{L}/u.test(text) || PLACEHOLDER.test(text);
}

/** "Unarmed strike", "Fire bolt: +5". */
const NO_THING =
  /^(?:\w+ (?=eldritch))?(?:unarmed|unarmored|no (?:armou?r|weapons?|shield)|fists?|bite|claws?|breath weapon|fire ?bolt|eldritch blast|sacred flame|ray of frost|guiding bolt|thorn whip|shocking grasp|chill touch|produce flame|vicious mockery|toll the dead|magic missile|spiritual weapon|hit dice)(?:$| strikes?| attacks?| defense| ?[(:–—-])/i;

/** An attack or a defense that needs no gear, though it is listed beside weapons and armor. */
export function needsNoGear(text: string): boolean {
  return NO_THING.test(text);
}

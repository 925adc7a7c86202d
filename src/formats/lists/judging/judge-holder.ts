// Judges a title that says where gear is: on the body, on an animal, in a container or in a place.

import { matchEntry } from "../../../catalog/match";
import { quoteText } from "../../format-error";
import type { LineRole } from "../../source-line";
import { isHeading } from "../structure/line";
import { animalNamed } from "../words/names";
import { isPlaceholder, isProperty } from "../words/not-gear";
import { nameOf } from "../words/phrase";
import { BODY_SLOT, parsePlace } from "../words/places";
import { namesHolder, namesPack, namesThing } from "../words/recognize";
import { anyOf, withoutAsides } from "../words/text";
import { readThings } from "../words/things";
import { isCategory, isOwnedTopic, topicOf } from "../words/topics";
import { areDescription, listsGear } from "./content";
import { thingsAfter, type Title } from "./title";
import { asGear, type Section, type Verdict } from "./verdict";

/** Beside other slots, these are slots too: "Belt: girdle". */
const THING_OR_SLOT = /^(?:belt|chest|shield|cloak|boots|gloves)$/i;
/** A form's own key for a slot: "trinket 2". */
const FORM_KEY = /^[\p{Ll}_]+(?: \d)?$/u;

/** "Neck: amulet" says where a thing is worn. */
export function judgeSlot({ line, words, rest }: Title, section: Section): Verdict | undefined {
  if (rest === "" || !isOwnedTopic(section.topic)) return undefined;
  const hand = parsePlace(words) === "held" ? words : undefined;
  const isSlot =
    BODY_SLOT.test(words) ||
    (section.listed === "in use" && THING_OR_SLOT.test(words) && !isProperty(rest));
  const isKey =
    FORM_KEY.test(words) &&
    (/[\d_]/.test(words) || namesThing(rest)) &&
    /^\p{L}/u.test(rest) &&
    !namesThing(words) &&
    !topicOf(words);
  if (!hand && !isSlot && !isKey) return undefined;
  const things = isPlaceholder(rest) ? [] : readThings(rest, line.at);
  return asGear(
    line,
    things.map((thing) => ({ ...thing, within: thing.within ?? hand })),
    "in use",
  );
}

const BEFORE_CONTAINER =
  /^(?:(?:items |stuff |gear |stored |kept )?(?:in|inside|on)|contents of) (?:the |my |his |her |their |our )?/i;
const AFTER_CONTAINER = /(?: -|:)? (?:contents?|contain(?:s|ing)|items|inventory)(?= \(|$)/gi;

/** The container that a heading names: "In my backpack", "Sack contents". */
export function containerIn(title: string, at: string): string | undefined {
  const name = title
    .replace(/^stowed \((.*)\)$/i, "$1")
    .replace(BEFORE_CONTAINER, "")
    .replace(AFTER_CONTAINER, "");
  return namesHolder(nameOf(name, at)) ? name : undefined;
}

/** "Books (at home)". */
const LEFT_BEHIND =
  /\((?:left |kept |stored )?(?:at|in storage|on (?:the )?ship|not carried)\b|^not carried/i;
const ELSEWHERE = anyOf(
  [
    /^(?:(?:back |left |kept |stored |stashed )?(?:at|in|inside)(?! an? | combat| battle| play| use| stock)|left|stored|stashed|banked|deposited)\b(?!-)/, // "At the inn"
    /^(?:\w+ )?(?:storage|stash|home|bank|vault)$/, // "Guild vault"
    LEFT_BEHIND,
  ],
  "i",
);

/** What is "stored" in one of these is carried all the same. */
const CARRIED_BAG = /backpack|satchel|pouch/i;

export function judgeHolder(title: Title, { topic: outer, listed }: Section): Verdict | undefined {
  const { line, words, rest, topic } = title;
  if (topic === "gone" || topic === "money" || outer === "training") return undefined;
  const holding = (role: LineRole, name?: string): Verdict => ({
    role,
    name,
    topic: "gear",
    things: thingsAfter(title),
  });
  // Among gear, what is under a holder need not look like gear.
  const hasList = () => {
    const hasLines = isOwnedTopic(outer) && rest === "" && line.below.length > 0;
    return (hasLines && !areDescription(line.below)) || listsGear(line);
  };
  if (animalNamed(words) && listsGear(line))
    return { ...holding("character", words), isFollower: true };

  const container =
    isCategory(words) || LEFT_BEHIND.test(words) ? undefined : containerIn(words, line.at);
  if (container) {
    // "Pack: explorer's pack" is one pack.
    if (namesPack(rest)) return asGear(line, thingsAfter(title));
    return (isHeading(line) || rest !== "") && hasList()
      ? holding("container", container)
      : undefined;
  }
  const place = withoutAsides(words) === "" ? undefined : parsePlace(words);
  if (place === "worn")
    return !topic && listsGear(line) ? { ...holding("gear"), listed } : undefined;
  const isPlace =
    place ?? (ELSEWHERE.test(words) && !matchEntry(words) && !CARRIED_BAG.test(words));
  if (!isPlace || !hasList()) return undefined;
  const doubt = place
    ? undefined
    : `${quoteText(words)} is read as a place in the stash. Nobody carries what is there.`;
  return { ...holding("place", words), listed: place === "held" ? "in use" : undefined, doubt };
}

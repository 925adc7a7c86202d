// Judges a title whose words are a known topic: "Weapons", "Spells", "Gold: 12".

import { quoteText } from "../../format-error";
import { isHeading } from "../structure/line";
import { LONGEST_PHRASE } from "../words/item-phrase";
import { mentionsSum } from "../words/money-in-words";
import { isRecognized } from "../words/recognize";
import { headOf, withoutAsides } from "../words/text";
import { readMoney } from "../words/things";
import { isCategory, isGearTopic, isOwnedTopic, type Topic } from "../words/topics";
import { listsGear, thingsOf, weaponsAmong } from "./content";
import { endsInColon, thingsAfter, type Title } from "./title";
import { leftOut, listingOfList, notAboutGear, type Section, type Verdict } from "./verdict";

/** "Simple weapons", "Light and medium". */
const PROFICIENCIES =
  /\b(?:simple|martial|all (?:armou?r|weapons)|light,? (?:and |& )?medium|(?:light|medium|heavy)(?: armou?r)?(?:$|,))/i;

/** Outside a section of gear, "Armor" and "Weapons" may head what a character is trained in. */
function listsTraining({ line, rest }: Title, outer: Topic): boolean {
  if (isGearTopic(outer) || mentionsSum(rest)) return false;
  const firstLines = line.below.slice(0, 3).map(({ text }) => headOf(withoutAsides(text)));
  const list = rest || firstLines.join(", ");
  return outer === "training" || PROFICIENCIES.test(list.slice(0, LONGEST_PHRASE));
}

/** A label in the midst of something else, as in "AC: 14, Gold: 3", names things in passing. */
function isAside({ rest }: Title, { topic }: Section): boolean {
  return rest !== "" && (topic === "other" || topic === "training");
}

/** A sheet often has these lists as well as its gear, with the same things in them. */
const SECOND_LIST = /\b(?:magic|starting|background)/i;

function judgeMoney(title: Title, section: Section): Verdict {
  const things = readMoney(title.rest, title.line.at, title.words).filter(isRecognized);
  return {
    role: "coins",
    topic: "money",
    things,
    listed: isAside(title, section) ? "in passing" : "in use",
  };
}

/** "Equipment", "Inventory". */
function judgeAllGear(title: Title, section: Section): Verdict {
  if (section.topic === "training" && listsTraining(title, "unknown"))
    return notAboutGear("training");
  const things = thingsAfter(title);
  const isStray = isAside(title, section);
  // "Party loot - not split yet".
  const mayBeRemark = isStray || !title.line.text.includes(":");
  const listed = isStray || SECOND_LIST.test(title.words) ? "in use" : listingOfList(section);
  return {
    role: "gear",
    topic: "gear",
    things: mayBeRemark && !things.some(isRecognized) ? [] : things,
    listed,
  };
}

/** "Potions", "Weapons". */
function judgeKindOfGear(title: Title, topic: Topic, section: Section): Verdict {
  const outer = section.topic;
  if (listsTraining(title, outer)) return notAboutGear("training");
  if (outer === "attacks" && title.rest === "")
    return { role: "gear", topic: outer, listed: "in passing" };
  const things = thingsAfter(title);
  if (title.rest !== "" && !isGearTopic(outer)) {
    // "Weapon:" names one, whatever it is called.
    const named = /^weapon$/i.test(title.words) ? things : things.filter(isRecognized);
    return { role: "gear", topic, things: named, listed: "in passing" };
  }
  const isInUse = topic === "arms" || SECOND_LIST.test(title.words);
  return { role: "gear", topic, things, listed: isInUse ? "in use" : listingOfList(section) };
}

function judgeOwnedTopic(title: Title, topic: Topic, section: Section): Verdict | undefined {
  const { line, words, rest } = title;
  const isAmongGear = isOwnedTopic(section.topic);
  if (!isCategory(words)) {
    // "Monk things" is no gear unless it holds some.
    if (!isAmongGear && topic !== "money" && line.below.length > 0 && !listsGear(line))
      return undefined;
    // In a list, "Tinkering stuff" is a bundle, and "Odd gear: it ticks" is a thing.
    const isEntry = isAmongGear && !isHeading(line);
    if (isEntry && rest === "" && !endsInColon(title))
      return { role: "container", topic: "gear", things: thingsOf(line) };
    if (isEntry && rest !== "" && !listsGear(line)) return undefined;
  }
  if (topic === "money") return judgeMoney(title, section);
  return topic === "gear" ? judgeAllGear(title, section) : judgeKindOfGear(title, topic, section);
}

/** Under a heading of gear, these say where it came from. */
const SOURCE_OF_GEAR = /^(?:from )?(?:class|background|session)\b/i;

function judgeOtherTopic(title: Title, topic: Topic, section: Section): Verdict | undefined {
  const { line, words } = title;
  const isUnderHeading = section.title !== "";
  // Among gear, "Strange note" is more likely a thing than a heading of notes.
  const mayBeThing = isOwnedTopic(section.topic) && !isCategory(words);
  if (mayBeThing && !(isHeading(line) && isUnderHeading)) return undefined;
  const isSource = isUnderHeading && isGearTopic(section.topic) && SOURCE_OF_GEAR.test(words);
  if (isSource && listsGear(line)) return judgeAllGear(title, section);
  const doubt = mayBeThing ? `${quoteText(words)} is left out.` : undefined;
  return notAboutGear(section.topic === "training" ? "training" : topic, doubt);
}

export function judgeTopic(title: Title, section: Section): Verdict | undefined {
  const { topic } = title;
  if (topic === undefined) return undefined;
  if (topic === "gone") return leftOut("Not owned", topic);
  if (topic === "unknown") return leftOut("A heading", topic);
  if (topic === "attacks" && section.topic !== "training")
    return { role: "gear", topic, things: weaponsAmong(thingsAfter(title)), listed: "in passing" };
  return isOwnedTopic(topic)
    ? judgeOwnedTopic(title, topic, section)
    : judgeOtherTopic(title, topic, section);
}

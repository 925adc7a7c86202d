// Judges a title by what its words name, or else by what follows it.

import { matchEntry } from "../../../catalog/match";
import { isHeading, type Line } from "../structure/line";
import { listsSeveralItems } from "../words/clauses";
import { isCoins, LONGEST_PHRASE } from "../words/item-phrase";
import { isProperty, isSentence } from "../words/not-gear";
import { isCataloged } from "../words/recognize";
import { readList } from "../words/things";
import { isCategory, isOwnedTopic } from "../words/topics";
import { areDescription, listsGear, thingsOf } from "./content";
import { judgeHolder, judgeSlot } from "./judge-holder";
import { judgeTopic } from "./judge-topic";
import { endsInColon, titleOf, type Title } from "./title";
import { asGear, leftOut, notAboutGear, type Section, type Verdict } from "./verdict";

/** "From the tomb", "To sell". */
const SOURCE = /^(?:from|found|looted|taken|bought|for|to|of) /i;

function readsAsList(text: string, at: string): boolean {
  if (isSentence(text)) return false;
  if (listsSeveralItems(text, at)) return true;
  const [first] = readList(text.slice(0, LONGEST_PHRASE), at);
  return !!first && !isCoins(first) && isCataloged(first);
}

/** "From the tomb: rope, tent". */
function judgeUnknownLabel(
  { line, words, rest, isThing }: Title,
  { topic, listed }: Section,
): Verdict | undefined {
  if (isThing || isProperty(line.text) || / [x×]\d+$/.test(words)) return undefined;
  // After a dash, one thing says what a named thing is: "Gullsplitter - warhammer".
  const isNamedThing = !line.text.startsWith(`${words}:`) && !listsSeveralItems(rest, line.at);
  if (isNamedThing && !isCategory(words) && !SOURCE.test(words)) return undefined;
  const isList = isOwnedTopic(topic)
    ? isCategory(words) || readsAsList(rest, line.at)
    : topic === "unknown" && isCategory(words) && listsGear(line);
  return isList
    ? { role: "gear", topic: "gear", things: readList(rest, line.at), listed }
    : undefined;
}

/** Among gear, a heading is a thing if it is listed as one, or if what is under it describes it. */
function judgeUnknownHeading(title: Title, { topic, listed }: Section): Verdict | undefined {
  const { line, words, isThing } = title;
  const { below, form, row } = line;
  if (!isHeading(line) && (isThing || !isCategory(words))) return undefined;
  if (/^magic$/i.test(words) && !listsGear(line)) return notAboutGear("training");
  if (!isOwnedTopic(topic)) return leftOut("A heading", topic);

  const heading: Verdict = { role: "gear", topic, remark: "A heading", listed };
  if (isCategory(words) || (SOURCE.test(words) && below.length > 0)) return heading;
  if (areDescription(below, isThing) && !isSentence(words))
    return asGear(line, thingsOf(line), "in use");
  const isBoldEntry = form === "label" && !row && !endsInColon(title);
  const isEntry = below.length === 0 ? isThing || isBoldEntry : isThing && matchEntry(words);
  return isEntry ? asGear(line, thingsOf(line), listed) : heading;
}

/** Undefined if the line is no title. */
export function judgeTitle(line: Line, section: Section): Verdict | undefined {
  const title = titleOf(line);
  if (!title) return undefined;
  const judgeUnknown = title.rest === "" ? judgeUnknownHeading : judgeUnknownLabel;
  return (
    judgeSlot(title, section) ??
    judgeHolder(title, section) ??
    judgeTopic(title, section) ??
    judgeUnknown(title, section)
  );
}

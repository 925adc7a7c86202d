// Judges a line in a list of gear or money, which comes in unless something speaks against it.

import { matchEntry } from "../../../catalog/match";
import { quoteText } from "../../format-error";
import type { Line } from "../structure/line";
import { coinNamed } from "../words/coins";
import { isStatistic } from "../words/facts";
import { isCoins, LONGEST_PHRASE, type Thing } from "../words/item-phrase";
import { isPlaceholder, isProperty, needsNoGear } from "../words/not-gear";
import { parsePlace } from "../words/places";
import { isCataloged, isRecognized, namesThing } from "../words/recognize";
import { readList, readMoney } from "../words/things";
import type { Topic } from "../words/topics";
import { isProse, looksLikeGear, thingsOf } from "./content";
import { withDoubtIfUnknown } from "./doubts";
import { asGear, leftOut, notAboutGear, type Section, type Verdict } from "./verdict";

/** Left out with a warning, if the line may be gear after all. */
function passOver({ source }: Line, remark: string, topic: Topic, mayBeGear: boolean): Verdict {
  return leftOut(remark, topic, mayBeGear ? `${quoteText(source)} is left out.` : undefined);
}

const CARRIES =
  /\b(?:and )?(?:also )?(?:carries|carry|carrying|wears|wearing|wields|owns|has|have) /gi;

/** A sentence is left out, unless it says what somebody carries and most of that is known. */
function judgeSentence(line: Line, { topic, listed }: Section): Verdict {
  const text = line.text.slice(0, LONGEST_PHRASE);
  const [, ...lists] = text.split(CARRIES);
  const things = lists.flatMap((list) => readList(list.split(". ")[0] ?? "", line.at));
  const known = things.filter(isCataloged).length;
  if (known > 1 && known >= things.length / 2)
    return {
      role: "gear",
      topic,
      things,
      listed,
      doubt: "This sentence is read as a list of gear.",
    };
  const hintsAtGear = (word: string) => /^\d/.test(word) || matchEntry(word);
  return passOver(
    line,
    "A sentence",
    topic,
    line.form === "entry" || text.split(/[^\p{L}\d]+/u).some(hintsAtGear),
  );
}

/** "Head -", "Ring 2:": a part of a form that is not filled in. */
function isBlankField({ text, source, below }: Line): boolean {
  if (below.length > 0 || !/[:–—-][\s*_]*$/.test(source)) return false;
  const isSlot = !!parsePlace(text) || /^(?:belt|chest|shield|coin)$/i.test(text);
  return isSlot || (source.includes(":") && !namesThing(text));
}

/** Whether a line that names nothing still says something: "???", or a row with only a note. */
function hasLeftovers({ text, row, source }: Line): boolean {
  return row ? text === "" && !row.owner && /\p{L}{4}/u.test(source) : /\?|\d{2}/.test(text);
}

const LINK = /^(?:[^:]*: )?https?:\S+$/i;

export function judgeEntry(line: Line, section: Section): Verdict {
  const { topic, title, listed } = section;
  const { text, at, row, source } = line;
  if (topic === "money" && /^[\d.,]+$/.test(text))
    return { role: "coins", topic, things: readMoney(text, at, title), listed };
  if (isPlaceholder(text) || (!row && isBlankField(line)))
    return passOver(line, "Empty", topic, hasLeftovers(line));
  if (needsNoGear(text) || LINK.test(text)) return leftOut("Not a thing", "other");
  if (!row && (isProperty(text) || isStatistic(text))) return notAboutGear("other");
  if (!row && isProse(line)) return judgeSentence(line, section);

  if (section.isApart) return passOver(line, "Not in the list", topic, true);

  // "Silver" with no count is no thing, and nor is "Wounds: 0".
  const things = thingsOf(line).filter((thing) => isCoins(thing) || !coinNamed(thing.item.name));
  const isNothing = ({ item }: Thing) => !row && item.quantity === 0 && !namesThing(item.name);
  if (things.every(isNothing)) return leftOut("Empty", topic);
  if (topic === "money" && !things.some(isRecognized))
    return passOver(line, "Not a sum", topic, /[1-9]/.test(source));
  return asGear(
    line,
    row || line.below.some(looksLikeGear) ? things : things.map(withDoubtIfUnknown),
    listed,
  );
}

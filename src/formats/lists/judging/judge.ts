// Decides what a line is, by its own words and by the heading above it.

import type { Line, Total } from "../structure/line";
import { LIMIT_LABEL, SUBTOTAL_LABEL, TOTAL_LABEL } from "../words/facts";
import { readTotal } from "../words/figures";
import { LONGEST_PHRASE } from "../words/item-phrase";
import { isSentence } from "../words/not-gear";
import { looksLikeItem } from "../words/recognize";
import { isGearTopic, isOwnedTopic, type Topic } from "../words/topics";
import { thingsOf, weaponsAmong } from "./content";
import { withDoubtIfMisread } from "./doubts";
import { judgeCoins, judgeMoneyTotal } from "./judge-coins";
import { judgeEntry } from "./judge-entry";
import { judgeTitle } from "./judge-title";
import { leftOut, listingOfList, type Section, type Verdict } from "./verdict";

/** Whether a table's columns are too weak a sign to overrule the heading above it. */
function defersToHeading(own: Topic, outer: Topic): boolean {
  if (own === "attacks" && isGearTopic(outer)) return true;
  if (own === "unknown" && !isGearTopic(outer)) return true;
  return outer === "training" || (own === "goods" && outer === "other");
}

function judgeTable({ topic: own }: Line, section: Section): Verdict {
  const topic = own && !defersToHeading(own, section.topic) ? own : section.topic;
  const remark = "Column headings";
  if (topic === "attacks") return { role: "gear", topic, remark, listed: "in passing" };
  if (!isOwnedTopic(topic)) return leftOut(remark, topic);
  return {
    role: "gear",
    topic,
    remark,
    listed: own === "attacks" ? "in use" : listingOfList(section),
  };
}

function totalIn({ text, at }: Line): Total | undefined {
  const label = [TOTAL_LABEL, SUBTOTAL_LABEL].find((each) => each.test(text));
  if (!label) return undefined;
  const weight = /bulk|slot/i.test(text) ? undefined : readTotal(text.replace(label, ""), at);
  return { of: label === TOTAL_LABEL ? "all" : "section", weight };
}

/** A total, a limit or another figure that is worked out from the gear. */
function judgeFigure(line: Line, section: Section): Verdict | undefined {
  const { text, at, row, form, below } = line;
  if (row?.total) return { ...leftOut("A total", "other"), total: row.total };
  if (text.length > LONGEST_PHRASE || (form === "heading" && below.length > 0)) return undefined;

  const coins = judgeMoneyTotal(line, section);
  if (coins) return coins;
  const total = row ? undefined : totalIn(line);
  if (total) return { ...leftOut("A total", "other"), total };
  // "Weight (5 lb)" is for a scale.
  const isThing = /^weight \(/i.test(text) && looksLikeItem(text, at);
  return LIMIT_LABEL.test(text) && !isThing && below.length === 0
    ? leftOut("A figure", "other")
    : undefined;
}

function judgeLine(line: Line, section: Section): Verdict {
  const { topic } = section;
  if (line.isStruck) return leftOut("Struck out", "gone");
  if (topic === "gone") return leftOut(undefined, topic);
  if (topic === "details") return leftOut("Describes what is above it", topic);
  if (line.form === "table") return judgeTable(line, section);

  const verdict =
    judgeCoins(line, section) ?? judgeFigure(line, section) ?? judgeTitle(line, section);
  if (verdict) return verdict;
  if (isOwnedTopic(topic)) return judgeEntry(line, section);
  const things = topic === "attacks" && !isSentence(line.text) ? weaponsAmong(thingsOf(line)) : [];
  if (things.length > 0) return { role: "gear", topic: "other", things, listed: "in passing" };
  return leftOut(undefined, topic);
}

export function judge(line: Line, section: Section): Verdict {
  const verdict = judgeLine(line, section);
  return { ...verdict, things: verdict.things?.map(withDoubtIfMisread) };
}

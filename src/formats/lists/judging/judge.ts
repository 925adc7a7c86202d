// Decides what a line is, by its own words and by the heading above it.

import { quoteText } from "../../format-error";
import type { Line, Total } from "../structure/line";
import { readCoins } from "../words/coins";
import { LIMIT_LABEL, SUBTOTAL_LABEL, TOTAL_LABEL } from "../words/facts";
import { readTotal } from "../words/figures";
import { isCoins, LONGEST_PHRASE } from "../words/item-phrase";
import { ownedSumIn } from "../words/money-in-words";
import { isSentence } from "../words/not-gear";
import { looksLikeItem, namesHolder } from "../words/recognize";
import { headOf, withoutAsides } from "../words/text";
import { readMoney, readThings } from "../words/things";
import { isGearTopic, isOwnedTopic, type Topic } from "../words/topics";
import { thingsOf, weaponsAmong } from "./content";
import { withDoubtIfGarbled } from "./doubts";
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

/** The coins in a sum that a line gives beside other things. */
function coinsInPassing(sum: string | undefined, at: string, topic: Topic): Verdict | undefined {
  const things = sum ? readMoney(sum.trim(), at).filter(isCoins) : [];
  return things.length > 0 ? { role: "coins", topic, things, listed: "in passing" } : undefined;
}

/** The sum in "Level: 3 | Gold: 50". */
const MONEY_FIELD = /[|;] (?:gold|gp|money|wealth|coins)(?::| \|) (\d[^|;]*)/i;

/** "She has 11 gold", "35 gp off the bandits". */
function judgeSumInWords(
  { text, at, below }: Line,
  { topic, listed }: Section,
): Verdict | undefined {
  const field = isOwnedTopic(topic) ? undefined : MONEY_FIELD.exec(text)?.[1];
  if (field) return coinsInPassing(field, at, topic);
  const isOnlyMoney = below.length === 0 && !namesHolder(headOf(text)) && !ANY_TOTAL.test(text);
  const coins = isOnlyMoney ? coinsInPassing(ownedSumIn(text), at, topic) : undefined;
  const isPlain = topic === "money" || readCoins(withoutAsides(text));
  if (!coins || isPlain) return coins && { ...coins, ...(isOwnedTopic(topic) && { listed }) };
  if (topic === "other" && /^\d/.test(text)) return undefined;
  const doubt = `${quoteText(text)} is read as coins that are carried.`;
  return { ...coins, ...(isGearTopic(topic) && { listed }), doubt };
}

function judgeCoins(line: Line, section: Section): Verdict | undefined {
  const { text, at, row } = line;
  const { topic, listed } = section;
  if (row || topic === "training") return undefined;
  if (!readCoins(text)) return judgeSumInWords(line, section);
  const things = readThings(text, at);
  if (things.length === 0) return leftOut("No coins", topic);
  const isAside = topic === "other" || topic === "attacks";
  return { role: "coins", topic: "details", things, listed: isAside ? "in passing" : listed };
}

/** The total is all that some sheets say of their money. */
const TOTAL_MONEY = /^total (?:gold|money|coins?|gp): (.+)/i;
const ANY_TOTAL = /^total[\w ]*: (.+)/i;

function totalIn({ text, at }: Line): Total | undefined {
  const label = [TOTAL_LABEL, SUBTOTAL_LABEL].find((each) => each.test(text));
  if (!label) return undefined;
  const weight = /bulk|slot/i.test(text) ? undefined : readTotal(text.replace(label, ""), at);
  return { of: label === TOTAL_LABEL ? "all" : "section", weight };
}

/** A total, a limit or another figure that is worked out from the gear. */
function judgeFigure(line: Line, { topic }: Section): Verdict | undefined {
  const { text, at, row, form, below } = line;
  if (row?.total) return { ...leftOut("A total", "other"), total: row.total };
  if (text.length > LONGEST_PHRASE || (form === "heading" && below.length > 0)) return undefined;

  const [, sum] = (topic === "money" ? ANY_TOTAL : TOTAL_MONEY).exec(text) ?? [];
  const coins = coinsInPassing(sum, at, "other");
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
  return { ...verdict, things: verdict.things?.map(withDoubtIfGarbled) };
}

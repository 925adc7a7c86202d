// Judges a line that is a sum of money, or that says in words how much there is.

import type { Line } from "../structure/line";
import { readCoins } from "../words/coins";
import { isCoins } from "../words/item-phrase";
import { mentionsSum, ownedSumIn } from "../words/money-in-words";
import { isName } from "../words/names";
import { namesHolder } from "../words/recognize";
import { headOf, withoutAsides } from "../words/text";
import { readMoney, readThings } from "../words/things";
import { isOwnedTopic, type Topic } from "../words/topics";
import { leftOut, type Section, type Verdict } from "./verdict";

/** The coins in a sum that a line gives beside other things. */
function coinsInPassing(sum: string | undefined, at: string, topic: Topic): Verdict | undefined {
  const things = sum ? readMoney(sum.trim(), at).filter(isCoins) : [];
  return things.length > 0 ? { role: "coins", topic, things, listed: "in passing" } : undefined;
}

/** The total is all that some sheets say of their money. */
const TOTAL_MONEY = /^total (?:gold|money|coins?|gp): (.+)/i;
const ANY_TOTAL = /^(?:\w+ )?total[\w ]*: (.+)/i;
/** The sum in "Level: 3 | Gold: 50". */
const MONEY_FIELD = /[|;] (?:gold|gp|money|wealth|coins)(?::| \|) (\d[^|;]*)/i;

export function judgeMoneyTotal({ text, at }: Line, { topic }: Section): Verdict | undefined {
  const [, sum] = (topic === "money" ? ANY_TOTAL : TOTAL_MONEY).exec(text) ?? [];
  return coinsInPassing(sum, at, "other");
}

function judgeMoneyField({ text, at }: Line, { topic }: Section): Verdict | undefined {
  return isOwnedTopic(topic) ? undefined : coinsInPassing(MONEY_FIELD.exec(text)?.[1], at, topic);
}

const PRONOUN = /^(?:i|he|she|it|we|they|you)$/i;

/** "She has 11 gold", "35 gp off the bandits". */
function judgeSumInWords({ text, at, below }: Line, section: Section): Verdict | undefined {
  const { topic, listed } = section;
  if (below.length > 0 || namesHolder(headOf(text)) || ANY_TOTAL.test(text)) return undefined;
  const coins = coinsInPassing(ownedSumIn(text), at, topic);
  if (!coins) return undefined;
  const hasOtherSum = mentionsSum(/\(.*/.exec(text)?.[0] ?? "");
  const isSure = !hasOtherSum && (topic === "money" || !!readCoins(withoutAsides(text)));
  // In a diary, "35 gp off the bandits" may be long spent.
  if (!isSure && topic === "other" && /^\d/.test(text)) return undefined;
  const doubt = isSure
    ? undefined
    : "This is read as coins. Leave it out if they are spent or counted already.";
  const [, subject = ""] = /^(.{1,40}?) (?:has|carries|holds) /.exec(text) ?? [];
  const carrier = isName(subject) && !PRONOUN.test(subject) ? subject : undefined;
  const things = coins.things?.map((thing) => ({ ...thing, carrier }));
  return { ...coins, things, ...(isOwnedTopic(topic) && { listed }), doubt };
}

export function judgeCoins(line: Line, section: Section): Verdict | undefined {
  const { text, at, row } = line;
  const { topic, listed } = section;
  if (row || topic === "training") return undefined;
  if (!readCoins(text)) return judgeMoneyField(line, section) ?? judgeSumInWords(line, section);
  const things = readThings(text, at);
  if (things.length === 0) return leftOut("No coins", topic);
  const isAside = topic === "other" || topic === "attacks";
  return { role: "coins", topic: "details", things, listed: isAside ? "in passing" : listed };
}

// A title says what other things are: it is a heading, or a label with a list after its colon.

import { matchEntry } from "../../../catalog/match";
import { isHeading, type Line } from "../structure/line";
import { coinNamed, isInPurse, readCoins } from "../words/coins";
import { LONGEST_PHRASE, type Thing } from "../words/item-phrase";
import { isPlaceholder } from "../words/not-gear";
import { nameOf } from "../words/phrase";
import { looksLikeItem, namesHolder, namesThing } from "../words/recognize";
import { readRemarks } from "../words/remarks";
import { splitDescription, withoutAsides } from "../words/text";
import { readList } from "../words/things";
import { isCategory, topicOf, type Topic } from "../words/topics";

export interface Title {
  readonly line: Line;
  readonly words: string;
  /** What follows its colon. */
  readonly rest: string;
  /** Its words are the name of a thing: "Leather armor", but not "Armor". */
  readonly isThing: boolean;
  readonly topic?: Topic;
}

/** A stat block's labels have no colon: "Gear longsword, rope". */
const BARE_LABEL =
  /^((?:combat |other )?gear|equipment|possessions|inventory|items|melee|ranged)\.? (?=[\p{L}\d+])/iu;

function splitBareLabel(line: Line): [words: string, rest: string] | undefined {
  const [whole = "", label] = BARE_LABEL.exec(line.text) ?? [];
  if (!label || isHeading(line) || isCategory(line.text)) return undefined;
  const rest = line.text.slice(whole.length);
  return rest.includes(",") || looksLikeItem(rest, line.at) ? [label, rest] : undefined;
}

/** Undefined where what follows the colon or dash is part of the title. */
function splitLabel(line: Line): [words: string, rest: string] | undefined {
  const { text, at, below } = line;
  const [words, rest] = splitDescription(text);
  if (rest === "") return undefined;
  if (isPurseTitle(line, words, rest)) return [words, rest];
  // In "Sack: 1 lb" and "Chest - 5 gp", the figures are the thing's own.
  const remarks = readRemarks(rest.slice(0, LONGEST_PHRASE), at);
  const holdsSum =
    remarks.fields.price !== undefined && (text.startsWith(`${words}:`) || isInPurse(words, rest));
  if (remarks.words.length === 0 && !holdsSum && namesHolder(nameOf(words, at))) return undefined;

  // "Potions: 2" are two potions.
  if (/^[1-9]\d*$/.test(rest) && topicOf(words) === "goods") return undefined;

  const isValue =
    /^\d+$/.test(rest) || !!readCoins(rest) || (below.length === 0 && looksLikeItem(rest, at));
  return isValue || !isHeading(line) ? [words, rest] : undefined;
}

/** As a label, "Purse" says that money follows. It is no thing to weigh. */
function isPurseTitle(line: Line, words: string, rest: string): boolean {
  if (/purse$/i.test(words) && /^[\d.,]+$/.test(rest)) return true;
  if (!/^(?:(?:coin|party|shared) )?purse$/i.test(words)) return false;
  return rest === "" ? isHeading(line) : line.text.startsWith(`${words}:`) && !!readCoins(rest);
}

/** Undefined if the line is no title. */
export function titleOf(line: Line): Title | undefined {
  const split = line.row ? undefined : (splitBareLabel(line) ?? splitLabel(line));
  const [words, rest] = split ?? [line.text, ""];
  if (rest === "" && line.below.length === 0 && !isHeading(line)) return undefined;
  // "Clothes, common" is a thing, though both its words head lists.
  const isKind = isCategory(words) && !(words.includes(",") && matchEntry(words));
  const isThing = !isKind && namesThing(nameOf(words, line.at));
  const isMoney = coinNamed(words) ?? isPurseTitle(line, words, rest);
  const topic = isThing ? undefined : topicOf(words);
  return { line, words, rest, isThing, topic: isMoney ? "money" : topic };
}

export function thingsAfter({ rest, line }: Title): Thing[] {
  return isPlaceholder(withoutAsides(rest)) ? [] : readList(rest, line.at);
}

/** Whether it is written with a colon and nothing after that, markup aside. */
export function endsInColon({ line: { source } }: Title): boolean {
  return source.includes(":") && !/\w/.test(source.slice(source.lastIndexOf(":")));
}

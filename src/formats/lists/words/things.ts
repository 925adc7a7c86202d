// Finds the things that one line names: "Longbow + 30 arrows", "Pouch (chalk, 5 gp)".

import { matchEntry, namesContainer } from "../../../catalog/match";
import { quoteText } from "../../format-error";
import { isDetail, listsSeveralItems, phrasesOf } from "./clauses";
import { coinNamed, coinPhrases, expandCoins, isInPurse, readCoins } from "./coins";
import { UNDER_100 } from "./figures";
import { LONGEST_PHRASE, type ItemPhrase, type Thing } from "./item-phrase";
import { ownedSumIn } from "./money-in-words";
import { nameOf, readPhrase } from "./phrase";
import { matchNamedArms, looksLikeItem, namesThing, readsAsCataloged } from "./recognize";
import { saysGone } from "./remarks";
import { clausesOf, headOf, splitDescription, splitsAt, withoutAsides } from "./text";

/** A thing, and what it holds or comes with. */
interface Pair {
  readonly thing: string;
  readonly extras: string;
  readonly isInside: boolean;
}

const JOINERS =
  /[()[\]]|,? (?:with|w\/|containing|contains|holding|holds|and|plus|[&+]|of(?= \d)) /gi;
const AND = / (?:and|plus|[&+]) /i;

/** "Quiver with 20 arrows", "Sword and shield". */
function splitAtJoiner(text: string, at: string): Pair | undefined {
  const head = headOf(text);
  for (const { before: thing, mark } of splitsAt(head, JOINERS)) {
    const extras = text.slice(thing.length + mark.length);
    const isCounted = /^\d+x? \p{L}/u.test(extras) && looksLikeItem(extras, at);
    // A "flint and steel" is one thing.
    if (!isCounted && matchEntry(nameOf(head, at))) continue;

    if (AND.test(mark)) {
      const areItems = namesThing(thing) && looksLikeItem(thing, at) && looksLikeItem(extras, at);
      if (isCounted || areItems) return { thing, extras, isInside: false };
    } else if (namesContainer(nameOf(thing, at))) {
      if (isCounted || clausesOf(extras).some((clause) => looksLikeItem(clause, at)))
        return { thing, extras, isInside: true };
    } else if ((isCounted || readsAsCataloged(thing, at)) && readsAsCataloged(extras, at))
      return { thing, extras, isInside: false };
  }
  return undefined;
}

const AMMUNITION = /^\d+ (?:bullets|bolts|arrows|needles|shots|stones)$/i;
const BRACKETED = /^([^()]+) \((?:(?:contains|containing|holds|includes|with):? )?(.+)\)$/i;

/** "Backpack (rope, tent)", "Longbow (20 arrows)". */
function splitAtBracket(text: string, at: string): Pair | undefined {
  const [, thing, extras = ""] = BRACKETED.exec(text) ?? [];
  if (!thing) return undefined;
  const isInside = namesContainer(nameOf(thing, at));
  const isItem = (clause: string) =>
    readCoins(clause)
      ? isInPurse(thing, clause)
      : !isDetail(clause, at) && (readsAsCataloged(clause, at) || AMMUNITION.test(clause));
  const isPair = clausesOf(extras).some(isItem) && (isInside || /^\d+ \p{L}/u.test(extras));
  return isPair ? { thing, extras, isInside } : undefined;
}

/** "Purse 43 gp 12 sp". */
function splitAtSum(text: string): Pair | undefined {
  const [, thing = "", extras = ""] = /^(\D+?),? (\d.*)$/.exec(text) ?? [];
  return isInPurse(thing, extras) && readCoins(extras)
    ? { thing, extras, isInside: true }
    : undefined;
}

/** "Torch 5", "Chalk, 0.5", "Waterskin: 4 (full)". */
const BARE_NUMBER = /^(\D*[\p{L})])(,|:| -| –)? (\d+(?:[./]\d+|,\d\d?)?)( \([^()\d]+\))?$/u;

/** A number with no unit is a count if it is whole, and otherwise a weight. */
function readBareNumber(text: string, at: string): ItemPhrase | undefined {
  const [, name = "", mark, figure = "", aside = ""] = BARE_NUMBER.exec(text) ?? [];
  const isMarkedAsCount = /\b(?:x|qty)$/i.test(name) || /\/\d\d/.test(figure);
  if (isMarkedAsCount || !(mark ?? matchEntry(name))) return undefined;

  const isCount = /^\d+$/.test(figure) && !/\b(?:full|filled)\b/i.test(aside);
  const isSmall = matchEntry(name)?.gear[0]?.kind === "small";
  const mayBeSeveral = Number(figure) <= 10 && (isSmall || (mark === ":" && namesThing(name)));
  const isLikely = isCount && (/s$/i.test(name) || mayBeSeveral);
  const said = `In ${quoteText(text)}, the number is read as ${isCount ? "a quantity" : "pounds"}.`;
  const phrase = readPhrase(`${name} (${figure}${isCount ? "" : " lb"})${aside}`, at);
  return isLikely ? { ...phrase, guess: said } : { ...phrase, doubt: said };
}

/** "five (5) javelins", "quiver of (20) arrows". */
const COUNT_IN_BRACKETS = new RegExp(
  String.raw`(?:^(?:${UNDER_100}) |(?<= (?:of|with|and) ))\((\d+)\)(?= \p{L})`,
  "iu",
);

/** Reads words that name one thing, or one with what it holds or comes with. */
function readThing(written: string, at: string): Thing[] {
  const text = written.replace(COUNT_IN_BRACKETS, "$1");
  const coins = readCoins(text) ?? readCoins(ownedSumIn(text) ?? "");
  if (coins) return coinPhrases(coins);
  if (text.length > LONGEST_PHRASE) return expandCoins(readPhrase(text, at));
  const pair = splitAtJoiner(text, at) ?? splitAtBracket(text, at) ?? splitAtSum(text);
  if (!pair) return expandCoins(readBareNumber(text, at) ?? readPhrase(text, at));

  const things = readThing(pair.thing, at);
  const extras = readList(pair.extras, at);
  const [first, ...others] = things;
  return first && pair.isInside
    ? [{ ...first, contents: extras }, ...others]
    : [...things, ...extras];
}

/** Reads things that follow each other on one line, as in a stat block. */
export function readList(text: string, at: string): Thing[] {
  const phrases = readCoins(text) ? [text] : phrasesOf(text, at);
  return phrases.flatMap((phrase) => readThing(phrase, at));
}

/** A list in which a bare number is a sum: of the coin that `title` names, or else of gold. */
export function readMoney(text: string, at: string, title = ""): Thing[] {
  const coin = coinNamed(withoutAsides(title))?.code ?? "gp";
  return readList(text.replace(/^~?\d[\d.,]*k?(?= \(|$)/, `$& ${coin}`), at);
}

/** Flags a name whose comma may have parted two things after all. */
function withDoubt(thing: Thing): Thing {
  const { name } = thing.item;
  const goesOn = /^[^(]*, \S+ \p{L}{3}/u.test(name) && !matchEntry(name.split(",", 1)[0] ?? "");
  const endsInNumber = name.includes(", ") && /\b\d+$/.test(name);
  const doubt = `${quoteText(name)} is read as one thing.`;
  return (goesOn || endsInNumber) && !matchNamedArms(thing.item) ? { doubt, ...thing } : thing;
}

const BEFORE_CONTENTS = /^([^,(]+) (?:containing|holding|contains|holds) /i;

/** Reads a line that names one thing or several. */
export function readThings(text: string, at: string): Thing[] {
  const [, holder = ""] = BEFORE_CONTENTS.exec(text) ?? [];
  const isList = !namesContainer(nameOf(holder, at)) && listsSeveralItems(text, at);
  const things = isList ? readList(text, at) : readThing(text, at).map(withDoubt);
  // "Boots and cloak. Sold for 20 gp." says so of both.
  const [, description] = splitDescription(text);
  const gone = description.split(". ").at(-1)?.replace(/\.$/, "") ?? "";
  return things.length > 1 && saysGone(gone) ? things.map((thing) => ({ ...thing, gone })) : things;
}

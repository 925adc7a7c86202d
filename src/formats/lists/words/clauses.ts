// Tells the commas between things from those between a thing and its details.

import { checkLimit } from "../../file-limits";
import { readCoins } from "./coins";
import { LONGEST_PHRASE } from "./item-phrase";
import { looksLikeItem, readsAsCataloged } from "./recognize";
import { readRemark } from "./remarks";
import { clausesOf, headOf, withoutAsides } from "./text";

/** Words that go on about the thing before them: "including a cloak", "worn on the belt". */
const CONTINUATION =
  /^(?:with|in|on|for|from|which|that|each|but|more|no|not|made|meant|worn|kept|\p{L}+ed (?:to|by|in|on|for|from|with)|includ\p{L}+|containing) /u;
/** "4 (full)", "1 lb each from the inn". */
const WORDS_AFTER_FIGURE = /(?<=\d) \([^()]*\)$|(?<= (?:each|apiece)) (?!of ).*/;
/** "+5 to hit", "1d8 slashing". */
const ATTACK_FIGURE = /^(?:[+-]\d+ to |\d*d\d)/;
/** "Ring, gold", as an index has it. */
const INVERTED_NAME = /^(?:\p{Lu}[^,]*, \p{Ll}[^,\d]*|[^,]*, \p{Ll}+(?:ing|ed))$/u;
const LIST_WORDS = /^(?:and |& |(?:combat|other) gear:? )/i;

/** Whether a clause is a figure, a place or a state. */
export function isDetail(clause: string, at: string): boolean {
  return readRemark(clause.replace(WORDS_AFTER_FIGURE, ""), at) !== undefined;
}

/** Whether a clause after the first could start a thing of its own. */
function startsAnew(clause: string): boolean {
  const isBrief = clause.split(" ").length < 5;
  return !CONTINUATION.test(clause) && (isBrief || /^(?:an?|and|\d+) /.test(clause));
}

/** Whether commas separate several items, and not an item from its details: "Rope, silk, 5 lb". */
export function listsSeveralItems(text: string, at: string): boolean {
  const clauses = clausesOf(headOf(text));
  if (clauses.length < 2 || text.length > LONGEST_PHRASE) return clauses.length > 1;
  const names = clauses.filter((clause) => !isDetail(clause, at));
  if (names.length < 2 || readsAsCataloged(text, at)) return false;

  const hasDetails = clauses.some((clause) => isDetail(clause, at) && !readCoins(clause));
  if (names.length > 3 && !hasDetails && !names.some((name) => CONTINUATION.test(name)))
    return true;
  const items = names.filter(
    (name, index) => looksLikeItem(name, at) && (index === 0 || startsAnew(name)),
  );
  const isOneName =
    INVERTED_NAME.test(withoutAsides(names.join(", ")).replace(/ [x×]\d+$/, "")) &&
    !names.every((name) => readsAsCataloged(name, at)) &&
    !readCoins(clauses.at(-1) ?? "");
  return items.length > 1 && !isOneName;
}

function belongsTo(phrase: string, clause: string, at: string): boolean {
  const joined = `${phrase}, ${clause}`;
  if (joined.length > LONGEST_PHRASE || readsAsCataloged(clause, at)) return false;
  if (isDetail(clause, at) || CONTINUATION.test(clause) || ATTACK_FIGURE.test(clause)) return true;
  return /^[\p{L} ]+$/u.test(clause) && readsAsCataloged(joined, at);
}

/** Splits a list into the words for each thing. */
export function phrasesOf(list: string, at: string): string[] {
  const phrases: string[] = [];
  for (const written of clausesOf(list.replace(/\.$/, ""))) {
    const clause = written.replace(LIST_WORDS, "");
    const last = phrases.at(-1);
    if (last !== undefined && belongsTo(last, clause, at))
      phrases[phrases.length - 1] = `${last}, ${clause}`;
    else checkLimit("items", phrases.push(clause), at);
  }
  return phrases.filter((phrase) => /\p{L}/u.test(phrase));
}

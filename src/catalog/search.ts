import { distance } from "fastest-levenshtein";
import { parseNumber } from "../model/parse-number";
import type { Entry } from "./entry";
import { plainWords } from "./plain-words";

export interface Query {
  readonly text: string;
  /** Unset when no number was typed. It may be one that no stack can hold. */
  readonly count?: number;
}

const COUNT_FIRST =
  /^(?<count>-?\d[\d,.]*)\s*(?:[x×]\s|\s|(?=[cseg]p$|pp$))\s*(?!f(?:t|oo|ee))(?<text>\D.*)$/i;
const COUNT_LAST = /^(?<text>.+?)\s+[x×]?\s*(?<count>\d[\d,]*)$/i;

const NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve".split(" ");

/** Takes the count off "3 torches", "3x torch", "torch x3" or "50gp". "10 ft pole" has none. */
export function parseQuery(typed: string): Query {
  const whole = typed
    .trim()
    .replace(/^[a-z]+(?= )(?! f(?:t|oo|ee))/i, (word) =>
      String(NUMBER_WORDS.indexOf(word.toLowerCase()) + 1 || word),
    );
  const { text, count } = (COUNT_FIRST.exec(whole) ?? COUNT_LAST.exec(whole))?.groups ?? {};
  if (text === undefined || count === undefined) return { text: whole };
  return { text, count: parseNumber(count) ?? NaN };
}

const TYPO = 10;
const FILLERS = new Set(["a", "an", "the", "of", "some"]);

/** "50 feet of rope" and "rope (50ft)" have the same words. */
function keyWords(text: string): string[] {
  const words = plainWords(text.replace(/(?<=\d)-?\s*(ft|foot|feet)\b/gi, " ft"));
  return words.length > 1 ? words.filter((word) => !FILLERS.has(word)) : words;
}

/** Lower is better: the word itself, its beginning, a part of it, then typos. */
function wordScore(typed: string, word: string): number {
  if (word === typed) return 0;
  if (word.startsWith(typed)) return 1;
  if (typed.length > 2 && word.includes(typed)) return 3;
  const slips = Math.min(distance(typed, word), distance(typed, word.slice(0, typed.length)) + 0.5);
  const allowed = typed.length > 4 ? 2 : Number(typed.length === 4);
  return slips <= allowed ? TYPO + slips : Infinity;
}

function nameScore(typed: readonly string[], name: string): number {
  const words = keyWords(name);
  const scores = typed.map((each) => Math.min(...words.map((word) => wordScore(each, word))));
  // Of two names that hold the same words, the one with less besides is meant.
  return scores.reduce((total, score) => total + score, Math.abs(words.length - typed.length) / 10);
}

/** The best matches first. Typos count only when nothing matches as typed. */
export function search<T extends Pick<Entry, "name" | "aliases">>(
  entries: readonly T[],
  text: string,
): T[] {
  const typed = keyWords(text);
  const found = entries
    .map((entry) => {
      const names = [entry.name, ...(entry.aliases ?? [])];
      return { entry, score: Math.min(...names.map((name) => nameScore(typed, name))) };
    })
    .filter(({ score }) => score < Infinity)
    .sort((a, b) => a.score - b.score);
  const exact = found.filter(({ score }) => score < TYPO);
  return (exact.length > 0 ? exact : found).map(({ entry }) => entry);
}

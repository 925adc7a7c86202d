// Cuts text at its punctuation, and compares it.

import { cachedByName } from "../../../catalog/by-name";
import { withoutAccents } from "../../../model/words";

/** A key that ignores letter case, spacing and a final period. */
export function plainName(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(/\s+/g, " ")
    .replace(/\.$/, "")
    .trim();
}

/** In lower case, without accents or possessives. */
export function wordsOf(text: string): string[] {
  const plain = withoutAccents(text).toLowerCase();
  return plain.replace(/['’]s\b/g, "").match(/(?<!\d)\p{L}+/gu) ?? [];
}

export function withoutAsides(text: string): string {
  return text.replace(/\([^()]*(?:\([^()]*\)[^()]*)*\)|\[[^[\]]*\]/g, " ").trim();
}

/** One pattern that matches whatever any of these does. */
export function anyOf(patterns: readonly RegExp[], flags: string): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join("|"), flags);
}

/** The text before and after each mark outside brackets. `marks` must also match the brackets. */
export function* splitsAt(text: string, marks: RegExp) {
  let depth = 0;
  for (const { 0: mark, index } of text.matchAll(marks)) {
    if (mark === "(" || mark === "[") depth++;
    else if (mark === ")" || mark === "]") depth = Math.max(0, depth - 1);
    else if (depth === 0)
      yield { before: text.slice(0, index), mark, after: text.slice(index + mark.length) };
  }
}

/** A comma between digits belongs to a number. */
const CLAUSE_END = /[()[\];|·•]|,(?!\d)|(?<!\d),/g;

export function clausesOf(text: string): string[] {
  const ends = [...splitsAt(text, CLAUSE_END)].map(({ before }) => before.length);
  return [-1, ...ends].map((end, at) => text.slice(end + 1, ends[at]).trim()).filter(Boolean);
}

const DESCRIPTION_START = anyOf(
  [
    /[()[\]]/,
    /: | [-–=|]+>? | ?— ?/, // "Moon ring: glows", "Moon ring - glows"
    /\. (?<=[\p{L})]{4}\. )(?=[\p{Lu}+])/u, // "Moon ring. It glows"
    / (?=\[[^\]]{1,200}\] [[\p{Lu}])/u, // "Moon ring [rare] It glows"
    / (?<= x\d+ )(?=\p{Lu})/u, // "Moon ring x2 They glow"
    /, (?=(?:including|each|which|that|made|meant|but|more) )/,
  ],
  "gu",
);

/** Splits "Moon ring - glows at night" into what names a thing and what describes it. */
export const splitDescription = cachedByName(
  (text): readonly [head: string, description: string] => {
    const firstWord = text.search(/\p{L}{2}|$/u);
    for (const { before, after } of splitsAt(text, DESCRIPTION_START))
      if (before.length > firstWord) return [before, after];
    return [text, ""];
  },
);

export const headOf = (text: string) => splitDescription(text)[0];

// Finds the form of one line of text, and how deep it lies.

import { isStatistic } from "../words/facts";
import { followerIn } from "../words/names";
import { isTitle } from "../words/topics";
import type { Line } from "./line";
import { readInline, type Inline } from "./markup";

/** A line lies under the last one above it that is less deep. An indent's depth is its width. */
export interface PlacedLine {
  readonly line: Line;
  readonly depth: number;
}

const DEPTHS = { aboveHeadings: -10, title: -3, label: -1 };
/** Some put a space before every bullet. It nests under a bullet, but not under a line of text. */
export const SHALLOW_INDENT = 0.5;
/** A word processor shows a bullet's level by its shape alone. */
const BULLET_INDENTS = new Map(Object.entries({ "○": 2, "■": 4, "**": 2, "***": 4, "--": 2 }));

/** "- ", "1. ", "3-4) ", "•", or several in a row. */
export const BULLET =
  /^(?:(?:[-+]|\*{1,3}|\d{1,5}(?:[-–]\d{1,2})?[.)]|[o§](?=\t))(?:\s|$)|<li>|[•◦▪▫■□‣⁃·●○➢➤►→–—]\s?|--?(?=[\p{L}[])){1,100}/u;
/** Spaces, a quote's marks, or the branches of a drawn tree. */
const INDENT = /^[\s>│├└─]*/;
/** A blank line, or a rule across the page. */
const GAP = /^[\s*_=#~–—─━═>-]*$/;
/** "[!note]", which starts a box in a notes app. */
const CALLOUT = /^\s*\[!\w+\][+-]?/;
/** In a list of YAML records, these keys hold each one's own words. */
const YAML_NAME = /^(?:name|item): "?(.*?)"?$/;
const YAML_TEXT = /^desc: "?(.*?)"?$/;
/** Between columns that are lined up with spaces. A price stays with its thing, and a slot's number goes. */
const COLUMN_GAP =
  /(?<=[^\s:,;|-])(?<!:[*_]{1,2})(?:(?: {2,}\d{1,2}\.(?: |$))|(?: {3,}| *\t\s*)(?=[^\s(:|-])(?!\d+ ?[pgesc]p$))/g;
/** The dots in "Rope ..... 10 lb". */
const LEADER = /(?<![\s.]) ?\.{4,} ?(?=[^\s.])/g;
/** "Weapons:", "Sack: (2 lb)". */
const LABEL_END = /:(?: \([^()]*\))?$/;
/** "Class: Rogue" and "It rains." are complete, so a rule below them only ends a part. */
const STATEMENT = /: *\S|\.$/;

/** "## Gear" or "#Gear", but not "#gear", which is a tag. */
const HASHES = /^(#{1,6})(?:\s|(?=\p{Lu}[^:]*:?$))/u;
/** "== Gear ==", as wikis and plain text mark a heading. */
const FRAMED = /^(=+|-{2,}|[─━═]+)\[? ?([^=].*?) ?\]?(?:=+|-{2,}|[─━═]+)$/;
const HEADING_TAG = /^(?:<details>\s*)?<(?:h([1-6])|summary)\b/i;
const UNDERLINE = /^(?:={3,}|-{3,})\s*$/;
const LONGEST_HEADING = 200;

/** The level of a heading, from 1, and its words. */
function headingIn(text: string, next: string): { level: number; words: string } | undefined {
  const [marks, hashes = ""] = HASHES.exec(text) ?? [];
  if (marks) return { level: hashes.length, words: text.slice(marks.length).replace(/ #+$/, "") };
  if (text.length > LONGEST_HEADING) return undefined;
  const [, frame, words] = FRAMED.exec(text) ?? [];
  if (frame && words) return { level: frame.length < 5 ? frame.length : 2, words };
  const [tag, level = 6] = HEADING_TAG.exec(text) ?? [];
  if (tag) return { level: Number(level), words: text };
  const isUnderlined = UNDERLINE.test(next) && !/^[-*+]/.test(text) && !STATEMENT.test(text);
  return isUnderlined ? { level: next.startsWith("=") ? 1 : 2, words: text } : undefined;
}

function depthOfBullet(bullet: string, margin: number): number {
  if (margin === 0) return BULLET_INDENTS.get(bullet.trim()) ?? 0;
  return margin === 1 ? SHALLOW_INDENT : margin;
}

const isInCapitals = (text: string) => /^\p{Lu}[\p{Lu} /&]{3,}$/u.test(text);

type Shape = readonly [form: Line["form"], depth: number];

/** With no bullet and no heading's marks, a line's words and its neighbors show what it is. */
function shapeOfUnmarked(
  { text, isBold }: Inline,
  margin: number,
  startsBlock: boolean,
  next: string,
): Shape {
  const isLabel = isBold || LABEL_END.test(text);
  if (margin > 0) return [isLabel ? "label" : "text", margin];
  const standsOut = isBold || startsBlock || text === text.toUpperCase();
  if (isTitle(text, standsOut)) return ["heading", DEPTHS.title];
  if (isLabel) return ["label", isBold ? DEPTHS.title : DEPTHS.label];
  if (startsBlock && isInCapitals(text) && /\p{Ll}/u.test(next) && !isStatistic(text))
    return ["label", DEPTHS.label];
  const leadsList = /^ ?\S/.test(next) && (BULLET.test(next.trim()) || next.startsWith("|"));
  const isStatement = /: |\.$/.test(text) && !followerIn(text);
  const headsList = leadsList && !isStatement && !isStatistic(text);
  return headsList ? ["label", DEPTHS.label] : ["text", 0];
}

/** Undefined for a line with no words. */
export function placeLine(lines: readonly string[], index: number): PlacedLine | undefined {
  const [previous = "", written = "", next = ""] = [-1, 0, 1].map((step) => lines[index + step]);
  if (GAP.test(written)) return undefined;
  const [indent = ""] = INDENT.exec(written) ?? [];
  const content = written.slice(indent.length).trim();
  const startsBlock = GAP.test(previous);
  const heading = headingIn(content, startsBlock ? next : "");
  const [bullet = ""] = BULLET.exec(content) ?? [];
  const words =
    heading?.words ?? content.slice(bullet.length).replace(bullet ? YAML_NAME : YAML_TEXT, "$1");
  const inline = readInline(
    words.replace(CALLOUT, "").trim().replace(COLUMN_GAP, "; ").replace(LEADER, ": "),
  );
  if (inline.text === "") return undefined;

  const place = ([form, depth]: Shape): PlacedLine => {
    const text = inline.text.replace(/ ?[:;]$| [-–—]$/, "");
    const own = { at: `Line ${index + 1}`, source: written.trim(), text, form };
    return { line: { ...own, isStruck: inline.isStruck, startsBlock, below: [] }, depth };
  };
  if (heading) return place(["heading", DEPTHS.aboveHeadings + heading.level]);
  if (CALLOUT.test(words)) return place(["label", DEPTHS.label]);
  const margin = indent.replace(/^(?:> ?){1,100}/, "").replaceAll("\t", "    ").length;
  if (bullet) return place(["entry", depthOfBullet(bullet, margin)]);
  return place(shapeOfUnmarked(inline, margin, startsBlock, next));
}

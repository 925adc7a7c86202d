// Finds the structure of a text: what lies under each of its lines.

import type { Row } from "../../tables/table";
import { coinNamed } from "../words/coins";
import { alignedTableAt } from "./aligned-table";
import { asMarkdown, blanked } from "./dialects";
import { DEEPEST, type Line } from "./line";
import { placeLine, SHALLOW_INDENT, type PlacedLine } from "./text-line";
import { tableAt } from "./text-table";

/** Turns a table's rows into lines. */
type ReadTable = (rows: readonly Row[]) => Line[];

/** "Gear: rope, tent, hooded" has more to come. */
const OPEN_LIST = /^[^,]*: [^:,]*,[^:]*[^.:]$/;
/** A list that is wrapped goes on in a new line once it is this long. */
const LONGEST_WRAPPED = 2000;

/** A list can be broken at the margin, and a form can have each sum below its coin. */
function continues(above: Line, { form, startsBlock, text }: Line): boolean {
  if (form !== "text" || startsBlock || above.text.length > LONGEST_WRAPPED) return false;
  if (/^\d+$/.test(text)) return above.form !== "entry" && coinNamed(above.text) !== undefined;
  if (above.text.endsWith(",") && above.text.includes(" ")) return true;
  return /^\p{Ll}[^:]*$/u.test(text) && OPEN_LIST.test(above.text);
}

function joined({ line, depth }: PlacedLine, rest: Line): PlacedLine {
  const text = `${line.text} ${rest.text}`;
  const source = `${line.source} ${rest.source}`;
  const form = line.form === "entry" ? "entry" : "text";
  return { line: { ...line, text, source, form }, depth: Math.max(0, depth) };
}

function placeLines(lines: readonly string[], readTable: ReadTable): PlacedLine[] {
  const placed: PlacedLine[] = [];
  for (let index = 0; index < lines.length;) {
    const table = tableAt(lines, index) ?? alignedTableAt(lines, index);
    if (table) for (const line of readTable(table.rows)) placed.push({ line, depth: 0 });
    const own = table ? undefined : placeLine(lines, index);
    const above = placed.at(-1);
    if (own && above && continues(above.line, own.line))
      placed[placed.length - 1] = joined(above, own.line);
    else if (own) placed.push(own);
    index = table?.end ?? index + 1;
  }
  return placed;
}

/** A line that later ones may lie under. */
interface OpenLine extends PlacedLine {
  firstUnder?: PlacedLine;
}

const isPlain = ({ line, depth }: PlacedLine) => depth === 0 && line.form === "text";

/** A label's lines end where its indents or bullets end, or else at a blank line. */
function isUnder(placed: PlacedLine, { line: { form }, depth, firstUnder }: OpenLine): boolean {
  if (form === "table" || placed.depth <= depth) return false;
  if (form === "text" && placed.depth === SHALLOW_INDENT) return false;
  if (form !== "label" || !isPlain(placed) || !firstUnder) return true;
  return isPlain(firstUnder) && !placed.line.startsBlock;
}

/** "3 rope", "[3] rope". */
const SLOT_NUMBER = /^\[?(\d{1,2})\]?(?= |$)/;
/** Fewer than this could be counts that happen to rise. */
const FEWEST_SLOTS = 4;

/** Numbers that run 1, 2, 3, 4 down the margin are those of slots, and count nothing. */
function withSlotsAsBullets(written: readonly string[]): string[] {
  const lines = [...written];
  const slotAt = (index: number) => Number(SLOT_NUMBER.exec(written[index] ?? "")?.[1]);
  for (let start = 0; start < lines.length; start++) {
    let count = 0;
    while (slotAt(start + count) === count + 1) count++;
    const arePlural = written.slice(start + 1, start + count).every((line) => line.endsWith("s"));
    if (count < FEWEST_SLOTS || arePlural) continue;
    for (let at = start; at < start + count; at++)
      lines[at] = (written[at] ?? "").replace(SLOT_NUMBER, "$1.");
  }
  return lines;
}

function nest(text: string, readTable: ReadTable): Line[] {
  const top: Line[] = [];
  const open: OpenLine[] = [];
  for (const placed of placeLines(withSlotsAsBullets(text.split("\n")), readTable)) {
    open.length = open.findLastIndex((above) => isUnder(placed, above)) + 1;
    const outer = open.at(-1);
    if (outer) outer.firstUnder ??= placed;
    (outer?.line.below ?? top).push(placed.line);
    if (open.length < DEEPEST) open.push(placed);
  }
  return top;
}

/** A note's properties, between two rules at its start. */
const FRONT_MATTER = /^---\n[\w-]+:.*\n(?:.*\n){0,200}?---\n/;
/** "items: [rope, tent]", but not a wikilink. */
const YAML_LIST = /^([^:\n]*): \[(?!\[)(.*)\]$/gm;

/** A property with no value, and nothing under it. */
const EMPTY_FIELD = /^\w+: ?$(?!\n[ \t-])/gm;

/** A text's top lines, each with the lines under it. */
export function outlineOfText(written: string, readTable: ReadTable): Line[] {
  const text = asMarkdown(written);
  const [front = ""] = FRONT_MATTER.exec(text) ?? [];
  const lines = nest(blanked(front) + text.slice(front.length), readTable);
  if (front === "") return lines;
  const fields = front.replaceAll('"', "").replace(YAML_LIST, "$1: $2").replace(EMPTY_FIELD, "");
  const below = nest(fields, readTable);
  return [
    { at: "Line 1", source: "---", text: "", form: "table", topic: "other", below },
    ...lines,
  ];
}

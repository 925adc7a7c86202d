// Finds the rows of a table in the midst of text.

import { FormatError } from "../../format-error";
import { cellsOf, isFilled, MOST_COLUMNS, TOO_WIDE, type Row } from "../../tables/table";
import { readPipeRow, WIKILINK } from "./markup";
import { BULLET } from "./text-line";

/** A blank line, or the rule below a table's headings. */
const RULE = /^[\s|:+=–—-]*$/;

const isPiped = (line = "") => line.replace(WIKILINK, "").includes("|");
const isTabbed = (line = "") => /\S\t+\S/.test(line) && !BULLET.test(line.trim());

/** A blank line does not end a pipe table, unless new headings follow. */
function isGapInTable(lines: readonly string[], index: number): boolean {
  const [line, next = "", third = ""] = lines.slice(index, index + 3);
  return line?.trim() === "" && /^\s*\|/.test(next) && !/^\s*\|[\s|:]*-/.test(third);
}

/** The rows of a table that starts at a line, and the index of the line after it. */
export function tableAt(lines: readonly string[], start: number) {
  const [first = "", next = ""] = lines.slice(start, start + 2);
  const hasPipes = /^[\s>]*\|/.test(first) || (RULE.test(next) && isPiped(next));
  // Indented lines with tabs in them are a list, and its remarks.
  if (!hasPipes && (!isTabbed(next) || (first.startsWith("\t") && next.startsWith("\t"))))
    return undefined;

  const isInTable = (index: number) =>
    hasPipes ? isPiped(lines[index]) || isGapInTable(lines, index) : isTabbed(lines[index]);
  const rows: Row[] = [];
  let end = start;
  for (; isInTable(end); end++) {
    const [line = "", at] = [lines[end], `Line ${end + 1}`];
    if (RULE.test(line)) continue;
    const row = hasPipes ? readPipeRow(line, at) : { at, ...cellsOf(line.trimEnd().split("\t")) };
    if (row.cells.length > MOST_COLUMNS) throw new FormatError(TOO_WIDE, at);
    rows.push(row);
  }
  return end > start ? { rows: rows.filter(isFilled), end } : undefined;
}

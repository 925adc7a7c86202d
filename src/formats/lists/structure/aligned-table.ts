// Finds a table whose columns are lined up with spaces.

import { roleOf } from "../../tables/headings";
import { hasFigures } from "../../tables/roles";
import { cellsOf, type Row } from "../../tables/table";

/** Words with single spaces among them. Dots can lead from one cell to the next. */
const CELL = /\S+(?: \S+)*/g;
const LEADER = /\.{4,}/g;
const RULE = /^[\s=─-]*$/;
const WIDEST_LINE = 200;

function cellsAt(line = "") {
  if (line.length > WIDEST_LINE) return [];
  const spaced = line.replace(LEADER, (dots) => " ".repeat(dots.length));
  return [...spaced.matchAll(CELL)].map(({ 0: text, index }) => ({
    text,
    start: index,
    end: index + text.length,
  }));
}

type Cell = ReturnType<typeof cellsAt>[number];

/** A cell after the first goes under the heading that it is nearest to, since some are blank. */
function underHeadings([name, ...cells]: readonly Cell[], headings: readonly Cell[]): string[] {
  const row = headings.map((_, column) => (column === 0 ? (name?.text ?? "") : ""));
  for (const { text, start, end } of cells) {
    const gaps = headings.slice(1).map((each) => Math.max(each.start - end, start - each.end));
    const column = gaps.indexOf(Math.min(...gaps)) + 1;
    row[column] = `${row[column] ?? ""} ${text}`.trim();
  }
  return row;
}

/** The rows of a table of gear that starts at a line, and the index of the line after it. */
export function alignedTableAt(lines: readonly string[], start: number) {
  const headings = cellsAt(lines[start]);
  if (headings.length < 2) return undefined;
  const roles = headings.map(({ text }) => roleOf(text));
  if (roles[0] !== "name" || !hasFigures(roles)) return undefined;

  const isFull = (index: number) => cellsAt(lines[index]).length > 1;
  // It goes on past a gap if a label and more rows follow.
  const resumes = (index: number) => !!lines[index + 1]?.endsWith(":") && isFull(index + 2);
  const rows: Row[] = [];
  let end = start;
  for (; end < lines.length && (lines[end]?.trim() !== "" || resumes(end)); end++) {
    const line = lines[end] ?? "";
    if (line.length > WIDEST_LINE) break;
    if (RULE.test(line)) continue;
    rows.push({ at: `Line ${end + 1}`, ...cellsOf(underHeadings(cellsAt(line), headings)) });
  }
  return { rows, end };
}

// Reads a table that has no column of items, as the lines that its rows would be in a list.

import { roleOf } from "../../tables/headings";
import { cellsIn, countFilled, type Row } from "../../tables/table";
import { coinNamed } from "../words/coins";
import { namesThing } from "../words/recognize";
import { topicOf } from "../words/topics";
import type { Line } from "./line";
import { rowLine, tableLine } from "./row-line";

const hasDigits = ({ cells }: Row) => cells.some((cell) => /\d/.test(cell));

/** "STR | DEX" or "GP | SP" above figures: each figure goes with its heading. */
function figureLines(headings: Row, rows: readonly Row[]): Line[] | undefined {
  const keys = [...headings.cells.entries()].filter(
    ([, cell]) => roleOf(cell) === "strength" || coinNamed(cell),
  );
  const [first] = keys;
  if (!first || hasDigits(headings) || !/\d/.test(cellsIn(rows, first[0]).join())) return undefined;
  // Beside a thing, a coin heads its price.
  if (cellsIn(rows, 0).some((cell) => namesThing(cell))) return undefined;
  const below = rows.map((row) => {
    const own = keys.filter(([column]) => column < row.cells.length);
    const pairs = own.map(([column, heading]) => `${heading}: ${row.cells[column] ?? ""}`);
    return { ...rowLine(row), text: pairs.join(" | ") };
  });
  return [tableLine(headings, undefined, below)];
}

/** Whether the first row is like the others: "Name | Kira", "Rope | 1". */
function hasNoHeadings(first: Row): boolean {
  const isField = /^name:?$/i.test(first.cells[0] ?? "") && countFilled(first) === 2;
  return (
    isField || hasDigits(first) || first.cells.some((cell) => namesThing(cell) && !topicOf(cell))
  );
}

/** A number that starts a row counts the first words after it, unless it numbers the rows. */
function entryLines(rows: readonly Row[]): Line[] {
  const areNumbered = rows.every(({ cells }, at) => Number(cells[0]) === at + 1);
  return rows.map((row) => {
    const [count = "", ...others] = row.cells;
    const name = others.find((cell) => /\p{L}{3}/u.test(cell));
    const isCounted = !areNumbered && /^\d+$/.test(count);
    return isCounted && name ? { ...rowLine(row), text: `${count}x ${name}` } : rowLine(row);
  });
}

const OUTCOME = /^(?:(?:total|tot|final)(?: score)?|balance)$/i;

/** Of a score's parts only the outcome counts, and of a purse's history only the last balance. */
function headedLines(headings: Row, rows: readonly Row[]): Line[] {
  const { cells } = headings;
  const hasBase = cells.some((cell) => /^base/i.test(cell));
  const outcome = cells.findIndex(
    (cell) => OUTCOME.test(cell) || (hasBase && /^score$/i.test(cell)),
  );
  const isLedger = /balance/i.test(cells[outcome] ?? "");
  const below = rows.map((row): Line => {
    const line = rowLine(row);
    const figure = outcome > 0 && row.cells[outcome];
    if (!figure) return line;
    if (isLedger) return { ...line, text: row === rows.at(-1) ? figure : "" };
    return { ...line, text: `${row.cells[0] ?? ""}: ${figure}` };
  });
  const topic = isLedger ? "money" : topicOf(cells.find(Boolean) ?? "");
  return [tableLine(headings, topic ?? "unknown", below)];
}

export function plainLines(table: readonly Row[]): Line[] {
  const [first, ...rows] = table;
  if (!first) return [];
  if (rows.length === 0 && countFilled(first) === 1) return [rowLine(first, "label")];
  return (
    figureLines(first, rows) ??
    (hasNoHeadings(first) ? entryLines(table) : headedLines(first, rows))
  );
}

// Splits a table that holds several: one below another, side by side, or a column for each owner.

import { checkLimit } from "../file-limits";
import { isName } from "../lists/words/names";
import { namesThing } from "../lists/words/recognize";
import { topicOf } from "../lists/words/topics";
import type { ImportNotes } from "../notes";
import { MOST_SIDE_BY_SIDE, SEARCHED_ROWS, tableStarts, type TableLayout } from "./columns";
import { roleOf, type ColumnRole } from "./headings";
import { rolesOf, type Roles } from "./roles";
import {
  cellsIn,
  cellsOf,
  countFilled,
  isFilled,
  placeOfCell,
  type Row,
  type Table,
} from "./table";

/** A table's row of headings, if it has one, and the rows below that. */
export interface TablePart extends Table {
  /** The rows between the last table and this one's headings. */
  readonly above: readonly Row[];
  readonly headings?: Row;
  readonly roles: Roles;
  /** The character that all its rows belong to. */
  readonly owner?: string;
}

/** Whether a row in mid-table is new headings. They may start with a section's name. */
function startsTable(row: Row, headings: Row | undefined): boolean {
  const filled = row.cells.filter(Boolean);
  if (filled.length < 2 || filled.some((cell) => /\d/.test(cell))) return false;
  const isRepeat = row.cells.slice(1).join() === headings?.cells.slice(1).join();
  return isRepeat || (filled.filter(roleOf).length > 1 && rolesOf(row.cells, []).includes("name"));
}

/** The tables that lie one below another, each under its own headings. */
export function splitStacked({ rows, delimiter }: Table, layout: TableLayout): TablePart[] {
  const above = rows.slice(0, Math.max(0, layout.header));
  let part = {
    above,
    headings: rows[layout.header],
    rows: [] as Row[],
    roles: layout.roles,
    delimiter,
  };
  const parts = [part];
  for (const [index, row] of rows.entries()) {
    if (index <= layout.header) continue;
    if (!startsTable(row, part.headings)) {
      part.rows.push(row);
      continue;
    }
    // If the last table had a title, a lone cell above these headings is the next one's.
    const last = part.rows.at(-1);
    const hasTitle = part.above.length > 0 && last && countFilled(last) === 1;
    const own = rolesOf(row.cells, rows.slice(index + 1, index + SEARCHED_ROWS));
    const roles = own.includes("name") && own.filter(Boolean).length > 1 ? own : part.roles;
    part = {
      above: hasTitle ? part.rows.splice(-1) : [],
      headings: row,
      rows: [],
      roles,
      delimiter,
    };
    parts.push(part);
  }
  return parts;
}

/** The other cells are blanked and not cut, so that columns keep their numbers. */
function keepColumns(row: Row, isKept: (column: number) => boolean, at: string): Row {
  const kept = cellsOf(row.written.map((cell, column) => (isKept(column) ? cell : "")));
  const { isBold } = row.emphases?.[kept.cells.findIndex(Boolean)] ?? {};
  return { ...row, ...kept, isBold, at };
}

/** Cuts a row down to the columns from `start` up to `end`, and to a `shared` one. */
function cutRow(row: Row, start: number, end = Infinity, shared = -1): Row {
  const isKept = (column: number) => (column >= start && column < end) || column === shared;
  return keepColumns(row, isKept, start > 0 ? placeOfCell(row, start) : row.at);
}

/** The tables that stand side by side under one row of headings, if there are several. */
export function splitSideBySide(part: TablePart, notes: ImportNotes): TablePart[] | undefined {
  const { above, headings, rows, roles: chosen } = part;
  const starts = headings ? tableStarts(headings) : [];
  // A user who picks a column further right has said that it is all one table.
  if (!headings || starts.length === 0 || chosen.slice(starts[0]).some(Boolean)) return undefined;
  notes.guess(
    `These headings are read as ${starts.length + 1} tables side by side, from left to right.`,
    headings.at,
  );

  return [0, ...starts].map((start, index) => {
    const end = starts[index];
    const roles = start === 0 ? [...chosen] : rolesOf(cutRow(headings, start, end).cells, rows);
    // One column of characters serves every table that has none.
    const shared = roles.includes("character") ? -1 : chosen.indexOf("character");
    if (shared >= 0) roles[shared] = "character";
    const cut = (row: Row) => cutRow(row, start, end, shared);
    const cutAll = (some: readonly Row[]) => some.map(cut).filter(isFilled);
    return { ...part, above: cutAll(above), headings: cut(headings), rows: cutAll(rows), roles };
  });
}

/** The tables that an empty column parts, where the one to its right has a subject of its own. */
export function splitAtGaps(rows: readonly Row[]): Row[][] {
  const isSubject = (cell: string) =>
    (topicOf(cell) ?? namesThing(cell)) && (roleOf(cell) ?? "name") === "name";
  const followsGap = (column: number) =>
    column > 1 && rows.every(({ cells }) => !cells[column - 1]);
  const starts = (rows[0]?.cells ?? [])
    .flatMap((cell, column) => (followsGap(column) && isSubject(cell) ? column : []))
    .slice(0, MOST_SIDE_BY_SIDE);
  if (starts.length === 0) return [[...rows]];
  return [0, ...starts].map((start, index) =>
    rows.map((row) => cutRow(row, start, starts[index])).filter(isFilled),
  );
}

const COUNT_OR_TICK = /^(?:\d+|[xX✓✔]|[-–—])$/;
const isNone = (cell = "") => /^(?:0|[-–—]|)$/.test(cell);

/** The rows that have a count in the owner's column, with that as their quantity. */
function partOfOwner(part: TablePart, headings: Row, own: number): TablePart {
  const roles = part.roles.map((role): ColumnRole | undefined => {
    // Several characters share the one figure, so it is that of a piece.
    if (role === "weight") return "pieceWeight";
    return role === "quantity" ? undefined : role;
  });
  roles[own] = "quantity";
  const cut = (row: Row) => keepColumns(row, (column) => !!roles[column], placeOfCell(row, own));
  const withTickAsOne = (row: Row) => ({
    ...row,
    written: row.written.with(own, row.written[own]?.replace(/^\D+$/, "1") ?? ""),
  });
  const rows = part.rows
    .filter(({ cells }) => !isNone(cells[own]))
    .map(withTickAsOne)
    .map(cut);
  return { ...part, owner: headings.cells[own], headings: cut(headings), rows, roles };
}

/** A table for each column that has a name above it and counts in it, and one for the rest. */
export function splitByOwner(part: TablePart): TablePart[] {
  const { headings, rows, roles } = part;
  if (!headings || roles.includes("character")) return [part];
  const holdsCounts = (cells: string[]) =>
    cells.every((cell) => COUNT_OR_TICK.test(cell)) && !cells.every(isNone);
  const columns = headings.cells.flatMap((cell, column) =>
    !roles[column] && isName(cell) && holdsCounts(cellsIn(rows, column)) ? column : [],
  );
  if (columns.length < 2) return [part];
  // Each count becomes a row as wide as the table, so too many are refused first.
  const counts = columns.flatMap((column) => cellsIn(rows, column).filter((cell) => !isNone(cell)));
  checkLimit("items", counts.length, headings.at);

  const owned = columns.map((column) => partOfOwner(part, headings, column));
  const unowned = rows.filter(({ cells }) => columns.every((column) => isNone(cells[column])));
  return unowned.length > 0 ? [...owned, { ...part, rows: unowned, owner: "Stash" }] : owned;
}

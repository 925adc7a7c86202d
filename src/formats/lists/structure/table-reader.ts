// Turns a table of any shape into lines, so that it is judged as any other part of a document is.

import {
  columnsOf,
  findLayout,
  UnknownColumnsError,
  type Columns,
  type TableLayout,
} from "../../tables/columns";
import { checkWidths, countFilled, type Row, type Table } from "../../tables/table";
import { splitAtGaps, splitByOwner, splitSideBySide, splitStacked } from "../../tables/table-parts";
import type { TableContext } from "./cells";
import { gearTableLines, topicOfColumns } from "./gear-table";
import type { Line } from "./line";
import { plainLines } from "./plain-table";
import { rowLine } from "./row-line";
import { shapedLines } from "./shaped-table";

/** The last row above a table is its title, if it has one cell. */
function underTitles(rows: readonly Row[], below: Line[]): Line[] {
  const headings = rows.map((row) => rowLine(row, "heading"));
  const last = rows.at(-1);
  if (!last || countFilled(last) > 1) return [...headings, ...below];
  return headings.with(-1, { ...rowLine(last, "label"), below });
}

/** "Name | Kira" above "Class | Rogue" is a field, and no row of headings. */
function isForm([first, ...others]: readonly Row[]): boolean {
  const isField = ({ cells: [label = ""] }: Row) => /^(?:class|race|ancestry):?$/i.test(label);
  return /^name:?$/i.test(first?.cells[0] ?? "") && others.some(isField);
}

/** Reads a file's tables, and keeps the columns of the first that lists gear. */
export class TableReader {
  columns: Columns | undefined;

  /** `chosen` is the user's choice for those columns. */
  constructor(
    private readonly context: TableContext,
    private readonly chosen?: TableLayout,
  ) {}

  #read(table: Table, layout: TableLayout): Line[] {
    const { context } = this;
    return splitStacked(table, layout).flatMap((stacked) => {
      checkWidths(stacked);
      const beside = splitSideBySide(stacked, context.notes);
      if (beside)
        return beside.flatMap((part) => underTitles(part.above, gearTableLines(part, context)));
      const lines = splitByOwner(stacked).flatMap((part) => gearTableLines(part, context));
      return underTitles(stacked.above, lines);
    });
  }

  #readAsFirst(table: Table, layout: TableLayout): Line[] {
    this.columns = columnsOf(table, layout);
    return this.#read(table, layout);
  }

  /** Undefined if no column or shape is known. */
  readKnown(table: Table, layout = findLayout(table)): Line[] | undefined {
    const { rows } = table;
    // A shape starts at the first row, so headings below that rule it out.
    const shaped = layout?.header ? undefined : shapedLines(rows);
    if (shaped ?? !layout) return shaped;
    const isFirst = !this.columns && topicOfColumns(rows[layout.header], layout.roles) === "gear";
    return isFirst ? this.#readAsFirst(table, this.chosen ?? layout) : this.#read(table, layout);
  }

  /** A file with no known table is read once the user has said which column is which. */
  readUnknown(table: Table): Line[] {
    if (!this.chosen) throw new UnknownColumnsError(table);
    return this.#readAsFirst(table, this.chosen);
  }

  /** In a text, a table's headings can only be its first row. */
  readInText(whole: readonly Row[]): Line[] {
    return splitAtGaps(whole).flatMap((rows) => {
      const layout = isForm(rows) ? undefined : findLayout({ rows });
      const known = layout?.header === 0 ? this.readKnown({ rows }, layout) : shapedLines(rows);
      return known ?? plainLines(rows);
    });
  }
}

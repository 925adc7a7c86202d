// The first stage: a text or a workbook becomes a tree of lines.

import { withoutCode } from "../../copied-text";
import { FormatError } from "../../format-error";
import type { ImportNotes } from "../../notes";
import { checkAndCleanText } from "../../prepare-text";
import { countKnownColumns, findLayout } from "../../tables/columns";
import { readDelimited } from "../../tables/delimited";
import { placeOfSheet, type Table } from "../../tables/table";
import type { Worksheet } from "../../tables/workbook";
import type { Line } from "./line";
import { rowLine } from "./row-line";
import { TableReader } from "./table-reader";
import { outlineOfText } from "./text-outline";

/** Where several sheets list gear, each is a heading: a character's, a container's or a kind's. */
export function outlineOfSheets(
  sheets: readonly Worksheet[],
  tables: TableReader,
  notes: ImportNotes,
): Line[] {
  const read = sheets.map((sheet) => tables.readKnown(sheet));
  const [first] = sheets;
  if (first && !read.some(Boolean)) read[0] = tables.readUnknown(first);
  if (read.length === 1) return read[0] ?? [];

  const form = read.filter(Boolean).length > 1 ? "heading" : "table";
  return sheets.map(({ name, rows }, index): Line => {
    const own = { at: placeOfSheet(name), source: name, text: name };
    const below = read[index];
    if (below) return { ...own, form, below };
    notes.guess("It has no table of gear.", own.at);
    return { ...own, form: "table", topic: "other", below: rows.map((row) => rowLine(row)) };
  });
}

/** A pipe table, a heading below the first line, an indent below a label, or two bullets in a row. */
const MARKDOWN =
  /^[ |:]*-[ :-]*\|[ |:-]*$|\n#{1,6} \S|^[^\t\n]*:\n\t\S|^[ \t]*[-*•][ \t].*\n[ \t]*[-*•][ \t]/m;

/** "# Exported: 1 May", as programs write above CSV. */
const OPENING_COMMENTS = /^(?:# [^:\n]*: .*\n){1,30}/;

/** The text as one table, if it is CSV or pasted cells. */
function tableIn(text: string, notes: ImportNotes): Table | undefined {
  const unquoted = text.replace(OPENING_COMMENTS, "").replace(/"[^"]*"/g, "");
  const table = MARKDOWN.test(unquoted) ? undefined : readDelimited(text, notes);
  if (!table) return undefined;
  // "Armor, shield, rope" has one word that could be a heading.
  const hasListCommas = table.delimiter === "," && text.includes(", ") && !text.includes('"');
  if (hasListCommas && countKnownColumns(findLayout(table)) === 1) return undefined;
  const wide = table.rows.filter(({ cells }) => cells.length > 1);
  return wide.length < table.rows.length / 2 ? undefined : table;
}

export function outlineOf(written: string, tables: TableReader, notes: ImportNotes): Line[] {
  if (/^\s*<(?:!doctype|html|\?xml|svg)/i.test(written))
    throw new FormatError("This is a web page or XML. Copy the list from it and paste that.");
  const text = checkAndCleanText(withoutCode(written));
  const table = tableIn(text, notes);
  if (!table) return outlineOfText(text, (rows) => tables.readInText(rows));
  return tables.readKnown(table) ?? tables.readUnknown(table);
}

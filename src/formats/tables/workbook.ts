import { unzipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import { LIMITS } from "../../model/limits";
import { FormatError, quoted } from "../format-error";
import { PAST_LIMIT } from "../past-limit";
import { isFilled, type Table } from "./table";

/** A sheet's XML is several times as long as the same cells in CSV. */
const MOST_UNPACKED = 5 * LIMITS.fileBytes;

export interface Worksheet extends Table {
  readonly name: string;
}

function unpackedSize(bytes: Uint8Array): number {
  let size = 0;
  unzipSync(bytes, {
    filter({ originalSize }) {
      size += originalSize;
      return false;
    },
  });
  return size;
}

function textOf(cell: unknown): string {
  if (typeof cell === "number") return String(Number(cell.toPrecision(14)));
  if (typeof cell === "string" || typeof cell === "boolean") return String(cell).trim();
  // Excel turns a typed 1/2 into a date, which must not pass for a number.
  return cell ? `the date ${JSON.stringify(cell).slice(1, 11)}` : "";
}

async function readSheets(bytes: Uint8Array) {
  try {
    if (unpackedSize(bytes) <= MOST_UNPACKED)
      return await readXlsxFile(new Uint8Array(bytes).buffer);
  } catch {
    throw new FormatError(
      "The file is a zip archive, but damaged, cut short or no xlsx workbook. Save it as xlsx or CSV.",
    );
  }
  throw new FormatError(PAST_LIMIT.fileBytes, "Unpacked");
}

/** The sheets of an xlsx file that have anything in them. */
export async function readWorkbook(bytes: Uint8Array): Promise<Worksheet[]> {
  const sheets = await readSheets(bytes);
  const tables = sheets.map(({ sheet: name, data }) => {
    const row = sheets.length > 1 ? `Sheet ${quoted(name)}, row` : "Row";
    const rows = data.map((cells, index) => ({
      at: `${row} ${index + 1}`,
      cells: cells.map(textOf),
    }));
    return { name, rows: rows.filter(isFilled) };
  });
  return tables.filter(({ rows }) => rows.length > 0);
}

import { unzipSync, zipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import { LIMITS } from "../../model/limits";
import { cleaned } from "../copied-text";
import { withoutFloatError } from "../float-error";
import { FormatError, quoted } from "../format-error";
import { cellsOf, isFilled, type Table } from "./table";

/** A sheet's XML is several times as long as the same cells in CSV. */
const MOST_UNPACKED = 5 * LIMITS.fileBytes;
const TOO_LARGE = `The workbook is too large. The limit is ${MOST_UNPACKED / 1024 / 1024} MB once unpacked.`;

export interface Worksheet extends Table {
  readonly name: string;
}

/**
 * The same archive, uncompressed. Left to itself the workbook reader would inflate any amount, and
 * in a worker that the page's security policy forbids.
 */
function inflated(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter({ originalSize }) {
      size += originalSize;
      if (size > MOST_UNPACKED) throw new FormatError(TOO_LARGE);
      return true;
    },
  });
  return zipSync(parts, { level: 0 });
}

function cellText(cell: unknown): string {
  if (typeof cell === "number") return String(withoutFloatError(cell));
  if (typeof cell === "string" || typeof cell === "boolean") return cleaned(String(cell));
  // Excel turns a typed 1/2 into a date, which must not pass for a number.
  return cell ? `the date ${JSON.stringify(cell).slice(1, 11)}` : "";
}

async function readSheets(bytes: Uint8Array) {
  try {
    return await readXlsxFile(inflated(bytes).buffer);
  } catch (error) {
    if (error instanceof FormatError) throw error;
    throw new FormatError(
      "The file is a zip archive, but damaged, cut short or no xlsx workbook. Save it as xlsx or CSV.",
    );
  }
}

/** The sheets of an xlsx file that have anything in them. */
export async function readWorkbook(bytes: Uint8Array): Promise<Worksheet[]> {
  const sheets = await readSheets(bytes);
  const tables = sheets.map(({ sheet: name, data }) => {
    const row = sheets.length > 1 ? `Sheet ${quoted(name)}, row` : "Row";
    const rows = data.map((cells, index) => ({
      at: `${row} ${index + 1}`,
      ...cellsOf(cells.map(cellText)),
    }));
    return { name, rows: rows.filter(isFilled) };
  });
  return tables.filter(({ rows }) => rows.length > 0);
}

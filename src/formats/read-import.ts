import type { NewId } from "../model/id";
import { creaturesOf } from "../model/tree";
import { capitalize } from "../model/words";
import { stripCodeFences } from "./copied-text";
import { byteLimitFor, checkFileSize } from "./file-limits";
import { FormatError } from "./format-error";
import {
  fromPartyFile,
  UNNAMED_CREATURE,
  type ImportChoices,
  type ImportResult,
} from "./import-result";
import { ImportNotes } from "./notes";
import { looksLikeJson, parseJson } from "./parse-json";
import { readPartyCsv } from "./party-csv/read";
import { readGear } from "./read-gear";
import { readJson } from "./read-json";
import { readShareLink, shareDataIn } from "./share-link";

export { partyNameFor, type ImportChoices, type ImportResult } from "./import-result";

interface ImportSource {
  /** A file's bytes, or pasted text. */
  readonly content: Uint8Array | string;
  /** Used only to name the result. The content decides the format. */
  readonly fileName?: string;
}

const ZIP = [0x50, 0x4b, 0x03, 0x04];
const OLD_EXCEL = [0xd0, 0xcf, 0x11, 0xe0];

function creatureNameFor(fileName = ""): string {
  const stem = fileName.replace(/\.\w+$/, "").replace(/[_-]+/g, " ");
  return capitalize(stem.trim() || UNNAMED_CREATURE);
}

/** `name` is the one given for want of another. A file may also be named after its character. */
function isUnnamed({ party, lines = [] }: ImportResult, name: string): boolean {
  const [first] = creaturesOf(party);
  const isStated = lines.some(({ role, source }) => role === "character" && source.includes(name));
  return first?.name === name && !isStated;
}

/** A workbook's bytes, or else the content as text. */
export async function decodeImport(content: Uint8Array | string): Promise<Uint8Array | string> {
  if (typeof content === "string") return content;
  const startsWith = (mark: number[]) => mark.every((byte, at) => content[at] === byte);
  if (startsWith(OLD_EXCEL)) {
    throw new FormatError(
      "The file is an old .xls workbook or has a password. Save it as xlsx or CSV.",
    );
  }
  // The decoder and the workbook reader are large, and pasted text needs neither.
  return startsWith(ZIP) ? content : (await import("./decode")).decodeText(content);
}

/** Reads any file or text that Import takes, or throws a `FormatError`. It changes nothing. */
export async function readImport(
  { content, fileName }: ImportSource,
  newId: NewId,
  choices: ImportChoices = {},
): Promise<ImportResult> {
  checkFileSize(content.length, byteLimitFor(content));
  const data = await decodeImport(content);
  if (typeof data === "string") {
    if (data.trim() === "")
      throw new FormatError(`The ${typeof content === "string" ? "text" : "file"} is empty.`);
    const shared = shareDataIn(data);
    if (shared !== undefined)
      return { ...fromPartyFile(await readShareLink(shared, newId)), shared };
    const json = stripCodeFences(data);
    if (looksLikeJson(json)) return readJson(parseJson(json), newId, choices);
  }

  const notes = new ImportNotes();
  const source =
    typeof data === "string" ? data : (await import("./tables/workbook")).readWorkbook(data, notes);
  const name = creatureNameFor(fileName);
  const read =
    readPartyCsv(source, newId, notes) ?? readGear(source, { name, notes, newId }, choices);
  return { ...read, isUnnamed: isUnnamed(read, name) };
}

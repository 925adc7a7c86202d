import type { NewId } from "../model/id";
import { LIMITS } from "../model/limits";
import { emptyParty, type Party } from "../model/party";
import { capitalized, counted } from "../model/words";
import { DEFAULT_RULES } from "../rules/registry";
import { BACKUP_FORMAT, readBackupFile } from "./backup-file";
import { withCompany, type Company } from "./company";
import { FormatError, quoted } from "./format-error";
import { isFoundryFile, readFoundry } from "./foundry/read";
import { isRecord } from "./json-record";
import { assemble } from "./lists/assemble";
import { Listing, type Basis } from "./lists/listing";
import { Notes, type ImportNote } from "./notes";
import { parseJson } from "./parse-json";
import { readPartyFile, type PartyReading } from "./party-file/read";
import { PAST_LIMIT } from "./past-limit";
import { readGearText, readWorksheets } from "./read-gear";
import { readShareLink, shareDataIn } from "./share-link";
import type { Columns, Layout } from "./tables/columns";

export interface Source {
  /** A file's bytes, or pasted text. */
  readonly content: Uint8Array | string;
  /** Only ever a name for the result: the content alone says what kind of file it is. */
  readonly fileName?: string;
}

/** The user's answers where a file can be read in more than one way. */
export interface Choices {
  readonly basis?: Basis;
  readonly layout?: Layout;
  /** Which of a backup's parties. */
  readonly party?: number;
}

export interface Imported {
  readonly party: Party;
  /** A party file has its own name, rule set and options. Anything else has the defaults. */
  readonly isPartyFile: boolean;
  readonly notes: readonly ImportNote[];
  /** The data of the share link that was read, which can update a character as no import can. */
  readonly shared?: string;
  /** Each of these is set if the matching choice is open. */
  readonly basis?: Basis | "mixed";
  readonly columns?: Columns;
  readonly parties?: readonly string[];
}

const UNNAMED = "New character";
const ZIP = [0x50, 0x4b, 0x03, 0x04];
const OLD_EXCEL = [0xd0, 0xcf, 0x11, 0xe0];

export function partyNameFor({ name }: { readonly name: string }): string {
  return `${name}’s party`;
}

function fromPartyFile({ party, notes }: PartyReading): Imported {
  return {
    party,
    isPartyFile: true,
    notes: notes.map((text) => ({ about: "not understood", text })),
  };
}

function fromCompany(company: Company, notes: Notes, newId: NewId): Imported {
  const [first, second] = company.creatures;
  if (company.creatures.length > LIMITS.creatures) throw new FormatError(PAST_LIMIT.creatures);
  const name = first && !second ? partyNameFor(first) : "Imported party";
  const { party } = withCompany(emptyParty(name, DEFAULT_RULES.id), company, newId);
  if (party.items.size > LIMITS.items) throw new FormatError(PAST_LIMIT.items);
  if (company.creatures.some(({ strength }) => strength === undefined)) {
    notes.guess("Where the file gives no Strength, it is 10.");
  }
  return { party, isPartyFile: false, notes: notes.all };
}

function readBackup(json: unknown, newId: NewId, { party = 0 }: Choices): Imported {
  const readings = readBackupFile(json, newId);
  const reading = readings[party];
  if (!reading) throw new FormatError("The backup holds no party.");
  const imported = fromPartyFile(reading);
  if (readings.length === 1) return imported;
  const text = `The backup holds ${counted(readings.length, "party", "parties")}. This is ${quoted(reading.party.name)}.`;
  const parties = readings.map((each) => each.party.name);
  return { ...imported, parties, notes: [{ about: "guess", text }, ...imported.notes] };
}

function readJson(json: unknown, newId: NewId, choices: Choices): Imported {
  if (isRecord(json)) {
    if (json.format === BACKUP_FORMAT) return readBackup(json, newId, choices);
    if ("format" in json || "creatures" in json) return fromPartyFile(readPartyFile(json, newId));
    if (isFoundryFile(json)) {
      const notes = new Notes();
      return fromCompany({ creatures: [readFoundry(json, notes)], stash: [] }, notes, newId);
    }
  }
  throw new FormatError("This JSON is neither a Haversack party file nor a Foundry actor.");
}

/** Takes off what copying adds: a chat's code fence, a terminal's colors, odd line ends and spaces. */
function cleaned(text: string): string {
  return text
    .normalize("NFC")
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(/^ *```.*$/gm, "")
    .replace(/\p{Cc}\[[\d;]*m|[^\P{Cc}\n\t]|[\u200b\ufeff]/gu, "")
    .replace(/[\u00a0\u202f]/g, " ");
}

/** A comment above JSON must get a message, and not have the rest read as a list. */
function looksLikeJson(text: string): boolean {
  const start = text.slice(0, 1000).trimStart();
  return /^(?:\{|\[\s*(?:[[{"]|[\d\s,]*\]\s*$))/.test(start) || /^\{\s*"/m.test(start);
}

export function checkSize(bytes: number): void {
  if (bytes > LIMITS.fileBytes) throw new FormatError(PAST_LIMIT.fileBytes);
}

/** Reads any file or text that Import takes, or throws a `FormatError`. It changes nothing. */
export async function readImport(
  { content, fileName }: Source,
  newId: NewId,
  choices: Choices = {},
): Promise<Imported> {
  checkSize(content.length);
  const isText = typeof content === "string";
  const startsWith = (mark: number[]) => mark.every((byte, at) => content[at] === byte);
  if (startsWith(OLD_EXCEL)) {
    throw new FormatError(
      "The file is an old .xls workbook or has a password. Save it as xlsx or CSV.",
    );
  }

  // Both the workbook reader and the decoder are large, and pasted text needs neither.
  const listing = new Listing(new Notes());
  let columns;
  if (!isText && startsWith(ZIP)) {
    const { readWorkbook } = await import("./tables/workbook");
    columns = readWorksheets(await readWorkbook(content), listing, choices.layout);
  } else {
    const text = isText ? content : (await import("./decode")).decodeText(content);
    if (text.trim() === "") throw new FormatError(`The ${isText ? "text" : "file"} is empty.`);
    const shared = shareDataIn(text);
    if (shared !== undefined)
      return { ...fromPartyFile(await readShareLink(shared, newId)), shared };
    const unfenced = text.replace(/^\ufeff|^ *```.*$/gm, "");
    if (looksLikeJson(unfenced)) return readJson(parseJson(unfenced), newId, choices);
    if (/^\s*<(?:!doctype|html|\?xml|svg)/i.test(text)) {
      throw new FormatError("This is a web page or XML. Copy the list from it and paste that.");
    }
    columns = readGearText(cleaned(text), listing, choices.layout);
  }

  if (listing.isEmpty && !listing.owner.facts.strength)
    throw new FormatError("No items were found in it.");
  const stem = fileName
    ?.replace(/\.\w+$/, "")
    .replace(/[_-]+/g, " ")
    .trim();
  const { basis, ...company } = assemble(listing, capitalized(stem || UNNAMED), choices.basis);
  return { ...fromCompany(company, listing.notes, newId), basis, columns };
}

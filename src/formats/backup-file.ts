import * as v from "valibot";
import type { NewId } from "../model/id";
import type { Party } from "../model/party";
import { checkHeader, readRecord } from "./json-record";
import { readPartyFile, type PartyReading } from "./party-file/read";
import { writePartyFile } from "./party-file/write";

export const BACKUP_FORMAT = "haversack-backup";
const BACKUP_VERSION = 1;

const BACKUP = v.object({ parties: v.array(v.unknown(), "a list") });

/** Several parties in one file, ready for `JSON.stringify`. Each is a whole party file. */
export function writeBackupFile(parties: readonly Party[]) {
  return { format: BACKUP_FORMAT, version: BACKUP_VERSION, parties: parties.map(writePartyFile) };
}

/** Reads every party of a parsed backup, or throws a `FormatError`. */
export function readBackupFile(json: unknown, newId: NewId): PartyReading[] {
  checkHeader(json, BACKUP_FORMAT, BACKUP_VERSION);
  const { parties } = readRecord(BACKUP, json, "");
  return parties.map((party, at) => readPartyFile(party, newId, `parties[${at}]`));
}

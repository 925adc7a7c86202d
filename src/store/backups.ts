import { same } from "../document/same";
import { readBackupFile } from "../formats/backup-file";
import { writePartyFile } from "../formats/party-file/write";
import type { Party } from "../model/party";
import type { Fault } from "../storage/fault";
import { newId } from "../storage/new-id";
import { listParties } from "../storage/party-list";
import { withParty } from "../storage/stored-party";
import { finishSaving } from "../storage/unsaved";
import { addParty } from "./restore-points";

export { dumpParty, salvageParty } from "../storage/salvage";

/** A party as it is now, with any edits that could not be saved. */
export function readParty(id: string): Promise<Party | Fault> {
  return withParty(id, ({ party }) => party);
}

/** Every party that opens, oldest first, and the names of those that do not. */
export async function readAllParties(): Promise<{ parties: Party[]; unreadable: string[] }> {
  const parties: Party[] = [];
  const unreadable: string[] = [];
  for (const { id, name } of (await listParties()).reverse()) {
    const read = await readParty(id);
    if ("fault" in read) unreadable.push(name);
    else parties.push(read);
  }
  return { parties, unreadable };
}

/**
 * Adds the parties of a parsed backup, leaving out any that is here already exactly as it was.
 * Nothing is replaced. A file with any fault throws a `FormatError` and adds nothing.
 */
export async function restoreBackup(json: unknown) {
  const readings = readBackupFile(json, newId);
  const present = (await readAllParties()).parties.map(writePartyFile);
  const added: string[] = [];
  for (const { party } of readings) {
    const file = writePartyFile(party);
    const twin = present.findIndex((other) => same(other, file));
    if (twin >= 0) present.splice(twin, 1);
    else {
      await addParty(party);
      added.push(party.name);
    }
  }
  const notes = readings.flatMap((reading) => reading.notes);
  return {
    added,
    alreadyHere: readings.length - added.length,
    notes,
    isSaved: await finishSaving(),
  };
}

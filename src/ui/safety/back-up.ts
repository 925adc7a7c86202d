import { writeBackupFile } from "../../formats/backup-file";
import { counted, listed } from "../../model/words";
import { noteBackup } from "../../store/backup-habit";
import { readAllParties } from "../../store/backups";
import { download } from "../controls/download";
import type { Report } from "./task";

/** Downloads one file with every party in it. */
export async function backUpAll(): Promise<Report> {
  const { parties, unreadable } = await readAllParties();
  const title = `Backed up ${counted(parties.length, "party", "parties")}.`;
  if (parties.length > 0) {
    // The Swedish way to write a date is the ISO one, and this is the local day.
    const name = `Haversack backup ${new Date().toLocaleDateString("sv")}.json`;
    download(name, JSON.stringify(writeBackupFile(parties)), "application/json");
  }
  if (unreadable.length > 0) {
    const text = `${listed(unreadable)} could not be read. Open it to see what can be done.`;
    return { tone: "heavy", title, text };
  }
  await noteBackup();
  return { tone: "easy", title, text: "Keep the file somewhere other than this device." };
}

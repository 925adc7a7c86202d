import { listParties } from "../storage/party-list";
import { persistence } from "../storage/persistence";
import { readTime } from "../storage/safekeeping";
import { storedValue } from "./stored-value";

export { askToKeepData, noteBackup, postponeReminder } from "../storage/safekeeping";

export async function readSafety() {
  const [kept, backedUpAt, remindAt = Infinity, [latest]] = await Promise.all([
    persistence(),
    readTime("backedUpAt"),
    readTime("remindAt"),
    listParties(),
  ]);
  const isExposed = kept !== "granted" && latest && latest.editedAt > (backedUpAt ?? 0);
  return {
    persistence: kept,
    backedUpAt,
    hasParties: latest !== undefined,
    isReminderDue: isExposed === true && Date.now() >= remindAt,
  };
}

export const useSafety = storedValue(readSafety);

import { readLocal, writeLocal } from "../storage/local-values";
import { announce } from "../storage/news";
import { listParties } from "../storage/party-list";
import { askForPersistence, persistence } from "../storage/persistence";
import { storedValue } from "./stored-value";

const HOUR = 60 * 60 * 1000;
/** Within the first evening's play: Safari clears a site that is left alone for a week. */
const FIRST_REMINDER = HOUR;
const LATER_REMINDERS = 6 * 24 * HOUR;

/** In place of a party's id, for values that concern them all. */
const ALL = "";

async function readTime(name: "backedUpAt" | "remindAt"): Promise<number | undefined> {
  const time = await readLocal(ALL, name);
  return typeof time === "number" ? time : undefined;
}

export async function postponeReminder(): Promise<void> {
  await writeLocal(ALL, "remindAt", Date.now() + LATER_REMINDERS);
  announce(ALL);
}

export async function noteBackup(): Promise<void> {
  await writeLocal(ALL, "backedUpAt", Date.now());
  await postponeReminder();
}

export async function askToKeepData(): Promise<void> {
  await askForPersistence();
  announce(ALL);
}

/** Once there is a party to lose, the browser is asked to keep it and the reminder's clock starts. */
export async function beginSafekeeping(): Promise<void> {
  if ((await readTime("remindAt")) !== undefined) return;
  await writeLocal(ALL, "remindAt", Date.now() + FIRST_REMINDER);
  await askToKeepData();
}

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

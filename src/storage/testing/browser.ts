import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { openDB } from "idb";
import { afterEach, beforeEach, vi } from "vitest";
import { isRefusal } from "../../edits/edit";

/** Gives each test a browser with nothing stored. Retries of a failed save never fire by themselves. */
export function useEmptyBrowser() {
  beforeEach(() => {
    vi.stubGlobal("indexedDB", new IDBFactory());
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] });
    // A channel of its own, or one test's tabs would hear another's.
    const prefix = crypto.randomUUID();
    vi.stubGlobal(
      "BroadcastChannel",
      class extends BroadcastChannel {
        constructor(name) {
          super(prefix + name);
          this.unref();
        }
      },
    );
  });
  afterEach(() => {
    vi.useRealTimers();
    vi.restoreAllMocks();
    vi.unstubAllGlobals();
  });
}

/** A fresh copy of the modules, which shares only the database and the channel with others. */
export async function openTab() {
  vi.resetModules();
  return {
    ...(await import("../stored-party")),
    ...(await import("../party-list")),
    ...(await import("../local-values")),
    ...(await import("../restore-points")),
    ...(await import("../salvage")),
    ...(await import("../unsaved")),
  };
}

export function change(stored, edit) {
  const outcome = edit(stored.party, () => crypto.randomUUID());
  if (isRefusal(outcome)) throw new Error(outcome.reason);
  stored.write(outcome);
  return stored.settled();
}

/** Works on the database behind the app's back. */
export async function inDatabase(work) {
  const database = await openDB("haversack");
  try {
    return await work(database);
  } finally {
    database.close();
  }
}

export const storedUpdates = () => inDatabase((database) => database.getAll("updates"));

/** Makes every addition to the database fail, until the function that this returns is called. */
export function fillDisk() {
  const spy = vi.spyOn(IDBObjectStore.prototype, "add").mockImplementation(() => {
    throw new DOMException("No room.", "QuotaExceededError");
  });
  return () => spy.mockRestore();
}

import { useSyncExternalStore } from "react";
import type { Listing } from "../storage/database";
import { onNews } from "../storage/news";
import { listParties } from "../storage/party-list";

export type SavedParty = Listing;

let parties: readonly SavedParty[] | undefined;
let watchers = 0;

function watch(onChange: () => void): () => void {
  let isWatching = true;
  const read = async () => {
    const listed = await listParties();
    if (!isWatching) return;
    parties = listed;
    onChange();
  };
  const stop = onNews(() => void read());
  watchers++;
  void read();
  return () => {
    isWatching = false;
    stop();
    if (--watchers === 0) parties = undefined;
  };
}

/** This browser's parties, the most recently edited first. Nothing until they have been read. */
export function useSavedParties(): readonly SavedParty[] | undefined {
  return useSyncExternalStore(watch, () => parties);
}

export async function removeParty(id: string): Promise<void> {
  const { deleteParty } = await import("../storage/stored-party");
  await deleteParty(id);
}

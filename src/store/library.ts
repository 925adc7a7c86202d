import type { Listing } from "../storage/database";
import { listParties } from "../storage/party-list";
import { storedValue } from "./stored-value";

export type SavedParty = Listing;

/** This browser's parties, the most recently edited first. Nothing until they have been read. */
export const useSavedParties = storedValue<readonly SavedParty[]>(listParties);

/** A restore point is kept first, where there is room for one. */
export async function removeParty(id: string): Promise<void> {
  const { deleteRestorably } = await import("./restore-points");
  await deleteRestorably(id);
}

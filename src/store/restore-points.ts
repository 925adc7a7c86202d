import type { Party } from "../model/party";
import type { RestorePoint } from "../storage/database";
import { BEFORE_DELETION, keepPoint, listPoints, readPoint } from "../storage/restore-points";
import { createParty, deleteParty, withParty, type StoredParty } from "../storage/stored-party";
import { closeParty, current, usePartyStore } from "./open-party";
import { storedValue } from "./stored-value";

export { deletePoint, readPoint } from "../storage/restore-points";
export type { RestorePoint };

/** Newest first. */
export const useRestorePoints = storedValue(() => listPoints().catch(() => []));

// A full disk must not stand in the way of an import, which Undo reverses, or of making room.
function keepIfPossible({ id, party }: StoredParty, reason: string): Promise<void> {
  return keepPoint(id, party, reason).catch(() => undefined);
}

/** Keeps the open party as it is at this call. `reason` is like "Before an import". */
export function keepRestorePoint(reason: string): Promise<void> {
  return keepIfPossible(current().stored, reason);
}

export async function deleteRestorably(id: string): Promise<void> {
  await withParty(id, (stored) => keepIfPossible(stored, BEFORE_DELETION));
  // The last party stays open behind the welcome screen, one tap of Back away.
  if (usePartyStore.getState().id === id) closeParty();
  await deleteParty(id);
}

/** Stores a party without opening it, and returns its id. */
export async function addParty(party: Party): Promise<string> {
  const stored = await createParty(party);
  await stored.close();
  return stored.id;
}

/**
 * Takes a party back to a point, having kept another from which to return. One that is deleted or
 * unreadable comes back as a new party. Returns its id.
 */
export async function restore(point: RestorePoint): Promise<string> {
  const party = await readPoint(point);
  const outcome = await withParty(point.party, async (stored) => {
    await keepPoint(stored.id, stored.party, "Before a restore");
    // Applying an old document would change nothing, so the old state is written as a new edit.
    const recounted = [...party.items.keys()];
    stored.write({ party, recounted, summary: "Went back to a restore point" });
    return stored.id;
  });
  return typeof outcome === "string" ? outcome : addParty(party);
}

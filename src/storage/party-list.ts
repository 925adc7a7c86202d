import { reading, type Listing } from "./database";

/** Parties whose last save failed. They live on in this tab, and are listed with the rest. */
export const unsavedListings = new Map<string, Listing>();

/** A damaged listing must not hide its party, or take the others with it. */
function legible({ id, name, rules, names, editedAt }: Record<keyof Listing, unknown>): Listing {
  return {
    id: String(id),
    name: typeof name === "string" ? name : "Unreadable party",
    rules: typeof rules === "string" ? rules : "",
    names: Array.isArray(names) ? names.map(String) : [],
    editedAt: Number.isFinite(editedAt) ? Number(editedAt) : 0,
  };
}

/** The most recently edited first. With storage blocked, only those made in this tab. */
export async function listParties(): Promise<Listing[]> {
  const stored = await reading(["parties"], (tx) => tx.objectStore("parties").getAll()).catch(
    () => [],
  );
  return [
    ...stored.map(legible).filter(({ id }) => !unsavedListings.has(id)),
    ...unsavedListings.values(),
  ].sort((a, b) => b.editedAt - a.editedAt);
}

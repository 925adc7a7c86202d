import { reading, writing } from "./database";

/*
 * What this browser alone knows about a party, such as a table's secrets. It is outside the
 * document, so it is never sent, exported or undone. It goes when the party is deleted.
 */

/** What could not be stored lasts as long as the tab. */
const unsaved = new Map<string, unknown>();

export async function readLocal(party: string, name: string): Promise<unknown> {
  const key = `${party}/${name}`;
  if (unsaved.has(key)) return unsaved.get(key);
  return reading(["local"], (tx) => tx.objectStore("local").get([party, name])).catch(
    () => undefined,
  );
}

/** `undefined` removes the value. Resolves to whether it was stored. */
export async function writeLocal(party: string, name: string, value: unknown): Promise<boolean> {
  const key = `${party}/${name}`;
  try {
    await writing(["local"], async (tx) => {
      const store = tx.objectStore("local");
      await (value === undefined ? store.delete([party, name]) : store.put(value, [party, name]));
    });
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, value);
    return false;
  }
}

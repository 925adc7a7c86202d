import type * as Y from "yjs";
import type { Id } from "../model/id";

/** A record's fields as they are stored: unchecked, since a peer can send anything. */
export type Row = ReadonlyMap<string, unknown>;

const NO_ROW: Row = new Map();

/** Only plain data counts as a value. Yjs would throw if an undo wrote anything else back. */
function plain(value: unknown): unknown {
  return typeof value !== "object" || Array.isArray(value) || value?.constructor === Object
    ? value
    : undefined;
}

/**
 * Records in one `Y.Map` under flat `id/field` keys. Nested maps would not do: when two peers
 * create one under the same key, one of the two is lost.
 */
export class Table<Parsed = unknown> {
  readonly #map: Y.Map<unknown>;
  readonly #parse: (row: Row, id: Id) => Parsed | undefined;
  readonly #rows = new Map<Id, Map<string, unknown>>();
  readonly #parsed = new Map<Id, Parsed>();
  readonly #stale = new Set<Id>();
  /** The rows that have changed since its reader last emptied this. */
  readonly changed = new Set<Id>();

  constructor(map: Y.Map<unknown>, parse: (row: Row, id: Id) => Parsed | undefined) {
    this.#map = map;
    this.#parse = parse;
    for (const key of map.keys()) this.#copy(key);

    const heard = new Set<string>();
    map.observe(({ keysChanged }) => {
      for (const key of keysChanged) if (typeof key === "string") heard.add(key);
    });
    map.doc?.on("afterTransaction", (_transaction, { store }) => {
      for (const key of heard) {
        // An update that comes early removes old values at once, while its new ones have to wait.
        if (store.pendingStructs && !map.has(key)) continue;
        heard.delete(key);
        this.#copy(key);
      }
    });
  }

  #copy(key: string): void {
    const slash = key.lastIndexOf("/");
    if (slash < 0) return;
    const [id, field] = [key.slice(0, slash), key.slice(slash + 1)];
    const row = this.#rows.get(id) ?? new Map<string, unknown>();
    const value = plain(this.#map.get(key));
    if (row.get(field) === value) return;
    if (value === undefined) row.delete(field);
    else row.set(field, value);
    this.#rows.set(id, row);
    this.#stale.add(id);
    this.changed.add(id);
  }

  row(id: Id): Row {
    return this.#rows.get(id) ?? NO_ROW;
  }

  /** `undefined` clears the field. */
  set(id: Id, field: string, value: unknown): void {
    const key = `${id}/${field}`;
    if (value === undefined) this.#map.delete(key);
    else this.#map.set(key, value);
    this.#copy(key);
  }

  /** Every readable record. Only the rows that changed since the last call are parsed. */
  get records(): ReadonlyMap<Id, Parsed> {
    for (const id of this.#stale) {
      const parsed = this.#parse(this.row(id), id);
      if (parsed === undefined) this.#parsed.delete(id);
      else this.#parsed.set(id, parsed);
    }
    this.#stale.clear();
    return this.#parsed;
  }
}

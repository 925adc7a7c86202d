import type { Id } from "../model/id";
import { COUNT, ownCount, wholeNumber } from "./count";
import { resolveMerges } from "./merges";
import { same } from "./same";
import { DELETED, type Cell, type Tables } from "./tables";

interface Overwrite extends Cell {
  readonly was: unknown;
  /** For a count set outright: what it then came to with its deltas. */
  readonly sum?: number;
}

interface Addition {
  readonly id: Id;
  readonly field: string;
  readonly pieces: number;
}

/** What one edit wrote, and so how to take it back. */
export interface Receipt {
  readonly overwrites: readonly Overwrite[];
  readonly additions: readonly Addition[];
  /** The items that it brought into being. */
  readonly created: readonly Id[];
}

export function isBlank({ overwrites, additions }: Receipt): boolean {
  return overwrites.length + additions.length === 0;
}

/** Writes to the tables and keeps the receipt. */
export class Pen implements Receipt {
  readonly overwrites: Overwrite[] = [];
  readonly additions: Addition[] = [];
  readonly created: Id[] = [];

  constructor(readonly tables: Tables) {}

  set(table: keyof Tables, id: Id, field: string, value: unknown): void {
    const was = this.tables[table].row(id).get(field);
    if (same(was, value)) return;
    this.tables[table].set(id, field, value);
    const sum = field === COUNT ? ownCount(this.tables.items.row(id)) : undefined;
    this.overwrites.push({ table, id, field, value, was, sum });
  }

  /** Notes an unset field as if it had held something, so that undoing writes that. */
  setOnUndo(table: keyof Tables, id: Id, field: string, was: unknown): void {
    this.overwrites.push({ table, id, field, value: undefined, was });
  }

  add(id: Id, field: string, pieces: number): void {
    const { items } = this.tables;
    items.set(id, field, wholeNumber(items.row(id).get(field)) + pieces || undefined);
    this.additions.push({ id, field, pieces });
  }

  /** Takes back whatever still holds what was written. What others have changed since is theirs. */
  revert({ overwrites, additions, created }: Receipt): void {
    for (const { id, field, pieces } of additions) this.add(id, field, -pieces);
    for (const { table, id, field, value, was, sum } of overwrites.toReversed()) {
      const row = this.tables[table].row(id);
      const isUntouched = same(value, row.get(field)) && (sum ?? ownCount(row)) === ownCount(row);
      if (isUntouched) this.set(table, id, field, was);
    }

    // Pieces that someone has used out of a new stack cannot be taken back: it stays, overdrawn.
    if (created.length === 0) return;
    const { total } = resolveMerges(this.tables.items.records);
    for (const id of created) if (total(id) < 0) this.set("items", id, DELETED, undefined);
  }
}

import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from "idb";
import { faultOf } from "./fault";

/** What the list of parties shows, kept apart so that listing them opens no document. */
export interface Listing {
  readonly id: string;
  readonly name: string;
  readonly rules: string;
  /** The first few creatures. */
  readonly names: readonly string[];
  /** In milliseconds since 1970. */
  readonly editedAt: number;
}

/** A Yjs update, with a checksum because Yjs reads most damaged bytes without complaint. */
export interface Sealed {
  readonly update: Uint8Array;
  readonly checksum: number;
}

export interface LogEntry extends Sealed {
  readonly party: string;
  readonly number: number;
}

export interface RestorePoint {
  readonly party: string;
  readonly at: number;
  readonly name: string;
  /** "Before an import". */
  readonly reason: string;
  readonly creatures: number;
  readonly items: number;
}

interface Schema extends DBSchema {
  parties: { key: string; value: Listing };
  updates: { key: [party: string, number: number]; value: LogEntry };
  local: { key: [party: string, name: string]; value: unknown };
  points: { key: [party: string, at: number]; value: RestorePoint };
  snapshots: { key: [party: string, at: number]; value: Sealed };
}

type StoreName = "parties" | "updates" | "local" | "points" | "snapshots";
export type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<
  Schema,
  StoreName[],
  Mode
>;

/** Of the stores and their keys. Raising it calls for a frozen database of that version. */
export const DATABASE_VERSION = 1;

let connection: Promise<IDBPDatabase<Schema>> | undefined;

async function connect(): Promise<IDBPDatabase<Schema>> {
  const database = await openDB<Schema>("haversack", DATABASE_VERSION, {
    upgrade(empty) {
      empty.createObjectStore("parties", { keyPath: "id" });
      empty.createObjectStore("updates", { keyPath: ["party", "number"] });
      empty.createObjectStore("local");
      empty.createObjectStore("points", { keyPath: ["party", "at"] });
      empty.createObjectStore("snapshots");
    },
    // A later release in another tab is waiting to upgrade the database.
    blocking() {
      database.close();
      connection = undefined;
    },
    terminated: () => (connection = undefined),
  });
  return database;
}

async function transact<Mode extends IDBTransactionMode, Result>(
  stores: StoreName[],
  mode: Mode,
  work: (transaction: Transaction<Mode>) => Promise<Result>,
): Promise<Result> {
  let transaction;
  try {
    const database = await (connection ??= connect());
    transaction = database.transaction(stores, mode, { durability: "strict" });
  } catch (error) {
    connection = undefined;
    throw faultOf(error);
  }
  const [result, ending] = await Promise.allSettled([
    work(transaction).catch((error: unknown) => {
      abort(transaction);
      throw error;
    }),
    transaction.done,
  ]);
  // The transaction's own error names the cause, where its requests only say that it was aborted.
  if (transaction.error) throw faultOf(transaction.error);
  if (result.status === "rejected") throw faultOf(result.reason);
  if (ending.status === "rejected") throw faultOf(ending.reason);
  return result.value;
}

function abort(transaction: Pick<IDBTransaction, "abort">): void {
  try {
    transaction.abort();
  } catch {
    // It has ended already.
  }
}

export function reading<Result>(
  stores: StoreName[],
  work: (transaction: Transaction<"readonly">) => Promise<Result>,
): Promise<Result> {
  return transact(stores, "readonly", work);
}

/** All or nothing. It resolves only once the work is on disk. */
export function writing<Result>(
  stores: StoreName[],
  work: (transaction: Transaction<"readwrite">) => Promise<Result>,
): Promise<Result> {
  return transact(stores, "readwrite", work);
}

/** The keys of one party's records, optionally only those numbered above `after`. */
export function keysOf(party: string, after = -Infinity): IDBKeyRange {
  // An array sorts after every number and string.
  return IDBKeyRange.bound([party, after], [party, []], true);
}

import { createHash, randomBytes } from "node:crypto";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "libsql";
import type { NewTable, Role } from "../document/live-protocol";

const SCHEMA_VERSION = 1;

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS tables (
    id TEXT PRIMARY KEY,
    gm_hash TEXT NOT NULL,
    player_hash TEXT NOT NULL
  );
  CREATE TABLE IF NOT EXISTS updates (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    bytes BLOB NOT NULL
  );
  CREATE INDEX IF NOT EXISTS updates_by_table ON updates (table_id);
  PRAGMA user_version = ${SCHEMA_VERSION};
`;

/** With `synchronous = FULL`, a statement returns only once its change is on the disk. */
const SETTINGS = `
  PRAGMA busy_timeout = 1000;
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = FULL;
  PRAGMA foreign_keys = ON;
`;

function newToken(): string {
  return randomBytes(16).toString("base64url");
}

/** A secret is 128 random bits, so it needs no salt and no slow hash. */
function hashOf(secret: string): string {
  return createHash("sha256").update(secret).digest("hex");
}

function open(folder: string): Sqlite.Database {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const sqlite = new Sqlite(join(folder, "tables.sqlite"));
  sqlite.exec(SETTINGS);
  const { user_version } = sqlite.prepare("PRAGMA user_version").get() as { user_version: number };
  if (user_version > SCHEMA_VERSION) throw new Error("a newer Haversack wrote them");
  if (user_version < SCHEMA_VERSION) sqlite.exec(SCHEMA);
  return sqlite;
}

/** Every table's secrets, as hashes, and its document, as a list of Yjs updates. */
export class Database {
  readonly #sqlite: Sqlite.Database;

  constructor(folder: string) {
    try {
      this.#sqlite = open(folder);
    } catch (cause) {
      const why = (cause as Error).message;
      throw new Error(`Cannot keep tables in ${folder} (${why}). Choose a folder with --data.`, {
        cause,
      });
    }
  }

  #run(sql: string, ...values: unknown[]) {
    return this.#sqlite.prepare(sql).run(values);
  }

  #all<Row>(sql: string, ...values: unknown[]): Row[] {
    return this.#sqlite.prepare(sql).all(values) as Row[];
  }

  countTables(): number {
    return this.#all("SELECT 1 FROM tables").length;
  }

  /** The id is made here, so nobody can ask for one that is taken. */
  createTable(): NewTable {
    const [table, gmSecret, invitation] = [newToken(), newToken(), newToken()];
    this.#run("INSERT INTO tables VALUES (?, ?, ?)", table, hashOf(gmSecret), hashOf(invitation));
    return { table, gmSecret, invitation };
  }

  roleOf(table: string, secret: string): Role | undefined {
    const [row] = this.#all<{ gm_hash: string; player_hash: string }>(
      "SELECT gm_hash, player_hash FROM tables WHERE id = ?",
      table,
    );
    const hash = hashOf(secret);
    if (hash === row?.gm_hash) return "gm";
    return hash === row?.player_hash ? "player" : undefined;
  }

  replaceInvitation(table: string): string {
    const invitation = newToken();
    this.#run("UPDATE tables SET player_hash = ? WHERE id = ?", hashOf(invitation), table);
    return invitation;
  }

  deleteTable(table: string): void {
    this.#run("DELETE FROM tables WHERE id = ?", table);
  }

  updatesOf(table: string): { id: number; update: Uint8Array }[] {
    return this.#all<{ id: number; bytes: ArrayBuffer }>(
      "SELECT id, bytes FROM updates WHERE table_id = ? ORDER BY id",
      table,
    ).map(({ id, bytes }) => ({ id, update: new Uint8Array(bytes) }));
  }

  /** Returns the new row's id. */
  append(table: string, update: Uint8Array): number {
    const sql = "INSERT INTO updates (table_id, bytes) VALUES (?, ?)";
    return Number(this.#run(sql, table, Buffer.from(update)).lastInsertRowid);
  }

  /** Swaps rows for their sum. They are named, to spare those of a second server on the folder. */
  compact(table: string, rows: readonly number[], state: Uint8Array): number {
    return this.#sqlite.transaction(() => {
      const sql = "DELETE FROM updates WHERE id IN (SELECT value FROM json_each(?))";
      this.#run(sql, JSON.stringify(rows));
      return this.append(table, state);
    })();
  }

  close(): void {
    this.#sqlite.close();
  }
}

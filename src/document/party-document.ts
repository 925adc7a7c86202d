import * as Y from "yjs";
import type { Party, Revision } from "../model/party";
import { ChangeLog, type Change } from "./change-log";
import { isTooNew, stampFormat } from "./format";
import { isBlank, Pen, type Receipt } from "./pen";
import { reread, UNREAD, type Reading } from "./read";
import { openTables, type Tables } from "./tables";
import { writeRevision } from "./write";

/** A party as a Yjs document, so that the edits of tabs and devices merge. */
export class PartyDocument {
  /** The name that this copy's edits go under in the log. */
  author?: string;
  readonly #tables: Tables;
  readonly #log: ChangeLog;
  #reading = UNREAD;

  constructor(readonly doc = new Y.Doc()) {
    this.#tables = openTables(doc);
    this.#log = new ChangeLog(doc);
  }

  /** A new document, with no history in common with any other. */
  static of(party: Party): PartyDocument {
    const document = new PartyDocument();
    stampFormat(document.doc);
    document.write({ party, summary: "" });
    return document;
  }

  get party(): Party {
    return this.#read().party;
  }

  get changes(): readonly Change[] {
    return this.#log.recent;
  }

  /** Stores a revision of `party` in one transaction. An empty summary is not logged. */
  write(revision: Revision): Receipt {
    const { party } = this;
    const tab = this.doc.clientID;
    const epoch = `${tab.toString(36)}.${Y.getState(this.doc.store, tab).toString(36)}`;
    return this.#transact(revision.summary, (pen) =>
      writeRevision(pen, party, revision, { tab, epoch }),
    );
  }

  /** Takes back an edit of this copy's. Reverting the receipt that this returns redoes it. */
  revert(receipt: Receipt, summary: string): Receipt {
    return this.#transact(summary, (pen) => pen.revert(receipt));
  }

  /** Calls back after every change, whether made here or merged in. */
  subscribe(listener: (update: Uint8Array, origin: unknown) => void): () => void {
    this.doc.on("update", listener);
    return () => this.doc.off("update", listener);
  }

  #read(): Reading {
    return (this.#reading = reread(this.#tables, this.#reading));
  }

  #transact(summary: string, edit: (pen: Pen) => void): Receipt {
    const pen = new Pen(this.#tables);
    if (isTooNew(this.doc)) return pen;
    // While an update waits for an earlier one, what looks broken may only be incomplete.
    const repairs = this.doc.store.pendingStructs ? [] : this.#read().repairs;
    this.doc.transact(() => {
      for (const { table, id, field, value } of repairs) this.#tables[table].set(id, field, value);
      edit(pen);
      const who = this.author === undefined ? {} : { who: this.author };
      if (summary && !isBlank(pen)) this.#log.add({ summary, ...who, at: Date.now() });
    }, this);
    return pen;
  }
}

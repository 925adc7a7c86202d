import type { PartyDocument } from "../document/party-document";
import { inOrder } from "../model/order";
import type { Listing } from "./database";
import { faultOf } from "./fault";
import { announce, onNews } from "./news";
import { unsavedListings } from "./party-list";
import { markSaved, markUnsaved } from "./unsaved";
import type { UpdateLog } from "./update-log";

const RETRY_MS = 2000;
const NAMES_LISTED = 6;

export interface Saving {
  readonly state: "saved" | "saving" | "failed";
  readonly reason?: string;
}

const SAVED: Saving = { state: "saved" };
const SAVING: Saving = { state: "saving" };

/** Keeps a document and its log in step, both ways, and says truthfully how that is going. */
export class Saver {
  saving = SAVED;
  #waiting: Uint8Array[] = [];
  #flushing?: Promise<void>;
  #retry?: ReturnType<typeof setTimeout>;
  #isStopped = false;
  readonly #stopListening: () => void;

  constructor(
    readonly document: PartyDocument,
    readonly log: UpdateLog,
    readonly onChange: () => void,
  ) {
    const unsubscribe = document.subscribe((update, origin) => {
      if (origin !== log) {
        this.#waiting.push(update);
        void this.save();
      }
      onChange();
    });
    const ignoreNews = onNews((party) => {
      if (party === log.party) this.refresh();
    });
    this.#stopListening = () => {
      unsubscribe();
      ignoreNews();
    };
  }

  /** Resolves when every update so far is stored, or has failed to be. */
  save(): Promise<void> {
    if (this.#isStopped) return Promise.resolve();
    // A failure stays on show while it is retried.
    if (this.saving === SAVED) this.saving = SAVING;
    markUnsaved(this);
    return (this.#flushing ??= this.#flush());
  }

  settled(): Promise<void> {
    return this.saving === SAVED ? Promise.resolve() : this.save();
  }

  refresh(): void {
    // A save reads first, so whatever stops this will stop the next save and be reported then.
    this.log.refresh().catch(() => undefined);
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    this.#stopListening();
    await this.#flushing;
    clearTimeout(this.#retry);
    markSaved(this);
    unsavedListings.delete(this.log.party);
  }

  readonly #listing = (): Listing => {
    const { name, rules, creatures } = this.document.party;
    const names = inOrder(creatures.values())
      .slice(0, NAMES_LISTED)
      .map((creature) => creature.name);
    return { id: this.log.party, name, rules, names, editedAt: Date.now() };
  };

  async #flush(): Promise<void> {
    clearTimeout(this.#retry);
    try {
      do {
        await this.log.append(this.#waiting.splice(0), this.#listing);
        unsavedListings.delete(this.log.party);
        announce(this.log.party);
      } while (this.#waiting.length > 0);
      this.saving = SAVED;
      markSaved(this);
    } catch (error) {
      const reason = faultOf(error).message;
      if (reason !== this.saving.reason) this.saving = { state: "failed", reason };
      unsavedListings.set(this.log.party, this.#listing());
      announce(this.log.party);
      this.#retry = setTimeout(() => void this.save(), RETRY_MS);
    }
    this.#flushing = undefined;
    this.onChange();
  }
}

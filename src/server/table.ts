import { OutgoingMessage } from "@hocuspocus/server";
import { Refused, type Presence, type Refusal, type Role } from "../document/live-protocol";
import { Allowance } from "./allowance";
import type { Ledger } from "./ledger";
import type { Limits } from "./limits";
import { parseMessage } from "./message";
import { refusalFor } from "./refusal";
import type { ScreenedSocket } from "./screened-socket";

/** Against the message rate, a long message counts as several. */
const BYTES_PER_MESSAGE = 16 * 1024;
/** So does a request to catch up, since its answer can be the whole document. */
const CATCH_UP_COST = 200;

export interface Guest {
  readonly role: Role;
  /** The newest document format that its app knows. */
  readonly format: number;
}

interface Occupant extends Guest {
  readonly allowance: Allowance;
  hasSaidHello: boolean;
  hasAnsweredPing: boolean;
  character?: string;
}

/** A table that has devices connected: who they are, and what they may send. */
export class Table {
  readonly #occupants = new Map<ScreenedSocket, Occupant>();

  constructor(
    readonly id: string,
    readonly ledger: Ledger,
    private readonly limits: Limits,
    private readonly roomAddresses: () => readonly string[],
  ) {}

  get size(): number {
    return this.#occupants.size;
  }

  seat(socket: ScreenedSocket, guest: Guest): void {
    const allowance = new Allowance(this.limits.messages);
    const occupant = { ...guest, allowance, hasSaidHello: false, hasAnsweredPing: true };
    this.#occupants.set(socket, occupant);
    socket.screen = (data) => {
      try {
        return this.#receive(data, socket, occupant);
      } catch (error) {
        socket.refuse(refusalFor(error));
        return false;
      }
    };
    socket.on("pong", () => (occupant.hasAnsweredPing = true));
    socket.once("close", () => {
      this.#occupants.delete(socket);
      this.#tellPresence();
    });
  }

  /** Returns whether Hocuspocus should have the message. */
  #receive(data: Buffer, socket: ScreenedSocket, occupant: Occupant): boolean {
    const message = parseMessage(data, this.id);
    const cost = message.kind === "catch-up" ? CATCH_UP_COST : data.length / BYTES_PER_MESSAGE;
    if (!occupant.allowance.spend(Math.ceil(cost))) throw new Refused("too-fast");
    // Hocuspocus would queue, without limit, whatever came before the hello.
    if (occupant.hasSaidHello === (message.kind === "hello")) throw new Refused("malformed");

    switch (message.kind) {
      case "hello":
        occupant.hasSaidHello = true;
        this.#tellPresence();
        return true;
      case "catch-up":
        return true;
      case "update":
        this.ledger.record(message.update, occupant.format);
        return true;
      case "seat":
        occupant.character = message.character;
        this.#tellPresence();
        return false;
      case "goodbye":
        socket.close();
        return false;
    }
  }

  #tellPresence(): void {
    const present = [...this.#occupants].filter(([socket]) => socket.readyState === socket.OPEN);
    const seats = present.map(([, { role, character }]) => ({ role, character }));
    for (const [socket, { role }] of present) {
      const presence: Presence = { seats, room: role === "gm" ? this.roomAddresses() : undefined };
      const message = new OutgoingMessage(this.id).writeStateless(JSON.stringify(presence));
      socket.send(message.toUint8Array());
    }
  }

  /** Drops devices that vanished without a word, and shows the rest that the server is there. */
  heartbeat(): void {
    for (const [socket, occupant] of this.#occupants) {
      if (occupant.hasAnsweredPing) socket.ping();
      else socket.terminate();
      occupant.hasAnsweredPing = false;
    }
    this.#tellPresence();
  }

  dismiss(refusal: Refusal, only?: Role): void {
    for (const [socket, { role }] of this.#occupants) {
      if (only === undefined || role === only) socket.refuse(refusal);
    }
  }
}

import { WebSocket } from "ws";
import type { Refusal } from "../document/live-protocol";

const POLICY_VIOLATION = 1008;

/** A WebSocket whose listeners hear only the messages that `screen` lets through. */
export class ScreenedSocket extends WebSocket {
  screen: (data: Buffer) => boolean = () => false;

  override emit(event: string | symbol, ...args: unknown[]): boolean {
    if (event === "message" && (this.readyState !== this.OPEN || !this.screen(args[0] as Buffer))) {
      return false;
    }
    return super.emit(event, ...args);
  }

  refuse(refusal: Refusal): void {
    this.close(POLICY_VIOLATION, refusal);
  }
}

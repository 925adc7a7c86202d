import { Refused, type Refusal } from "../document/live-protocol";

/** Bad input is refused by name. Anything else came from the database, and the host should know. */
export function refusalFor(error: unknown): Refusal {
  if (error instanceof Refused) return error.refusal;
  console.error(`haversack: a table could not be read or saved: ${String(error)}`);
  return "not-saved";
}

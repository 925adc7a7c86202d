import { isRefusal, tryEdit, type Edit, type Refusal } from "../../edits/edit";
import type { Party } from "../../model/party";
import type { Tone } from "../../rules/verdict";
import { tell } from "./telling";

/** What an edit would do, found by trying it. */
export interface Forecast {
  readonly refused?: Refusal["refused"];
  /** The reason for a refusal; otherwise each load that it touches, then any new warning. */
  readonly lines: readonly string[];
  /** Set when it is refused or changes a status. */
  readonly tone?: Tone;
  /** The party as it would be, unless the edit is refused. */
  readonly party?: Party;
}

export function forecast(party: Party, edit: Edit): Forecast {
  const outcome = tryEdit(party, edit);
  if (isRefusal(outcome)) {
    const { refused, reason } = outcome;
    return { refused, lines: [reason], tone: refused === "needless" ? undefined : "heavy" };
  }
  const { loads, warnings, worst } = tell(party, outcome.party);
  return { lines: [...loads, ...warnings], tone: worst?.tone, party: outcome.party };
}

/** A forecast as a menu item's small print. */
export function forecastNote(party: Party, edit: Edit): { note: string; tone?: Tone } {
  const { lines, tone } = forecast(party, edit);
  return { note: lines.join(" · "), tone };
}

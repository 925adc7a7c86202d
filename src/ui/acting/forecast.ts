import { changesLoad, consequencesOf } from "../../edits/consequence";
import { isRefusal, tryEdit, type Edit, type Refusal } from "../../edits/edit";
import type { Party } from "../../model/party";
import type { Tone } from "../../rules/verdict";

/** What an edit would do, found by trying it. */
export interface Forecast {
  readonly refused?: Refusal["refused"];
  /** The reason for a refusal; otherwise each load that it touches, then any new warning. */
  readonly lines: readonly string[];
  /** Set when it is refused or changes a status. */
  readonly tone?: Tone;
}

export function forecast(party: Party, edit: Edit): Forecast {
  const outcome = tryEdit(party, edit);
  if (isRefusal(outcome)) {
    const { refused, reason } = outcome;
    return { refused, lines: [reason], tone: refused === "needless" ? undefined : "heavy" };
  }
  const all = consequencesOf(party, outcome.party);
  const told = all.length > 1 && all.some(changesLoad) ? all.filter(changesLoad) : all;
  const [worst] = told
    .filter(({ before, after }) => before.status !== after.status)
    .sort((a, b) => b.after.status.rank - a.after.status.rank);
  return {
    lines: [
      ...told.map(({ creature, text }) => (all.length > 1 ? `${creature.name}: ${text}` : text)),
      ...all.flatMap(({ warnings }) => warnings),
    ],
    tone: worst?.after.status.tone,
  };
}

/** A forecast as a menu item's small print. */
export function forecastNote(party: Party, edit: Edit): { note: string; tone?: Tone } {
  const { lines, tone } = forecast(party, edit);
  return { note: lines.join(" · "), tone };
}

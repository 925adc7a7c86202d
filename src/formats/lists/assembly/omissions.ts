// Checks the lines that were left out against the gear that came in.

import { matchEntry } from "../../../catalog/match";
import type { ImportNotes } from "../../notes";
import { isProse } from "../judging/content";
import type { Line } from "../structure/line";
import { readCoins } from "../words/coins";
import { isCoins, LONGEST_PHRASE } from "../words/item-phrase";
import { mentionsSum } from "../words/money-in-words";
import { clausesOf, splitDescription } from "../words/text";
import type { GearList } from "./gear-list";

/** More than this would bury the other doubts. */
const MOST_FLAGGED = 5;

/** Flags a line that names money where none came in, or a catalogue's thing that did not. */
export function noteOmissions(leftOut: readonly Line[], gear: GearList, notes: ImportNotes): void {
  const read = gear.owners.flatMap(({ lines }) => lines);
  const hasCoins = read.some(isCoins);
  const entries = new Set(read.map(({ item }) => matchEntry(item.name)));
  const isMissing = (clause: string) => {
    if (mentionsSum(clause) || readCoins(clause)) return !hasCoins;
    const entry = matchEntry(clause);
    return !!entry && !entries.has(entry);
  };
  const flagged = new Set(notes.all.map(({ about, at }) => about !== "guess" && at));
  const omitted = leftOut.filter((line) => {
    if (flagged.has(line.at) || line.text.length > LONGEST_PHRASE || isProse(line)) return false;
    return splitDescription(line.text).flatMap(clausesOf).some(isMissing);
  });
  for (const { source, at } of omitted.slice(0, MOST_FLAGGED)) notes.leftOut(source, at);
}

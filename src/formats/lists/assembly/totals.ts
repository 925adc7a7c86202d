// Checks what a file adds up against what its items come to.

import type { Blueprint } from "../../../model/blueprint";
import { sum } from "../../../model/lists";
import { formatWeight, type Weight } from "../../../model/weight";
import { quoteText } from "../../format-error";
import type { ImportNotes } from "../../notes";
import { isCoins } from "../words/item-phrase";
import { isUnlabeledTotal, TOTAL_TOLERANCE } from "../words/sums";
import type { GearLine, GearOwner } from "./gear-list";

export function weightOf(gear: readonly Blueprint[]): Weight {
  return sum(
    gear,
    ({ weight = 0, quantity = 1, contents = [] }) => weight * quantity + weightOf(contents),
  );
}

const agrees = (one: Weight, other: Weight) => Math.abs(one - other) <= TOTAL_TOLERANCE;

/** A total can be one creature's or everyone's, and several can be those of its parts. */
function checkTotal(
  { totals }: GearOwner,
  own: Weight,
  others: readonly Weight[],
  notes: ImportNotes,
): void {
  const total = totals.at(-1);
  if (total === undefined || [own, ...others].some((each) => agrees(total, each))) return;
  const ofParts = sum(totals, (each) => each);
  if (agrees(ofParts, own)) return;
  notes.notUnderstood(
    `The file’s total is ${formatWeight(total)}, but its items come to ${formatWeight(own)}.`,
  );
}

function checkLastLine({ lines }: GearOwner, notes: ImportNotes): void {
  const last = lines.at(-1);
  if (!last || !isUnlabeledTotal(last, lines.slice(0, -1))) return;
  notes.doubt(
    `${quoteText(last.item.name)} weighs as much as all above it, and is read as gear. It may be their total.`,
    last.at,
  );
}

export function checkTotals(
  loads: ReadonlyMap<GearOwner, Weight>,
  weights: ReadonlyMap<GearLine, Weight>,
  notes: ImportNotes,
): void {
  const overall = sum([...loads.values()], (load) => load);
  const weighed = (lines: readonly GearLine[]) => sum(lines, (line) => weights.get(line) ?? 0);
  // A file cannot have counted the weights that the catalogue gave.
  const written = (lines: readonly GearLine[]) =>
    weighed(lines.filter(({ item }) => item.weight !== undefined));
  for (const [owner, load] of loads) {
    checkLastLine(owner, notes);
    const withoutCoins = written(owner.lines.filter((line) => !isCoins(line)));
    checkTotal(owner, load, [overall, written(owner.lines), withoutCoins], notes);
    for (const { at, weight, lines } of owner.subtotals) {
      if (agrees(weight, written(lines)) || agrees(weight, weighed(lines))) continue;
      notes.notUnderstood(
        `This subtotal is ${formatWeight(weight)}, but its items come to ${formatWeight(written(lines))}.`,
        at,
      );
    }
  }
}

import { matchEntry } from "../../catalog/match";
import { POUND } from "../../model/weight";
import type { Basis, Line, Owner } from "./listing";

/** People round their totals. */
export const TOTAL_SLACK = POUND / 2;

/** Rule books differ on a thing's weight, but seldom by more than this factor. */
const SPREAD = 2;

function isInDoubt({ item, basis }: Line): boolean {
  return basis === undefined && !!item.weight && (item.quantity ?? 1) > 1;
}

function sumOf(lines: readonly Line[], assumed: Basis): number {
  const weights = lines.map(
    ({ item: { weight = 0, quantity = 1 }, basis = assumed }) =>
      weight * (basis === "line" ? 1 : quantity),
  );
  return weights.reduce((sum, weight) => sum + weight, 0);
}

/** The reading under which the lines come to the total, if only one does. */
export function basisOfTotal(lines: readonly Line[], total: number): Basis | undefined {
  const miss = (basis: Basis) => Math.abs(sumOf(lines, basis) - total);
  const nearer = miss("line") < miss("piece") ? "line" : "piece";
  return miss(nearer) <= TOTAL_SLACK ? nearer : undefined;
}

function byTotals(owners: readonly Owner[]): Basis | undefined {
  const everyone = owners.flatMap(({ lines }) => lines);
  const verdicts = owners.flatMap(({ lines, totals }) =>
    totals
      .slice(-2)
      .reverse()
      .flatMap((total) =>
        [lines, everyone]
          .filter((some) => some.some(isInDoubt))
          .map((some) => basisOfTotal(some, total)),
      ),
  );
  return verdicts.find(Boolean);
}

/** Above zero if the catalogue speaks for the whole line, below if for a piece. */
function vote({ item: { name, weight = 0, quantity = 1 } }: Line): number {
  const known = matchEntry(name)?.gear[0]?.weight;
  if (!known) return 0;
  const [piece = 0, line = 0] = [weight, weight / quantity].map((each) =>
    Math.max(each / known, known / each),
  );
  const nearest = Math.min(piece, line);
  return nearest > SPREAD ? 0 : Math.sign(piece - line) / nearest;
}

export interface BasisGuess {
  readonly basis: Basis;
  readonly reason: string;
}

/** How to read the weights that do not say. Gives nothing where it would make no difference. */
export function guessBasis(owners: readonly Owner[]): BasisGuess | undefined {
  const doubtful = owners.flatMap(({ lines }) => lines.filter(isInDoubt));
  if (doubtful.length === 0) return undefined;

  const totaled = byTotals(owners);
  if (totaled) return { basis: totaled, reason: "which agrees with the file’s total" };
  const votes = doubtful.reduce((sum, line) => sum + vote(line), 0);
  if (votes === 0) return { basis: "piece", reason: "as nothing in the file says otherwise" };
  return { basis: votes > 0 ? "line" : "piece", reason: "which agrees best with the catalogue" };
}

import { matchEntry } from "../../catalog/match";
import { POUND } from "../../model/weight";
import type { Basis, Line, Owner, Phrase } from "./listing";

/** People round their totals. */
export const TOTAL_SLACK = POUND / 2;

/** Rule books differ on a thing's weight, but seldom by more than this factor. */
const SPREAD = 2;

export function isInDoubt({ item, basis }: Phrase): boolean {
  return basis === undefined && !!item.weight && (item.quantity ?? 1) > 1;
}

export function sumOf(lines: readonly Phrase[], assumed: Basis): number {
  const weights = lines.map(
    ({ item: { weight = 0, quantity = 1 }, basis = assumed }) =>
      weight * (basis === "line" ? 1 : quantity),
  );
  return weights.reduce((sum, weight) => sum + weight, 0);
}

/** The reading under which the lines come to the total, if only one does. */
export function basisOfTotal(lines: readonly Phrase[], total: number): Basis | undefined {
  const miss = (basis: Basis) => Math.abs(sumOf(lines, basis) - total);
  const nearer = miss("line") < miss("piece") ? "line" : "piece";
  return miss(nearer) <= TOTAL_SLACK ? nearer : undefined;
}

/** A total can be one creature's or everyone's. The last is the likeliest to be the grand one. */
function byTotals(owners: readonly Owner[], field: "totals" | "columnSums"): Basis | undefined {
  const everyone = owners.flatMap(({ lines }) => lines);
  for (const owner of owners) {
    const total = owner[field].at(-1);
    if (total === undefined) continue;
    const own = owner.lines.some(isInDoubt) ? basisOfTotal(owner.lines, total) : undefined;
    const basis = own ?? basisOfTotal(everyone, total);
    if (basis) return basis;
  }
  return undefined;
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

  const votes = doubtful.reduce((sum, line) => sum + vote(line), 0);
  const cataloged = votes === 0 ? undefined : votes > 0 ? "line" : "piece";
  const evidence = [
    [byTotals(owners, "totals"), "the file’s total"],
    [owners.flatMap(({ subtotaled }) => subtotaled)[0], "the file’s subtotals"],
    [cataloged, "the catalogue"],
    [byTotals(owners, "columnSums"), "the file’s total"],
  ] as const;
  const [basis, source] = evidence.find(([found]) => found) ?? [];
  if (!basis) return { basis: "piece", reason: "as nothing in the file says otherwise" };
  const doubt = cataloged && cataloged !== basis ? ", though not with the catalogue" : "";
  return { basis, reason: `which agrees with ${source}${doubt}` };
}

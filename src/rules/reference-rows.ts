/** The whole numbers of a printed table, and the creature's own if it lies beyond them. */
export function rangeWith(first: number, last: number, own: number | undefined): number[] {
  const printed = Array.from({ length: last - first + 1 }, (_, at) => first + at);
  return [...new Set([...printed, own ?? first])].sort((a, b) => a - b);
}

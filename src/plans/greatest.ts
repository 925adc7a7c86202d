/** The greatest count up to `most` that gives a result, given that fewer always do too. */
export function greatest<T>(
  most: number,
  attempt: (count: number) => T | undefined,
): { count: number; result: T } | undefined {
  let best: { count: number; result: T } | undefined;
  let tooMany = most + 1;
  // All and none are by far the likeliest answers, so they are tried first.
  for (let count = most; tooMany - (best?.count ?? 0) > 1;) {
    const result = attempt(count);
    if (result === undefined) tooMany = count;
    else best = { count, result };
    count = best ? Math.floor((best.count + tooMany) / 2) : 1;
  }
  return best;
}

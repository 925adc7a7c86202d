/** 0.07 × 100 is 7, and not 7.000000000000001. */
export function withoutFloatError(figure: number): number {
  return Number(figure.toPrecision(14));
}

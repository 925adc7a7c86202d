export const SIZES = [
  "fine",
  "diminutive",
  "tiny",
  "small",
  "medium",
  "large",
  "huge",
  "gargantuan",
  "colossal",
] as const;

export type Size = (typeof SIZES)[number];

export function stepsFromMedium(size: Size): number {
  return SIZES.indexOf(size) - SIZES.indexOf("medium");
}

import { formatNumber } from "./words";

/** A whole number of 1/10,000 lb. As floats, 200 coins would weigh a hair over 4 lb. */
export type Weight = number;

export const POUND: Weight = 10_000;
export const WT: Weight = 4 * POUND;
export const STONE: Weight = 4 * WT;
export const KILOGRAM = POUND / 0.45359237;
export const COIN_WEIGHT: Weight = POUND / 50;

export type WeightUnit = "lb" | "kg";

export function pounds(amount: number): Weight {
  return Math.round(amount * POUND);
}

export function inPounds(weight: Weight): number {
  return weight / POUND;
}

/** The figure without its unit. Pounds are exact; kilograms are rounded for reading. */
export function weightFigure(weight: Weight, unit: WeightUnit): string {
  if (unit === "lb") return formatNumber(inPounds(Math.round(weight)));
  const kilograms = weight / KILOGRAM;
  return formatNumber(Number(kilograms < 1 ? kilograms.toPrecision(2) : kilograms.toFixed(1)));
}

export function formatWeight(weight: Weight, unit: WeightUnit = "lb"): string {
  return `${weightFigure(weight, unit)} ${unit}`;
}

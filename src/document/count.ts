import type { Row } from "./table";

/*
 * A stack's count is a base, set outright, plus one delta for each tab that has added or taken
 * since. As one plain value, 10 − 1 − 2 would merge to 8; as deltas alone, two people who both
 * correct 10 to 5 would make 0. Setting the base begins an epoch, which retires the older deltas.
 */

export const COUNT = "count";

export interface Count {
  readonly base: number;
  readonly epoch: string;
}

/** Far above any real stack, and low enough that sums stay exact. */
const MOST = 2 ** 40;

export function wholeNumber(value: unknown): number {
  return typeof value === "number" && Number.isInteger(value) && Math.abs(value) < MOST ? value : 0;
}

function countIn(row: Row): Count {
  const { base, epoch } = (row.get(COUNT) ?? {}) as Partial<Record<keyof Count, unknown>>;
  return typeof epoch === "string" && !epoch.includes("/")
    ? { base: wholeNumber(base), epoch }
    : { base: 1, epoch: "" };
}

/** The field in which one tab keeps its delta for the current epoch. */
export function deltaField(row: Row, tab: number | string): string {
  return `+${countIn(row).epoch}:${tab}`;
}

/**
 * Deleting a stack takes away the pieces that the deleter could see, so any that someone else adds
 * meanwhile survive. All tabs share this one delta, since two deletions must not take twice.
 */
export function discardField(row: Row): string {
  return deltaField(row, "deleted");
}

/** Leaves out the stacks merged into this one. It can be below zero. */
export function ownCount(row: Row): number {
  const prefix = deltaField(row, "");
  let sum = countIn(row).base;
  for (const [field, value] of row) if (field.startsWith(prefix)) sum += wholeNumber(value);
  return sum;
}

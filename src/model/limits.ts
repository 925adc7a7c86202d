import { pounds } from "./weight";

/** Files and edits obey the same limits, so whatever is exported can be imported again. */
export const LIMITS = {
  fileBytes: 20 * 1024 * 1024,
  creatures: 500,
  items: 20_000,
  /** An item at the top of a sheet is at level 1. */
  nesting: 16,
  quantity: 1_000_000,
  pieceWeight: pounds(100_000),
  strength: 99,
} as const;

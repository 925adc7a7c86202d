// What the preview shows of a list or a table, and what the user can change in it.

import type { Weight } from "../model/weight";

/** What a line is read as. A heading's role is that of its whole section. */
export const LINE_ROLES = ["gear", "coins", "container", "character", "place", "left out"] as const;
export type LineRole = (typeof LINE_ROLES)[number];

/** A stack that a line brings in. */
export interface LineItem {
  readonly name: string;
  readonly quantity: number;
  /** Of one piece. Unset if neither the file nor the catalogue gives it. */
  readonly weight?: Weight;
  /** The name of the catalogue's entry that fills its gaps. */
  readonly match?: string;
  readonly isCoins: boolean;
  /** The name of the container or place that it goes into. */
  readonly inside?: string;
  /** Whose it is, where the file has several creatures and names that one. */
  readonly owner?: string;
}

/** A line of text or a row of a table, with what became of it. */
export interface SourceLine {
  /** "Line 4", "Row 7". No two lines have the same. */
  readonly at: string;
  /** As the file has it. */
  readonly source: string;
  /** How many headings and containers it is under. */
  readonly depth: number;
  /** How many of the lines that follow are under it. */
  readonly sectionSize: number;
  readonly role: LineRole;
  /** What it gives other than items, or why it is left out: "Strength 14", "Struck out". */
  readonly remark?: string;
  readonly items: readonly LineItem[];
}

export interface ItemCorrection {
  readonly name?: string;
  readonly quantity?: number;
  /** Of one piece. */
  readonly weight?: Weight;
  /** The name of an entry in the catalogue, or null for none. */
  readonly match?: string | null;
}

export interface LineCorrection {
  /** The lines under it follow, unless they have a correction of their own. */
  readonly role?: LineRole;
  /** For a container with nothing under it: it holds the lines that follow, up to a gap. */
  readonly holdsNext?: boolean;
  /** By position in the line's `items`. */
  readonly items?: Readonly<Record<number, ItemCorrection>>;
}

/** By each line's `at`. */
export type Corrections = Readonly<Record<string, LineCorrection>>;

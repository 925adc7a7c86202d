export interface Row {
  /** Where in the file. */
  readonly at: string;
  readonly cells: readonly string[];
  readonly isBold?: boolean;
  readonly isStruck?: boolean;
}

/** Cells from any source. Blank rows are left out. */
export interface Table {
  readonly rows: Row[];
  /** What parted the cells, if they came from delimited text. */
  readonly delimiter?: string;
}

export function isFilled({ cells }: Row): boolean {
  return cells.some((cell) => cell !== "");
}

export function textOf({ cells }: Row, separator = ", "): string {
  return cells.filter(Boolean).join(separator);
}

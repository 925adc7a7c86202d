import type { Blueprint } from "../../../model/blueprint";

/** Whether a weight is that of one piece or of all the pieces on its line. */
export type WeightBasis = "piece" | "line";

/** A thing as a line or a row describes it, before the catalogue has filled any gap. */
export interface ItemPhrase {
  /** Only what the file says. The weight is as written, whatever its basis. */
  readonly item: Blueprint;
  /** Set when the line or its column says so. */
  readonly basis?: WeightBasis;
  /** Its container or place, where words, a column or a heading name it. */
  readonly within?: string;
  /** The name of its entry in the catalogue, where its own name does not give that. Null means none. */
  readonly match?: string | null;
  /** Who has it, where its own words say so. */
  readonly carrier?: string;
  /** The word that says that it is no longer owned: "sold". */
  readonly gone?: string;
  /** What was guessed in reading it that may well be wrong. */
  readonly doubt?: string;
  /** Its count or its weight may be meant otherwise, though that is seldom so. */
  readonly guess?: string;
}

/** A phrase, with what its line says that it holds. */
export interface Thing extends ItemPhrase {
  readonly contents?: readonly Thing[];
}

/** No item's name is longer, and the patterns that read names would be slow on it. */
export const LONGEST_PHRASE = 500;

export const isCoins = ({ item }: ItemPhrase) => item.kind === "coins";

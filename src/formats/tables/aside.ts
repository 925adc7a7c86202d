import { weightUnit } from "../../model/parse-weight";

/** No figure with its aside is longer, and the patterns would be slow on one that was. */
const LONGEST = 120;
const MEASURE = /^(?:each|ea\.?|apiece|per (?:piece|item|unit)|(?:in )?total|in all|[pgesc]p)$/i;
const FIGURE = String.raw`[~≈x×.,−-]?[\d¼-¾⅐-⅞][^()[\]]*?`;
const ASIDES = [
  // "4 (full)", "4 lb [1 empty]"
  String.raw` ?[([]([^()[\]]+)[)\]]`,
  // "4 lb when full"
  String.raw`,? ((?:when |if )?(?:full|filled|empty))`,
].map((aside) => new RegExp(`^(${FIGURE})${aside}$`, "i"));

/** Parts a cell's figure from the words after it. "(each)" and "(kg)" belong to the figure. */
export function partAside(text: string): { figure: string; aside?: string } {
  const found = text.length > LONGEST ? [] : ASIDES.map((pattern) => pattern.exec(text));
  const [, figure = text, aside] = found.find(Boolean) ?? [];
  const isMeasure = aside && (weightUnit(aside) ?? MEASURE.test(aside));
  return isMeasure ? { figure: `${figure} ${aside}` } : { figure, aside };
}

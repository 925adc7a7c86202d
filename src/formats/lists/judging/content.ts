// What a line holds, by its own words and those under it, whatever heading is above it.

import { matchBaseItem, matchEntry, namesContainer } from "../../../catalog/match";
import { isWeapon } from "../../../model/item";
import type { Line } from "../structure/line";
import { listsSeveralItems } from "../words/clauses";
import { isStatistic } from "../words/facts";
import type { Thing } from "../words/item-phrase";
import { isProperty, isSentence, LONGEST_NAME_IN_WORDS, needsNoGear } from "../words/not-gear";
import { isCataloged, looksLikeItem, namesThing, readsAsCataloged } from "../words/recognize";
import { headOf, splitDescription, withoutAsides } from "../words/text";
import { readList, readThings } from "../words/things";
import { isGearTopic, topicOf } from "../words/topics";

export function thingsOf({ row, text, at }: Line): readonly Thing[] {
  return row?.things() ?? readThings(text, at);
}

export function weaponsAmong(things: readonly Thing[]): Thing[] {
  return things.filter(({ item }) => {
    // "Margaret (longbow)".
    const [, aside = ""] = /\(([^()]+)\)$/.exec(item.name) ?? [];
    const known =
      matchEntry(item.name)?.gear[0] ??
      matchBaseItem(item.name) ??
      matchBaseItem(aside || (item.notes ?? ""));
    return known && isWeapon(known) && !needsNoGear(item.name);
  });
}

const namesItems = ({ text, at }: Line) => looksLikeItem(text, at) || listsSeveralItems(text, at);

/** "hit_points:". */
const YAML_KEY = /^\w{1,80}_\w{1,80}:/;
/** What follows the colon of "Wounds: 10" or "Luck: 2/3", which count nothing that is carried. */
const SCORE = /^[+-]?\d+(?:$| ?[(|/])/;

/** Whether a line would be taken for gear wherever it stood. */
export function looksLikeGear(line: Line): boolean {
  const { text } = line;
  if (YAML_KEY.test(text) || isStatistic(text) || isSentence(text) || isProperty(text))
    return false;
  const [head, rest] = splitDescription(text);
  const topic = topicOf(head);
  const isOtherField = SCORE.test(rest) || topic === "other" || topic === "training";
  return (!isOtherField || namesThing(head)) && namesItems(line);
}

/** A few lines or clauses are enough to tell what a list is. */
const SAMPLED_LINES = 40;
const SAMPLED_CLAUSES = 20;

/** Whether gear follows a line's colon: "Mara: rope, tent". */
export function listsGearInline({ text, at }: Line): boolean {
  const [head, rest] = splitDescription(text);
  // After a dash come a name's titles, but a container's contents.
  const canList = text.startsWith(`${head}:`) || namesContainer(head);
  if (rest === "" || !canList || isSentence(rest)) return false;
  const clauses = rest.split(", ", SAMPLED_CLAUSES);
  return clauses.filter((clause) => looksLikeItem(clause, at)).length >= clauses.length / 2;
}

function leadsToGear({ text, at, topic, form, below }: Line): boolean {
  const canBeTitle = form !== "text" || text.includes(":");
  const own = topic ?? (canBeTitle ? topicOf(headOf(text)) : undefined) ?? "unknown";
  return own === "unknown" ? looksLikeItem(text, at) || below.some(leadsToGear) : isGearTopic(own);
}

/** Whether any gear is listed under a line, or after its colon. */
export function listsGear(line: Line): boolean {
  return line.below.some(leadsToGear) || listsGearInline(line);
}

/** All in italics. */
const CAPTION = /^(?:<span[^>]*>)?[*_][^*_]+[*_](?:<\/span>)?$/;
const LONGEST_CAPTION = 300;
const isCaption = ({ source }: Line) => source.length <= LONGEST_CAPTION && CAPTION.test(source);

export function isProse(line: Line): boolean {
  const { text, at, form, source } = line;
  const isFootnote = source.startsWith("\\*") || /^\([^()]*\)$/.test(text);
  if (isFootnote || isSentence(text)) return true;
  if (form === "entry") return false;
  if (isCaption(line)) return text.split(" ").length > 3 || !readsAsCataloged(text, at);
  const endsAsSentence = /\p{L}[.!?]$/u.test(text) && text.split(" ").length > 2;
  if (!endsAsSentence) return false;
  const head = headOf(text);
  const couldBeName = withoutAsides(head).split(" ").length <= LONGEST_NAME_IN_WORDS;
  // "**Widow's Answer** - A bow of black horn."
  if (couldBeName && head !== text && /^\*\*|^\[\[/.test(source)) return false;
  return couldBeName ? !namesItems(line) : readList(head, at).filter(isCataloged).length < 2;
}

const isParagraph = ({ form, text }: Line) => form === "text" && text.endsWith(".");

/**
 * Whether lines say more about what is above them, and are not things of their own. Under what can
 * hold nothing, they must look like gear to be things.
 */
export function areDescription(below: readonly Line[], holdsNothing = false): boolean {
  if (below.length === 0 || below.some(({ form }) => form === "heading")) return false;
  const lines = below
    .flatMap((line) => (line.form === "table" ? line.below : line))
    .slice(0, SAMPLED_LINES);
  // "*Wand, rare*" starts what a book says of a thing.
  const [first] = lines;
  if (first && isCaption(first) && lines.every(({ form }) => form === "text")) return true;
  const isListed = (line: Line) => !isParagraph(line) && looksLikeGear(line);
  if (holdsNothing) return lines.filter(isListed).length < lines.length / 2;
  if (lines.some(looksLikeGear)) return false;
  const details = lines.filter((line) => isProperty(line.text) || isProse(line)).length;
  return details > 0 && details >= lines.length / 2;
}

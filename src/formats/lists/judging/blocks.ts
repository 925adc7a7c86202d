// Where no heading says what lines are about, each block of them is judged by its own content.

import { isHeading, type Line } from "../structure/line";
import { isCoins } from "../words/item-phrase";
import { isCataloged, isRecognized } from "../words/recognize";
import type { Topic } from "../words/topics";
import { looksLikeGear, thingsOf } from "./content";
import type { Overview } from "./overview";

/** The runs of lines that have no heading and no gap among them. Bullets may have gaps. */
function blocksOf(lines: readonly Line[]): Line[][] {
  const blocks: Line[][] = [];
  let last: Line | undefined;
  for (const line of lines) {
    const isPlain = !isHeading(line) && line.form !== "table";
    const joins = last?.form === line.form && (line.form === "entry" || !line.startsBlock);
    if (isPlain && joins) blocks.at(-1)?.push(line);
    else if (isPlain) blocks.push([line]);
    last = line;
  }
  return blocks;
}

/** How many of a line's things the catalogue has, or the line weighs. */
function countCertain(line: Line): number {
  const things = looksLikeGear(line) ? thingsOf(line) : [];
  return things.filter((thing) => isCoins(thing) || (thing.item.weight ?? isCataloged(thing)))
    .length;
}

/** Where gear is expected, a little of it makes a list. */
function expectedGear(block: Line[]): Line[] {
  const gear = block.filter(looksLikeGear);
  return gear.length >= block.length / 4 ? block : gear;
}

/** Elsewhere, half of a block must be gear, or one line must have several things. */
function unexpectedGear(block: Line[], isGear: (line: Line) => boolean, fewest: number): Line[] {
  const gear = block.filter(isGear);
  const isList = gear.length >= Math.max(block.length / 2, fewest);
  return isList ? block : gear.filter((line) => countCertain(line) > 2);
}

const isLikely = (line: Line) => looksLikeGear(line) && thingsOf(line).some(isRecognized);
export const isCertain = (line: Line) => countCertain(line) > 0;

/** A shorter run of lines is no list. */
const SHORTEST_LIST = 3;

/** Beside a list, a paragraph with nothing like gear in it is a title or a remark. */
export function remarksAmong(lines: readonly Line[]): Set<Line> {
  const blocks = blocksOf(lines);
  const hasList =
    blocks.some((block) => block.length >= SHORTEST_LIST) ||
    lines.some(({ below }) => below.length >= SHORTEST_LIST);
  const isRemark = (line: Line) =>
    line.form === "text" && line.below.length === 0 && !looksLikeGear(line);
  const remarks = blocks.filter((block) => block.length < SHORTEST_LIST && block.every(isRemark));
  return new Set(hasList ? remarks.flat() : []);
}

/** The lines that read as gear though no heading says so. The less it is expected, the surer. */
export function gearAmong(lines: readonly Line[], topic: Topic, overview: Overview): Set<Line> {
  if (topic !== "unknown" && topic !== "other") return new Set();
  const gearIn = (block: Line[]) => {
    if (topic === "other") return unexpectedGear(block, isCertain, 2);
    if (!overview.isSheet) return expectedGear(block);
    return unexpectedGear(block, overview.hasGearSection ? isCertain : isLikely, 1);
  };
  return new Set(blocksOf(lines).flatMap(gearIn));
}

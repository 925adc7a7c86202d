import { matchEntry, namesContainer } from "../../catalog/match";
import { quoted } from "../format-error";
import { namesSection, readCaption } from "./captions";
import type { Line, Listing } from "./listing";
import { readInline } from "./markdown";
import { LONGEST_PHRASE, isRemark, namesPurse, readCoins, readPhrase } from "./phrase";
import { readRunOn, readThing, runsOn } from "./run-on";

const BULLET = /^(?:(?:[-*+] |[•◦▪‣·●○–—] ?|-(?=\p{L})|\d{1,5}[.)] )(?:\[[ xX]\] )?)/u;
const GEAR_LABEL =
  /^(?:(?:combat|other) gear|gear|equipment|possessions|inventory|treasure)[:.]? (?=\S)/i;
const STATISTIC = /^(?:AC|armor class|hp|hit points|init|speed|str|CR|challenge)\b:? [+-]?\d/i;
const TAB = "    ";

/** A line of text with its Markdown taken off. */
export interface TextLine {
  readonly at: string;
  readonly text: string;
  /** Headings are below zero, so that all else falls under them. */
  readonly depth: number;
  readonly isBulleted: boolean;
  readonly isStruck: boolean;
}

/** Gives nothing for a blank line or a rule. */
export function readTextLine(written: string, number: number): TextLine | undefined {
  if (/^[\s*_=#–—-]*$/.test(written)) return undefined;
  const indent = written.slice(0, written.search(/[^\s>│├└─]|$/));
  const line = written.slice(indent.length).trim().replaceAll("\t", ", ").replace(/\s+/g, " ");
  const [hashes = ""] = /^#{1,6} /.exec(line) ?? [];
  const [bullet = ""] = BULLET.exec(line) ?? [];
  const { text, isBold, isStruck } = readInline(line.slice(hashes.length + bullet.length));

  // A bullet lies under an unbulleted line at the same margin only if that line is a label.
  const margin = indent.replaceAll("\t", TAB).length;
  const isLabel = !bullet && margin === 0 && (isBold || text.endsWith(":"));
  const depth = hashes ? hashes.length - 10 : isLabel ? -1 : margin;
  return {
    at: `Line ${number}`,
    text: text.replace(/:$/, ""),
    depth,
    isBulleted: !!bullet,
    isStruck,
  };
}

function isProse({ text, isBulleted }: TextLine): boolean {
  return !isBulleted && /[.!?]$/.test(text) && !/\d/.test(text) && text.split(" ").length > 4;
}

/** A line that is broken after a comma goes on below, as text from a book does. */
function unwrapped(lines: readonly TextLine[]): TextLine[] {
  const whole: TextLine[] = [];
  let goesOn = false;
  for (const line of lines) {
    const last: TextLine | undefined = goesOn && !line.isBulleted ? whole.pop() : undefined;
    whole.push(last ? { ...last, text: `${last.text} ${line.text}` } : line);
    goesOn = line.text.endsWith(",") && (!!last || GEAR_LABEL.test(line.text));
  }
  return whole;
}

/** Takes in a line that lies outside a file's gear: a caption, a sum of money, or nothing. */
export function readAside({ text, at }: TextLine, listing: Listing): void {
  if (text.length <= LONGEST_PHRASE && readCoins(text)) readThing(text, { at }, listing);
  else if (!readCaption(text, at, listing))
    listing.notes.notUnderstood(`${quoted(text)} is left out.`, at);
}

type Setting = Pick<Line, "parent" | "within">;

/** Reads a heading, and returns where the things below it go. */
export function readHeading(
  { text, at, depth }: TextLine,
  outer: Setting,
  listing: Listing,
): Setting {
  if (readCaption(text, at, listing)) return {};
  const name = text.slice(0, LONGEST_PHRASE).replace(/^(?:in|inside|on) (?:the |my )?/i, "");
  const phrase = readPhrase(name, at);
  if (namesContainer(phrase.item.name)) {
    return { parent: listing.add({ at, ...outer, ...phrase, isHeading: true }) };
  }
  if (/^(?:held|hands?|ground|dropped|stash)$/i.test(name)) return { within: name };
  if (!namesSection(name)) listing.notes.guess(`${quoted(text)} is read as a heading.`, at);
  return depth < 0 ? {} : outer;
}

/** Reads one line, and returns where the things that are indented below it go. */
function readLine(
  line: TextLine,
  next: TextLine | undefined,
  outer: Setting,
  listing: Listing,
): Setting {
  const { text, at } = line;
  const setting = { at, ...outer };
  if (text.length > LONGEST_PHRASE) {
    readRunOn(text.replace(GEAR_LABEL, ""), setting, listing);
    return outer;
  }
  if (readCaption(text, at, listing)) return {};

  const { item } = readPhrase(text, at);
  const hasBelow = next !== undefined && next.depth > line.depth;
  const isGear = item.weight !== undefined || !!matchEntry(item.name) || !!readCoins(item.name);
  const isHeading =
    line.depth < 0 ? hasBelow || !isGear : hasBelow && !isGear && !namesContainer(item.name);
  if (namesSection(item.name) && (hasBelow || !isGear))
    return readHeading({ ...line, text: item.name }, outer, listing);
  if (line.depth < -1 || (isHeading && !(isGear && namesContainer(item.name)))) {
    return readHeading(line, outer, listing);
  }

  const [, label = "", rest = ""] = /^([^:,]+): (.+)$/.exec(text) ?? [];
  const listsThings =
    label !== "" &&
    !readCoins(text) &&
    !rest.split(/, /).every((each) => isRemark(each, at) && !readCoins(each));
  if (GEAR_LABEL.test(text) && (listsThings || runsOn(text, at))) {
    readRunOn(text.replace(GEAR_LABEL, ""), setting, listing);
  } else if (listsThings && namesContainer(readPhrase(label, at).item.name)) {
    readRunOn(rest, { at, parent: readThing(label, setting, listing) }, listing);
  } else if (listsThings && (namesSection(label) || namesPurse(label))) {
    readRunOn(rest, setting, listing);
  } else if (runsOn(text, at)) {
    readRunOn(text, setting, listing);
  } else if (isProse(line)) {
    readAside(line, listing);
  } else {
    const parent = readThing(text, setting, listing);
    if (parent) return { parent };
  }
  return outer;
}

/** Reads a list in which headings and indentation show what is inside what. */
export function readOutline(written: readonly TextLine[], listing: Listing): void {
  const lines = unwrapped(written);
  const isStatBlock =
    lines.filter(({ text }) => STATISTIC.test(text)).length > 1 &&
    lines.some(({ text }) => GEAR_LABEL.test(text));
  const open: { depth: number; setting: Setting }[] = [];

  for (const [index, line] of lines.entries()) {
    while (line.depth <= (open.at(-1)?.depth ?? -Infinity)) open.pop();
    if (line.isStruck) {
      listing.notes.guess(`${quoted(line.text)} is struck out, so it is left out.`, line.at);
    } else if (!isStatBlock) {
      const setting = readLine(line, lines[index + 1], open.at(-1)?.setting ?? {}, listing);
      open.push({ depth: line.depth, setting });
    } else if (GEAR_LABEL.test(line.text)) {
      readRunOn(line.text.replace(GEAR_LABEL, ""), { at: line.at }, listing);
    } else readAside(line, listing);
  }
}

// A sheet names its sword among its attacks, among its weapons and in its gear. That is one sword.

import { matchBaseItem, matchEntry } from "../../../catalog/match";
import type { Blueprint } from "../../../model/blueprint";
import { quoteText } from "../../format-error";
import type { ImportNotes } from "../../notes";
import { LISTINGS } from "../judging/verdict";
import { isCoins } from "../words/item-phrase";
import { namesPack } from "../words/recognize";
import { plainName, withoutAsides } from "../words/text";
import type { GearLine } from "./gear-list";

const rankOf = ({ listed }: GearLine) => LISTINGS.indexOf(listed);
const countOf = ({ item }: GearLine) => item.quantity ?? 1;
const placeOf = ({ at }: GearLine) => at.toLowerCase();

/** Equal for two lines that name one thing. */
function exactKey({ name, kind, quantity }: Blueprint): string {
  if (kind === "coins") return `${quantity} ${name}`;
  return matchEntry(name)?.name ?? plainName(withoutAsides(name));
}

/** Equal for a "Longbow" and an "Elven longbow", and for all coins. */
function looseKey({ item, match }: GearLine): string {
  if (item.kind === "coins") return "coins";
  return match ?? matchEntry(item.name)?.name ?? matchBaseItem(item.name)?.name ?? exactKey(item);
}

/** Whether a line says again what another has, which is at least as sure. */
function repeats(line: GearLine, first: GearLine): boolean {
  if (line.listed === "in passing" || rankOf(first) < rankOf(line)) return true;
  const addsNone = [1, countOf(first)].includes(countOf(line));
  return line.listed === "in use" && line.section !== first.section && addsNone;
}

/** A thing in two sections may be listed twice, unless each is in a container of its own. */
function mayRepeat(line: GearLine, first: GearLine): boolean {
  const areApart = line.parent?.isHeading && first.parent?.isHeading;
  return line.section !== first.section && !line.isHeading && !first.isHeading && !areApart;
}

/** A pack whose contents have lines of their own, which must not come in twice. */
function isSpelledOut({ item }: GearLine, kept: ReadonlyMap<string, GearLine>): boolean {
  if (item.weight !== undefined || !namesPack(item.name)) return false;
  const parts = (matchEntry(item.name)?.gear ?? []).flatMap((part) => [
    part,
    ...(part.contents ?? []),
  ]);
  return parts.filter((part) => kept.has(exactKey(part))).length > parts.length / 2;
}

/** The backpack that is listed first in an explorer's pack. */
function isBagOfPack({ item, parent }: GearLine): boolean {
  if (!parent || item.weight !== undefined || !namesPack(parent.item.name)) return false;
  const [bag] = matchEntry(parent.item.name)?.gear ?? [];
  return !!bag?.container && (item.quantity ?? 1) === 1 && exactKey(bag) === exactKey(item);
}

/** One owner's lines, without those that only repeat another. */
export function withoutRepeats(lines: readonly GearLine[], notes: ImportNotes): GearLine[] {
  const dropped = new Set<GearLine>();
  const exact = new Map<string, GearLine>();
  const loose = new Map<string, GearLine>();
  const flagged = new Set<string>();
  const parents = new Set(lines.map(({ parent }) => parent));
  const purse = lines.filter((line) => isCoins(line) && line.listed !== "in passing");
  const metals = new Set(purse.map(({ item }) => item.name));
  const hasList = lines.some((line) => !line.listed && !isCoins(line));

  for (const line of lines.toSorted((one, other) => rankOf(one) - rankOf(other))) {
    const { at, item, listed } = line;
    const [key, kind, name] = [exactKey(item), looseKey(line), quoteText(item.name)];
    const same = exact.get(key);
    const first = same ?? (listed === "in passing" ? loose.get(kind) : undefined);
    if (first && repeats(line, first) && !parents.has(line)) {
      const mayBeAnother = isCoins(line)
        ? !same && !metals.has(item.name)
        : listed === "in use" && (countOf(line) > countOf(first) || !!first.parent);
      notes[mayBeAnother ? "doubt" : "guess"](`${name} is counted once, at ${placeOf(first)}.`, at);
      dropped.add(line);
    } else if (!same) {
      exact.set(key, line);
      const like = loose.get(kind);
      if (like && listed === "in use" && !like.listed && !isCoins(line))
        notes.doubt(`${name} may be the same as at ${placeOf(like)}. Both come in.`, at);
      if (listed !== "in passing" && !loose.has(kind)) loose.set(kind, line);
      if (listed === "in passing" && hasList && !isCoins(line))
        notes.doubt(`${name} is not in the list of gear, and is taken to be carried.`, at);
    } else if (mayRepeat(line, same) && !flagged.has(key)) {
      notes.doubt(`${name} is at ${placeOf(same)} too. Both come in.`, at);
      flagged.add(key);
    }
  }
  for (const line of lines.filter((each) => !parents.has(each) && isSpelledOut(each, exact))) {
    notes.guess(`What ${quoteText(line.item.name)} holds is listed, so it adds nothing.`, line.at);
    dropped.add(line);
  }
  for (const line of lines.filter((each) => !parents.has(each) && isBagOfPack(each))) {
    notes.guess(`${quoteText(line.item.name)} is the pack itself, so it adds nothing.`, line.at);
    dropped.add(line);
  }
  return lines.filter((line) => !dropped.has(line));
}

/** A list of finds often ends with what they come to, which must not be added without a word. */
export function noteRepeatedMoney(
  owners: readonly (readonly GearLine[])[],
  notes: ImportNotes,
): void {
  const purses = owners.map((lines) => lines.filter((line) => isCoins(line) && !line.parent));
  const isShared = purses.filter((purse) => purse.length > 0).length > 1;
  for (const purse of purses) {
    const last = purse.at(-1);
    if (!last) continue;
    const repeatsMetal = purse.some(
      ({ item, section }) => item.name === last.item.name && section !== last.section,
    );
    if (repeatsMetal || (isShared && last.listed === "in passing"))
      notes.doubt(
        "These coins are added to the others. Leave them out if they are a total.",
        last.at,
      );
  }
}

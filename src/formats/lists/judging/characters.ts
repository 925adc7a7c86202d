// Finds the lines that may be characters, and what speaks for each.

import { isHeading, type Line } from "../structure/line";
import { CLASS_OR_PEOPLE, factsIn, isStatistic } from "../words/facts";
import { carrierIn, followerIn, isName, isNobody } from "../words/names";
import { looksLikeItem, namesThing } from "../words/recognize";
import { headOf, splitDescription, withoutAsides } from "../words/text";
import { isGearTopic, topicOf } from "../words/topics";
import { listsGear } from "./content";
import { strengthsIn } from "./overview";

/** What shows that a line is a character, from the surest. */
export type Clue =
  /** The line says so: "Kira's gear". */
  | "stated"
  /** The heading above says so: "Hirelings". */
  | "follower"
  /** It is one of several sheets, or its name has come before. */
  | "member"
  /** It has statistics and gear of its own. */
  | "sheet"
  /** It is marked as a name, or has a class. */
  | "named"
  /** It is the document's title, which may be a whole party's. */
  | "title"
  /** It looks like a name, and gear follows it. */
  | "looks";

export interface Character {
  readonly name: string;
  readonly clue: Clue;
}

const SHEET =
  "(?:character |char )?(?:sheet|gear|inventory|equipment|items?|possessions|belongings|stuff|things|loot)(?: list)?";
/** "Kira's gear". */
const OWNED = new RegExp(`^(.{1,80}?)(?:['’]s|(?<=s)['’]) ${SHEET}(?:$| ?[-–—:(,])`, "i");
/** "Explorer's gear" is a pack. */
const PACK_OWNER = /^(?:explorer|adventurer|climber|dungeoneer|travell?er)$/i;
/** "Inventory: Kira", "Kira - Character sheet". */
const TITLED = new RegExp(
  `^(?:${SHEET}|character)(?: ?[-–—:]| of| for) (.+)|^(.+?)(?:(?: ?[-–—:|]-?) ${SHEET}| (?:character sheet|inventory))$`,
  "i",
);
/** "Character name: Kira". */
const NAME_FIELD =
  /^(?:(?:character|pc|char|full)[ _]name|name|character|pc)(?::| -) ?(\p{L}[^,;|(]{0,80})/iu;
const FOLLOWERS = /^(?:retainers?|hirelings?|henchm[ae]n|followers?|mounts?)$/i;

const LONGEST_INTRODUCTION = 70;
/** More names than this that only look like characters are those of something else. */
const LARGEST_PARTY = 20;

const startsParagraph = ({ form, startsBlock }: Line) => form === "text" && !!startsBlock;
const canBeTitle = (line: Line) =>
  isHeading(line) || line.below.length > 0 || startsParagraph(line);

/** "Brakka (Str 16)", with no bullet. */
const hasStrength = ({ form, text }: Line) => form === "text" && /\(str\w* \d/i.test(text);

/** "Party loot", "Shared: tent, rope". */
export function isSharedTitle(line: Line): boolean {
  const [head, rest] = splitDescription(line.text);
  const headsList = isHeading(line) || rest !== "" || line.below.length > 0;
  return headsList && /\p{L}/u.test(head) && isNobody(head);
}

/** The name that a heading starts with, if it could be one: "Ysolde (Elf Druid)". */
function nameIn(title: string): string | undefined {
  const [, after, before] = TITLED.exec(withoutAsides(title)) ?? [];
  const head = headOf(after ?? before ?? title.replace(/^title: /, ""));
  const [name = ""] = withoutAsides(head).split(/[,;]| CR \d/, 1);
  // "Lineage, culture and features" only starts like one.
  return isName(name) && !(title.startsWith(`${name},`) && topicOf(title) === "training")
    ? name
    : undefined;
}

/** A line that says outright whose gear follows. */
function statedCharacter(line: Line): Character | undefined {
  const { text } = line;
  if (line.isCharacter) return { name: text, clue: "stated" };
  const [, field] = NAME_FIELD.exec(text) ?? [];
  // The next field may follow on the same line: "Name: Kira Class: Rogue".
  if (field && !namesThing(field))
    return { name: field.replace(/ +\S+:.*/, "").trim(), clue: "named" };
  const follower = followerIn(text);
  if (follower && line.below.length > 0 && listsGear(line))
    return { name: follower, clue: "follower" };
  // In the midst of a list, "Climber's gear" is a thing and not a title.
  if (!canBeTitle(line)) return undefined;
  const carrier = isHeading(line) && !namesThing(text) ? carrierIn(text) : undefined;
  const name = OWNED.exec(text)?.[1] ?? carrier;
  return name && !PACK_OWNER.test(name) ? { name, clue: "stated" } : undefined;
}

/** What speaks for a line that starts with a name. */
function clueOf(line: Line, name: string, next: Line | undefined): Clue | undefined {
  const { text, below } = line;
  // After a colon, an unknown word is more likely a thing.
  if (TITLED.test(text) && !/sheet/i.test(text))
    return isHeading(line) || !text.includes(":") ? "stated" : undefined;
  if (text.startsWith("title: ")) return "title";

  const strengths = strengthsIn(below).size + (factsIn(text).strength ? 1 : 0);
  const hasOneSheet =
    strengths === 1 || (strengths === 0 && below.some((each) => isStatistic(each.text)));
  if (hasOneSheet && listsGear(line)) return "sheet";
  const hasClass =
    text.length <= LONGEST_INTRODUCTION && CLASS_OR_PEOPLE.test(text.replace(name, ""));
  if (
    (isHeading(line) || startsParagraph(line) || hasStrength(line)) &&
    (strengths === 1 || hasClass)
  )
    return "named";
  const leadsGear =
    line.form === "text" && next?.startsBlock === false && looksLikeItem(next.text, next.at);
  return leadsGear || listsGear(line) ? "looks" : undefined;
}

/** The lines with a clue, and the `bare` headings that have a name and nothing else. */
function candidatesAmong(lines: readonly Line[], areFollowers: boolean) {
  const found = new Map<Line, Character>();
  const bare = new Map<Line, Character>();
  for (const [index, line] of lines.entries()) {
    if (line.form === "table" || (line.row && !isHeading(line))) continue;
    const stated = statedCharacter(line);
    if (stated) found.set(line, stated);
    const name =
      !stated &&
      (canBeTitle(line) || line.text.includes(": ") || hasStrength(line)) &&
      nameIn(line.text);
    if (!name) continue;
    const clue = clueOf(line, name, lines[index + 1]);
    if (clue) found.set(line, { name, clue: areFollowers && listsGear(line) ? "follower" : clue });
    else if (line.form === "heading") bare.set(line, { name, clue: "looks" });
  }
  const sheets = [...found].filter(([, { clue }]) => clue === "sheet");
  if (sheets.length > 1)
    for (const [line, { name }] of sheets) found.set(line, { name, clue: "member" });
  return { found, bare };
}

/** The characters among lines that stand side by side. `heading` is unset at a document's top. */
export function charactersAmong(lines: readonly Line[], heading?: string): Map<Line, Character> {
  const { found, bare } = candidatesAmong(lines, FOLLOWERS.test(heading ?? ""));
  // Looks count only if several share them. Among "Weapons" and "Clothes", they are kinds of gear.
  const isKindOfGear = (line: Line) =>
    isHeading(line) && !found.has(line) && isGearTopic(topicOf(line.text)) && !isNobody(line.text);
  const isParty =
    found.size > 1 && found.size <= LARGEST_PARTY && found.size > lines.filter(isKindOfGear).length;
  if (isParty) return new Map([...found, ...bare]);
  const sure = new Map([...found].filter(([, { clue }]) => clue !== "looks"));
  const hasOwner = [...sure.values()].some(({ clue }) => clue !== "follower");
  if (hasOwner || heading !== undefined) return sure;

  const first = lines.find(({ form }) => form !== "table");
  const name = first && first.form !== "entry" && !first.row && nameIn(first.text);
  return name ? new Map([[first, { name, clue: "title" }], ...sure]) : sure;
}

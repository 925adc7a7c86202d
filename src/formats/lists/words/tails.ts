// Takes what follows a name off it: figures, asides and a description.

import { readCoins } from "./coins";
import { LONGEST_PHRASE } from "./item-phrase";
import { readRemark, readRemarks, usesOf, type PhraseFields } from "./remarks";
import { splitDescription, splitsAt } from "./text";

export type NamedFields = PhraseFields & { readonly name: string };

const NUMBER = String.raw`(?:\d+ \d+/\d+|(?:\d+ ?)?[¼-¾⅐-⅞]|[\d.,/]*\d)`;
/** "2 lb", "1 1/2 kg". */
export const MEASURE = String.raw`[-−~]?${NUMBER} ?(?:lbs?|pounds?|oz|ounces?|kgs?|wt|stones?|st|tons?|#)\.?`;
const EACH = String.raw`(?: ?/? ?(?:each|ea|apiece|total)\.?)`;
const SUM = String.raw`\d[\d,.]* ?(?:[pgesc]p|gold)`;

/** What may follow a name, with the remarks in it as the first group. */
const TAILS = [
  // "Arrows (20, 1 lb)", "Arrows [20]"
  /\(((?:[^()]|\([^()]*\))*)\)\.?$/,
  /\[([^[\]]*)\]$/,
  // "Tent: 20 lb", "Tent - 20 lb". A comma between digits is no separator.
  /(?:[;:=@|–—]|,(?!\d)|(?<!\d),| - |\.\.) ?((?:[^,;:=@|()–—]|(?<=\d),(?=\d))+)$/,
  // "Pot 2 lb 8 oz each"
  new RegExp(` ((?:${MEASURE} ?){1,3}${EACH}?)$`, "i"),
  // "Torch x3", "Bolts 17/20"
  /(?: |(?=[×*]))([x×*] ?\d[\d,]*(?: days?)?|\d[\d,]* ?[x×]|\d+\/\d+)\.?$/i,
  // "Rations 4 days"
  / (\d+ (?:days?|weeks?))$/i,
  // "Goblet SOLD"
  / (sold|SOLD|LOST|USED|GONE)$/,
  // "Ruby worth 50 gp", "Rope in backpack"
  new RegExp(` ((?:worth |valued at )?${SUM}${EACH}?|in [\\p{L} ]+)$`, "iu"),
];
/** What is left between a name and its tail. One period may end an abbreviation. */
const SEPARATOR = /(?:[ ,;:|–—-]|\.(?=\.)|(?<=\.)\.)+$/;
/** In brackets, these need no "in": "Rations (backpack)". */
const USUAL_CONTAINER =
  /(?<=^|, )(?:backpack|pack|(?:belt )?pouch|bag of holding|saddlebags?)(?=$|, )/i;
const DICE = /\b\d*d(?:4|6|8|10|12|20)\b/i;
/** An aside this short is part of the name: "Rope (50 ft)". */
const LONGEST_ASIDE = 24;

const isEmpty = (fields: PhraseFields) => Object.keys(fields).length === 0;
const joinNotes = (...notes: (string | undefined)[]) => notes.filter(Boolean).join("; ");

function readLastTail(text: string, at: string): NamedFields | undefined {
  for (const pattern of TAILS) {
    const tail = pattern.exec(text);
    const name = tail && text.slice(0, tail.index).replace(SEPARATOR, "");
    if (!name) continue;
    const [whole, remarks = ""] = tail;
    const isAside = /^[([]/.test(whole);
    const said = isAside ? remarks.replace(USUAL_CONTAINER, "in $&") : remarks;
    const { fields, words } = readRemarks(said, at);
    if (words.length === 0) return { ...fields, name };
    const isNote = remarks.length > LONGEST_ASIDE || DICE.test(remarks) || !isEmpty(fields);
    if (isAside && isNote) return { ...fields, name, notes: words.join(", ") };
  }
  return undefined;
}

const CHARGED = /(?:^(?:wand|staff|rod) of .*[([]|\((?:charges|uses)\) \()(\d+)(?:\/(\d+))?[)\]]$/i;

/** In "Wand of light (38/50)", the figure is its charges. */
function withCharges(tail: NamedFields, text: string): NamedFields {
  const [, left, most] = CHARGED.exec(text) ?? [];
  return left ? { name: tail.name, uses: usesOf(left, most) } : tail;
}

/** Takes tails off the end of a phrase, one after another. */
function readTails(text: string, at: string): NamedFields {
  let read: NamedFields = { name: text };
  while (!readCoins(read.name)) {
    const tail = readLastTail(read.name, at);
    if (!tail) break;
    const { name, quantity, notes, ...fields } = withCharges(tail, read.name);
    // A second figure of the same sort belongs to the name: "Salt (1 lb), 3 lb".
    if (Object.keys(fields).some((key) => key in read)) break;
    // So does a lot that has a weight. Otherwise "Arrows (20) x2" are forty.
    const isLot = quantity !== undefined && read.quantity !== undefined;
    const isInBrackets = /[)\]]$/.test(read.name);
    if (isLot && (read.weight !== undefined || quantity === read.quantity || !isInBrackets)) break;
    read = {
      ...read,
      ...fields,
      ...(quantity !== undefined && { quantity: quantity * (read.quantity ?? 1) }),
      ...(notes && { notes: joinNotes(notes, read.notes) }),
      name,
    };
  }
  return read;
}

const NOTE_START = /[,;] | (?=\()|(?<=\)) |[()]/g;
const STARTS_WITH_COUNT = /^\(?[x×]?\d+\b/;

/** Words can follow the figures: "Dagger, 1 lb, a gift". */
function readTailsAndNote(text: string, at: string): NamedFields {
  const plain = readTails(text, at);
  if (plain.name !== text || readCoins(text) || !/\d/.test(text)) return plain;
  for (const { before, after } of splitsAt(text, NOTE_START)) {
    const read = readTails(before, at);
    const hasMoreFigures = STARTS_WITH_COUNT.test(after) && read.weight === undefined;
    if (read.name !== before && !hasMoreFigures)
      return { ...read, notes: after.replace(/^\((.*)\)$/, "$1") };
  }
  return plain;
}

/** These need their description in order to be a name: "Scroll: Fireball". */
const GENERIC_NAME = /(?:^|\d |spell )(?:potion|scroll|wand|book|map|key|ring|oil)s?$/i;
const LENGTH = /^\d+ ?(?:ft|feet|')/;
/** Stands for the name, so that a description such as "2 lb" is a tail as a whole. */
const BLANK_NAME = "_, ";

/** A name, and all that follows it. */
export function readNameAndTails(text: string, at: string): NamedFields {
  const [head, description] = splitDescription(text);
  if (description === "" || readCoins(text)) return readTailsAndNote(text, at);
  const own = readTailsAndNote(head, at);
  const blank = BLANK_NAME + description.slice(0, LONGEST_PHRASE);
  const { name: untailed, notes: aside, ...tails } = readTails(blank, at);
  const { fields, words } = readRemarks(untailed.slice(BLANK_NAME.length), at);
  const figures = { ...fields, ...tails };
  const rest = words.join(", ");
  if (rest === "" && !aside) return { ...figures, ...own };
  const completesName = GENERIC_NAME.test(own.name) || LENGTH.test(rest);
  if (rest && rest.length <= LONGEST_ASIDE && completesName)
    return { ...figures, ...own, name: `${own.name} (${rest})` };

  // A count or a container is seldom the thing's own, unless the description starts with it.
  const { quantity, within, ...sure } = figures;
  const first = readRemark(description.split(/[,;] | [-–—(]/, 1)[0] ?? "", at);
  const said = isEmpty(figures) ? description : joinNotes(rest, aside);
  return { ...sure, ...first, ...own, notes: joinNotes(own.notes, said) };
}

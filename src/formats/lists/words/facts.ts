// What a line says about a creature, and the figures that players keep beside their gear.

import { SIZES, type Size } from "../../../model/size";
import { LONGEST_PHRASE } from "./item-phrase";

/** "Total:", "Weight carried (lb)", "Gesamt". */
export const TOTAL_LABEL =
  /^(?:(?:grand )?totals?|sum|(?:gesamt)?summe|(?:ins)?gesamt|gesamtgewicht|somme|suma(?: total)?|(?:poids|peso) total|total g[eé]n[eé]ral|total (?:(?:carried|gear|equipment|inventory) )?(?:weight|wt|load|carried|weight carried)|(?:carried |current )(?:weight|load)|weight carried)\.?(?: ?\((?:in )?(?:lbs?|kg|pounds|carried|with[^()]*)\.?\))? ?(?:[:=–—-] ?|$|(?=\d))/i;
/** "Subtotal", "Backpack total:". */
export const SUBTOTAL_LABEL =
  /^(?:(?:sub|sous)-? ?total|zwischensumme)\b|^[\p{L} ]+ (?:sub-?)?total(?::|$)/iu;

/** "Heavy load", "Total value": figures that are worked out from the gear. */
export const LIMIT_LABEL =
  /^(?:(?:(?:light|medium|heavy|max(?:imum)?) (?:load|lift|weight)|(?:max )?(?:carry(?:ing)? |load |weight |bulk )?(?:capacity|limit)|(?:heavily )?encumb(?:rance|ered)(?: at| threshold)?|remaining|(?:push|lift|drag)(?:\W+(?:or|and|push|lift|drag))*|(?:gear |item |inventory )?slots(?: used)?|weight|load|bulk)(?:$| ?[:(]| \d)|total\b)/i;

const ABILITY =
  "(?:str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?)";
/** Only the names of abilities, whose figures are on the next line. */
const ABILITY_NAMES = new RegExp(`^str(?:ength)?(?:\\W+${ABILITY})*$`, "i");
/** "Str 14", "Strength: +2 (14)". The groups are the modifier and the score. */
const STRENGTH =
  /\bstr(?:ength)?(?: score)?(?: \(str(?:ength)?\))?[\s:;=|,.–—]*(?:- )?(?:\(?([+−-]\d)\)?[\s|,/]*)?\(?(\d+)?/i;
/** Strength in other languages, as one letter, and as the first of six scores. */
const OTHER_STRENGTH =
  /^(?:(?:FOR|FUE|STÄ|Stärke|Forza|Fuerza|Força):? (?=\d)|S:? ?(?=[+-]?\d+\W+[DI]\W*\d)|(?:[Ss]tats|[Ss]cores|[Aa]bilities): \[?(?=(?:\d\d?[,/-] ?){5}\d))/;
/** A stat block's list of modifiers, which starts with Strength. */
const MODIFIERS = /^ability_?mods: \[?([+-]?)(\d).*/i;
const STATISTIC = new RegExp(
  `^(?:${ABILITY}|AC|armor class|hp|hit (?:points|dice)|init(?:iative)?|speed|level|lvl|xp|CR|challenge)\\b(?:[:;=]| -)? ?[+-]?\\d|^(?:class|race|alignment|ancestry):`,
  "i",
);

export const CLASS_OR_PEOPLE =
  /\b(?:lvl|level|barbarian|bard|cleric|druid|fighter|monk|paladin|ranger|rogue|sorcerer|warlock|wizard|artificer|thief|witch|alchemist|champion|elf|dwarf|halfling|gnome|human|orc|tiefling|dragonborn|goblin|goliath|hireling)\b/i;

/** "Dwarf thief, Str 8", "HP 9 | Str 8". */
function hasStrengthAmongStatistics(text: string): boolean {
  const [before = "", after] = text.split(/[,;|·] str(?:ength)?:? ?\d/i, 2);
  return after !== undefined && (CLASS_OR_PEOPLE.test(before) || STATISTIC.test(before));
}

/** "AC 12", "Class: Rogue": a line that only a character sheet or a stat block has. */
export function isStatistic(text: string): boolean {
  return (
    STATISTIC.test(text) ||
    ABILITY_NAMES.test(text) ||
    OTHER_STRENGTH.test(text) ||
    hasStrengthAmongStatistics(text)
  );
}

export interface CreatureFacts {
  readonly strength?: number;
  /** Of Strength, where no score is given. */
  readonly modifier?: number;
  readonly size?: Size;
}

/** The Strength and size in any words. */
export function factsIn(text: string): CreatureFacts {
  const [, modifier, score] = STRENGTH.exec(text) ?? [];
  const parts = text
    .toLowerCase()
    .split(/[(),;|]/)
    .map((part) => part.trim());
  // Beside a score, a size needs no label.
  const size = SIZES.find(
    (each) => parts.includes(`size: ${each}`) || (score && parts.includes(each)),
  );
  if (Number(score) > 0) return { strength: Number(score), ...(size && { size }) };
  // No score is 0, so that is a modifier.
  const bonus = (modifier ?? score)?.replace("−", "-");
  return { ...(bonus && { modifier: Number(bonus) }), ...(size && { size }) };
}

/** A line of statistics starts with Strength, size or carrying capacity, or has Dexterity too. */
const STATES_FACTS = /^(?:\S{1,3}(?::| \|) )?(?:str|size|carry)|\bdex(?:terity)?\W+\d/i;

/** The facts of a line that states them. "Longbow (Str 14)" and "Needs Str 13" state none. */
export function factsStatedBy(written: string, next = ""): CreatureFacts {
  if (written.length > LONGEST_PHRASE) return {};
  const text = written
    .replace(OTHER_STRENGTH, "Str ")
    .replace(MODIFIERS, (_, sign: string, size: string) => `Str ${sign || "+"}${size}`);
  if (ABILITY_NAMES.test(text)) return factsIn(`Str ${next.replace(/^score\W+/i, "")}`);
  const { size, ...strength } = factsIn(text);
  return {
    ...((STATES_FACTS.test(text) || hasStrengthAmongStatistics(text)) && strength),
    ...(size && /\bsize:/i.test(text) && { size }),
  };
}

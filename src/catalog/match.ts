import type { Blueprint } from "../model/blueprint";
import { isArmor, isShield, isWeapon } from "../model/item";
import { capitalize } from "../model/words";
import { cachedByName } from "./by-name";
import { CATALOG } from "./catalog";
import type { GearEntry } from "./entry";
import { MAGIC } from "./magic";
import { plainWords } from "./plain-words";

const SPELLINGS = new Map([
  ["armour", "armor"],
  ["traveller", "traveler"],
  ["feet", "ft"],
  ["foot", "ft"],
  ["thieve", "thief"],
  ["clothing", "clothe"],
]);

const FILLER = new Set(["a", "an", "the", "of", "and", "set", "pair"]);

/** Words that leave a thing's weight as it is. */
const QUALITIES = new Set([
  ...["masterwork", "mwk", "mw", "magic", "magical", "silver", "silvered", "cold", "iron", "steel"],
  ...["adamantine", "wooden", "old", "rusty", "spare", "plain", "empty", "ft", "day", "worth"],
  ...["vial", "flask", "stick", "piece", "sheet", "bar", "bottle", "composite"],
]);

const CONTAINER_WORDS = new Set([
  ...["bag", "box", "case", "pack", "satchel", "haversack", "knapsack", "bandolier", "pocket"],
  ...["trunk", "crate", "coffer", "strongbox", "lockbox"],
]);

/** No catalogue name is this long, and comparing one would be slow. */
const LONGEST_NAME = 500;

function wordsOf(name: string): string[] {
  return plainWords(name.replace(/(?<=\d)(?=\p{L})/gu, " "))
    .map((word) => SPELLINGS.get(word) ?? word)
    .filter((word) => !FILLER.has(word));
}

const keyOf = (words: readonly string[]) => words.toSorted().join(" ");
const withoutAsides = (name: string) => name.replace(/\([^()]*\)|\[[^[\]]*\]/g, " ");

/** These are also written as one word: "inkpen". */
const TWO_WORD_ENTRIES = CATALOG.filter(({ name }) => /^\w+ \w+$/.test(name));

/** Where two entries share a key, the later of these ways to name one wins. */
const BY_KEY = new Map(
  [
    TWO_WORD_ENTRIES.map((entry) => [entry.name.replace(" ", ""), entry] as const),
    CATALOG.flatMap((entry) => (entry.aliases ?? []).map((alias) => [alias, entry] as const)),
    CATALOG.map((entry) => [withoutAsides(entry.name), entry] as const),
    CATALOG.map((entry) => [entry.name, entry] as const),
  ].flatMap((names) => names.map(([name, entry]) => [keyOf(wordsOf(name)), entry] as const)),
);

/** Apart, as only its whole name means a magic item: a "steel defender" is no Defender. */
const MAGIC_BY_KEY = new Map(
  MAGIC.map((entry) => [keyOf(wordsOf(withoutAsides(entry.name))), entry]),
);

/** The entry that a name stands for, across letter case, plurals, word order and asides. */
export const matchEntry = cachedByName((name): GearEntry | undefined => {
  if (name.length > LONGEST_NAME) return undefined;
  const lookUp = (words: string[]) => BY_KEY.get(keyOf(words)) ?? MAGIC_BY_KEY.get(keyOf(words));
  const whole = lookUp(wordsOf(name));
  if (whole) return whole;

  const words = wordsOf(withoutAsides(name)).filter((word) => !/^\d/.test(word));
  const bare = words.filter((word) => !QUALITIES.has(word));
  // A "long bow" is a longbow.
  const entry = lookUp(words) ?? BY_KEY.get(keyOf(bare)) ?? BY_KEY.get(bare.join(""));
  // A "flask of gold" is no coin.
  return entry?.gear[0]?.kind === "coins" ? undefined : entry;
});

/** Equal for two ways of writing one name: "Torches", "torch". A "+1" or an aside keeps two apart. */
export function thingKey(name: string): string {
  const key = name.length > LONGEST_NAME ? "" : keyOf(wordsOf(name));
  return BY_KEY.get(key)?.key ?? (key || name);
}

function isCombatGear(item: Blueprint): boolean {
  return isWeapon(item) || isArmor(item) || isShield(item) || item.kind === "ammunition";
}

/**
 * One "+1 longsword", "silvered dagger" or "scroll of fireball": the base item under that name,
 * without its price.
 */
export function matchVariant(typed: string): GearEntry | undefined {
  const entry = matchEntry(typed.replace(/^(spell )?scrolls? of .+/i, "Spell scroll"));
  const [base, another] = entry?.gear ?? [];
  if (!entry || !base || another || !(isCombatGear(base) || entry.category === "Magic"))
    return undefined;
  const baseWords = base.name.toLowerCase().split(" ");
  const singular = typed.replace(/(\w+)s\b/g, (word, stem: string) =>
    baseWords.includes(stem.toLowerCase()) ? stem : word,
  );
  const name = capitalize(singular);
  const { price, quantity, ...piece } = base;
  const { icon, category } = entry;
  return { key: `variant:${name}`, name, icon, category, gear: [{ ...piece, name }] };
}

/** The last words say what a thing is, unless "of" or an aside follows. */
function headWords(name: string): string[] {
  if (name.length > LONGEST_NAME) return [];
  const [head = ""] = withoutAsides(name).split(/ of | with |,/i);
  return wordsOf(head).filter((word) => !/^\d/.test(word));
}

/** The base item of a name such as "Elven longbow". It gives the kind, but not the weight. */
export const matchBaseItem = cachedByName((name): Blueprint | undefined => {
  const words = headWords(name);
  const entry = BY_KEY.get(keyOf(words.slice(-2))) ?? BY_KEY.get(keyOf(words.slice(-1)));
  const item = entry?.gear.length === 1 ? entry.gear[0] : undefined;
  if (!item) return undefined;
  // A "bag of sand" or a "belt of strength" is not for putting things in.
  return isCombatGear(item) || (item.container && !/ of /i.test(name)) ? item : undefined;
});

export const namesContainer = cachedByName((name): boolean => {
  const item = matchEntry(name)?.gear[0] ?? matchBaseItem(name);
  return item ? item.container !== undefined : CONTAINER_WORDS.has(headWords(name).at(-1) ?? "");
});

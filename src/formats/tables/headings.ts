import { cachedByName } from "../../catalog/by-name";
import { weightUnit } from "../../model/parse-weight";
import { withoutAccents } from "../../model/words";

/** German, French and Spanish words in headings, without accents, under their English. */
const FOREIGN_WORDS = {
  item: "gegenstand gegenstande artikel objet objets objeto objetos articulo articulos arma armatura oggetto",
  gear: "ausrustung equipement equipo",
  name: "bezeichnung nom",
  description: "beschreibung descripcion",
  quantity: "anzahl anz menge stuck stk quantite qte cantidad cant",
  weight: "gewicht poids peso",
  "unit weight": "einzelgewicht stuckgewicht",
  "total weight": "gesamtgewicht",
  total: "gesamt summe",
  unit: "unitaire unitario unite unidad",
  per: "pro je par por",
  in: "en",
  lb: "pfund livres libras",
  location: "ort behalter lieu emplacement contenant conteneur lugar ubicacion contenedor",
  character: "charakter besitzer personnage proprietaire personaje propietario",
  price: "preis wert kosten prix valeur cout precio valor coste costo",
  notes: "notiz notizen bemerkung bemerkungen remarque remarques nota notas",
};

const ENGLISH = new Map(
  Object.entries(FOREIGN_WORDS).flatMap(([english, words]) =>
    words.split(" ").map((word) => [word, english.split(" ")]),
  ),
);

function translateHeading(words: readonly string[]): string[] {
  return words.flatMap((word, at) => {
    // "Stück" counts pieces, but "pro Stück" is per piece.
    if (at > 0 && /^(?:stuck|stk)$/.test(word)) return "piece";
    return ENGLISH.get(word) ?? word;
  });
}

/** Whoever writes such a heading may well think in kilograms. */
export function isForeignWeight(heading: string): boolean {
  return /gewicht|poids|peso/i.test(heading);
}

/** Each meaning that a column can have, with its usual headings. */
const HEADINGS = {
  name: /^(?:(?:item|gear|equipment|object) ?name|name|items?|gear|equipment|object|thing|weapons?|armou?r|inventory|loot|treasure|coins?|money|currency|denomination|magic items?|consumables?|potions?|possessions?|goods|article|what|item description)$/,
  quantity:
    /^(?:(?:item )?(?:quantity|qty|count)|qnty|quant|amount|amt|num|number|how many|pieces|pcs|units|stack|stock|remaining|left|x)$/,
  weight: /^(?:item )?(?:weight|wt|wgt|mass|load)$/,
  pieceWeight:
    /^(?:(?:unit|item|each|piece|single|base) (?:weight|wt)|(?:weight |wt )?(?:each|ea|apiece|(?:per )?(?:unit|item|piece|pc)|per))$/,
  lineWeight:
    /^(?:(?:total|tot|line|stack|combined|line total) (?:weight|wt|mass)|(?:weight|wt) (?:line )?(?:total|tot|sum|all))$/,
  container:
    /^(?:container|location|loc|where(?: is it)?|(?:stored|kept|carried|contained|packed) in|in|inside|bag|storage|stored|parent)$/,
  character:
    /^(?:(?:character|char|owner|player|pc)(?: name)?|(?:carried|held|claimed|owned|taken) by|(?:given|assigned|attuned) to|who has it|claim(?:ed)?|wielder|carrier|bearer|holder|who|creature|hero)$/,
  price:
    /^(?:(?:unit|item) )?(?:price|cost|value|worth|gp)(?: (?:each|ea|per (?:unit|item|piece)))?$/,
  bulk: /^bulk(?: each)?$/,
  pathfinderBulk: /^pathfinder bulk$/,
  slots: /^(?:gear )?slots?(?: each)?$/,
  notes: /^(?:notes?|comments?|remarks?|details|description|desc)$/,
  carried: /^carried$/,
  equipped: /^(?:equipped|worn)$/,
  attuned: /^attuned$/,
  sold: /^sold$/,
  place: /^place$/,
  kind: /^kind$/,
  containerType: /^container type$/,
  capacity: /^capacity$/,
  fits: /^fits$/,
  uses: /^uses$/,
  recharge: /^recharge$/,
  flags: /^flags$/,
  icon: /^icon$/,
  strength: /^(?:strength|str)$/,
  size: /^(?:character|creature) size$/,
};

export type ColumnRole = keyof typeof HEADINGS;
const ROLES = Object.keys(HEADINGS) as ColumnRole[];

export const WEIGHT_ROLES: readonly ColumnRole[] = ["weight", "pieceWeight", "lineWeight"];

const LONGEST_HEADING = 60;
/** Between the words of "itemName". */
const CAMEL_HUMP = /(?<=[a-z]{2})(?=[A-Z][a-z])/g;

/** In English and in lower case, without accents or punctuation. */
export function headingWords(heading: string): string[] {
  const spaced = withoutAccents(heading.slice(0, LONGEST_HEADING)).replace(CAMEL_HUMP, " ");
  const plain = spaced.toLowerCase().replace("(s)", "");
  return translateHeading(plain.match(/[\p{L}\d]+|#/gu) ?? []);
}

const isUnit = (word: string) =>
  !/^(?:weights?|wt|#)$/.test(word) && weightUnit(word) !== undefined;

/** The unit in "Weight (kg)". "Wt" is short for weight, unless it follows that word. */
export const unitIn = cachedByName((heading): number | undefined => {
  const words = headingWords(heading);
  const isWt = words.includes("weight") && words.includes("wt");
  return weightUnit(isWt ? "wt" : (words.find(isUnit) ?? ""));
});

/** What a heading means by itself. */
export const roleOf = cachedByName((heading): ColumnRole | undefined => {
  if (heading === "") return undefined;
  const words = headingWords(heading);
  const hasUnit = unitIn(heading) !== undefined;
  const isMeasure = (word: string, at: number) =>
    isUnit(word) ||
    (at > 0 && /^(?:in|[pgesc]p|gold)$/.test(word)) ||
    (word === "wt" && words.includes("weight"));
  const bare = words.filter((word, at) => !isMeasure(word, at)).join(" ");
  // In "lbs" and "Total lbs" the unit stands for the word.
  const readings = hasUnit
    ? [`${bare} weight`.trim(), `weight ${bare}`, bare]
    : [words.join(" "), bare];
  const role = readings
    .map((text) => ROLES.find((each) => HEADINGS[each].test(text)))
    .find(Boolean);
  return role === "weight" && words.includes("item") ? "pieceWeight" : role;
});

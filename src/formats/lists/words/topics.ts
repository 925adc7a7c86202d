// What a heading or a label says that the lines under it are about.

import { cachedByName } from "../../../catalog/by-name";
import { anyOf, withoutAsides, wordsOf } from "./text";

const wordSet = (words: string) => new Set(words.trim().split(/\s+/));

/** Where a title has several topics, the first of these wins. */
const TOPIC_WORDS = {
  gear: wordSet(`equipment equiptment possesions equipments equip gear inventory inventories inv
    item items possessions belongings stuff things loot treasure treasures loadout contents
    carried carrying carries carry haul kit cargo stores goods assets trappings ausrustung
    inventar gegenstande equipement inventaire objets equipo inventario objetos equipamento
    equipamentos equipaggiamento itens`),
  /** These name weapons, tools and weights too, which are not carried. */
  training: wordSet(`proficiency proficiencies prof profs proficient training trained skill skills
    spell spells spellcasting cantrip cantrips feature features trait traits feat feats talent
    talents language languages mastery masteries powers invocations infusions formulas recipes
    maneuvers moves lore abilities ability perks formulae encumbrance weights capacity limits`),
  /** These name the weapons in hand, among much else. */
  attacks: wordSet("attack attacks action actions strikes melee ranged offense offence"),
  goods: wordSet(`supplies tools kits consumables consumable potions scrolls wands rings books
    gems gemstones jewelry jewellery valuables trinkets trinket clothing clothes apparel
    containers bags ammunition ammo provisions materials ingredients components reagents herbs
    poisons accessories artifacts artefacts relics documents papers keys instruments sundries else
    junk essentials keepsakes`),
  /** What is in use, which a sheet often lists a second time with its gear. */
  arms: wordSet(`weapon weapons weaponry armor armors armour arms shields equipped worn wearing
    wielded readied held attuned attunement attunements waffen rustung armes armure armas armadura`),
  money: wordSet(`money coin coins coinage currency currencies cash wealth funds finances treasury
    wallet purses gold kitty balance fund geld monnaie dinero monedas`),
  other: wordSet(`note notes history backstory story background biography bio description
    appearance personality ideal ideals bond bonds flaw flaws stats statistics attributes scores
    saves throws senses class classes subclass race species ancestry heritage level lvl xp exp
    experience alignment deity god religion age size height eyes hair skin gender sex pronouns hp
    health points ac initiative speed movement bonus perception inspiration conditions resistances
    immunities defense defenses defence combat tactics strategy summary overview info information
    profile details goals quests objectives rumors rumours npcs allies enemies contacts
    relationships organizations family companion companions retainers hirelings henchmen followers
    familiar log session sessions campaign player date updated created tags aliases type title
    author source links references rules reminders advancement progression changelog location
    status legend holder owner quote characteristics mannerisms motivation secrets image portrait
    todo changes threads ledger steps tip tips warning reminder facts resources grimoire
    grimoires`),
};

/** These go with any topic: "Other gear", "Current inventory". */
const FILLERS =
  wordSet(`i we he she have has what a an the and my our your of on in to per free other others
  misc miscellaneous magic magical mundane wondrous adventuring camping survival utility medical
  personal quest spare extra general basic common uncommon rare special notable important key main
  primary secondary current currently starting standard additional party group shared list sheet
  tracker character known prepared racial hit saving passive physical core vital food drink drinks
  art objects trade everything harvested brewed useful plot story by slot next crafting healing travel exploration
  found taken acquired gained new unidentified total slots`);

/** `gone` is not owned, `details` describe the thing above, and `unknown` goes by its content. */
export type Topic = keyof typeof TOPIC_WORDS | "gone" | "details" | "unknown";
const TOPICS = Object.keys(TOPIC_WORDS) as (keyof typeof TOPIC_WORDS)[];

export function isGearTopic(topic: Topic | undefined): boolean {
  return topic === "gear" || topic === "goods" || topic === "arms";
}

/** Whether lines under it come in, unless something in them says otherwise. */
export function isOwnedTopic(topic: Topic | undefined): boolean {
  return isGearTopic(topic) || topic === "money";
}

const GONE = anyOf(
  [
    // "Things to buy", "Wish list"
    /\bto (?:buy|get|purchase|acquire|find|craft)\b|\bwish ?list|\bnot (?:purchased|bought|taken)/,
    // "Purchase history"
    /\b(?:acquisition|purchase|transaction|trade|spending) (?:history|log)/,
    // "Shopping", "Former gear"
    /^(?:shopping|buy|wants?|wanted|needs?|needed|debts?|owe[ds]?|expenses|transactions?|purchases|missing|on offer|for sale|lost (?:in|at|to|during)|planned|desired|future|former(?:ly)?|previous(?:ly)?|no longer)\b/,
    // "Items sold", "Lost or spent", but not "Lost Mine"
    /(?:^|[(/&] ?|(?:items|gear|loot|or|and) )(?:sold|lost|used(?: up)?|spent|consumed|expended|destroyed|discarded|removed|given(?: away)?|gone)(?=$|\)| ?[/&,]| (?:items|gear|equipment|loot|or|and)\b)/,
  ],
  "i",
);
const SLOTS = /^(?:(?:magic )?item |body |equipment )?slots$/i;
/** Between the topics of one title: "Weapons & armor". */
const TOPIC_END = /[&,/+:|–—]| and | - /i;

/** No heading is longer. */
const LONGEST_TITLE = 120;

const topicOfWord = (word: string) => TOPICS.find((topic) => TOPIC_WORDS[topic].has(word));

/** Whether a word is one that headings are made of, and so is nobody's name. */
export function isHeadingWord(word: string): boolean {
  return FILLERS.has(word) || topicOfWord(word) !== undefined;
}

/** "Loot log" lists loot. */
const RECORD_OF_GEAR =
  /\b(loot|treasure|inventory|equipment|gear) (?:log|status|overview|ledger)$/i;

/** The last word decides: "Combat gear" is gear, and "Weapon training" is not. */
function topicOfPart(part: string) {
  const [head = ""] = part.split(/ (?:of|from|for) /i);
  return wordsOf(head.replace(RECORD_OF_GEAR, "$1")).map(topicOfWord).findLast(Boolean);
}

export const topicOf = cachedByName((title): Topic | undefined => {
  // A stat block keeps all its entries, gear among them, under "abilities_top".
  if (title.length > LONGEST_TITLE || title.startsWith("abilities_")) return undefined;
  if (GONE.test(title)) return "gone";
  if (SLOTS.test(title)) return "arms";
  const topics = withoutAsides(title).split(TOPIC_END).map(topicOfPart);
  // "Features and equipment" holds both, and "Weapons and spells" is a list of attacks.
  if (topics.includes("training") && topics.includes("gear")) return "unknown";
  if (topics.includes("arms") && /\bspell|cantrip/i.test(title)) return "attacks";
  return TOPICS.find((topic) => topics.includes(topic));
});

/** Whether it has only the words of headings: "Weapons and armor", but not "Leather armor". */
export function isCategory(text: string): boolean {
  // "5 gems" are things.
  if (text.length > LONGEST_TITLE || /^\d+x? /.test(text)) return false;
  const words = wordsOf(withoutAsides(text));
  return words.length > 0 && words.every(isHeadingWord);
}

/** These are headings even with no gap above them. "Clothes" or "Note" there would be a thing. */
const SURE_TITLE =
  /\b(?:backstory|background|personality|appearance|history|notes|ideals|bonds|flaws|stats|scores|money|currency|weapons)$/i;

const WISH_LIST = /^(?:wish ?list|shopping list|(?:things |need )?to buy)$/i;

/** Whether a line with no markup is a heading by its words alone. */
export function isTitle(text: string, standsOut: boolean): boolean {
  if (WISH_LIST.test(text)) return true;
  const isOnlyWords = isCategory(text) && /^\p{L}[^\d:,]*$/u.test(withoutAsides(text));
  const topic = isOnlyWords ? topicOf(text) : undefined;
  if (topic === undefined) return false;
  return standsOut || topic === "gear" || topic === "training" || SURE_TITLE.test(text);
}

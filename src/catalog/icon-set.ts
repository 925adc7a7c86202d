import type { Kind } from "../model/item.ts";

/** Each game-icons.net icon for gear, with the words and phrases of the names that it stands for. */
export const ICON_WORDS: Readonly<Record<string, string>> = {
  backpack: "backpack, rucksack, haversack, pack",
  "light-backpack": "quickrelease backpack",
  knapsack: "sack, saddlebag, satchel",
  flour: "flour, wheat, feed",
  "swap-bag": "pouch, bag, purse, bearing",
  belt: "belt, fumebelt, girdle",
  "shoulder-armor": "harness, baldric, bandolier",
  quiver: "quiver, bolt case",
  chest: "chest, box, coffer, hoard, crate, reliquary, folding boat",
  barrel: "barrel, keg, cask, bucket, apparatus",
  basket: "basket",
  "old-wagon": "wagon, cart, carriage, chariot, sled",
  saddle: "saddle, bridle, barding",
  broadsword: "sword, longsword, shortsword, blade, rapier, scimitar",
  "croc-sword": "greatsword",
  "plain-dagger": "dagger, knife",
  "battle-axe": "axe, battleaxe, handaxe, greataxe, hatchet",
  "flanged-mace": "mace, morningstar, flail",
  "wood-club": "club, greatclub",
  warhammer: "warhammer, maul, light hammer, sledgehammer",
  spears: "spear, longspear, shortspear, javelin, pike, lance, trident",
  halberd: "halberd, glaive",
  sickle: "sickle",
  "war-pick": "pick, pickaxe",
  "wizard-staff": "staff, quarterstaff, rod, pole",
  "fairy-wand": "wand",
  "bow-arrow": "bow, longbow, shortbow",
  crossbow: "crossbow",
  sling: "sling",
  "stone-pile": "bullet, stone, whetstone, chalk, rock",
  whip: "whip",
  "fishing-net": "net, fishing tackle",
  "arrow-cluster": "arrow, bolt, needle, dart",
  "round-shield": "shield, buckler",
  "leather-armor": "armor, leather",
  "chain-mail": "mail, chainmail, chain shirt",
  breastplate: "breastplate, plate, plate armor, splint armor",
  cloak: "cloak, clothes, robe, costume, vestment, cape, mantle, outfit",
  boots: "boot, slipper",
  gloves: "glove, gauntlet, bracer",
  "visored-helm": "helm, helmet",
  "pointy-hat": "hat",
  tiara: "circlet, headband, crown",
  "steampunk-goggles": "goggles, eyes",
  horseshoe: "horseshoe",
  feather: "feather, wing",
  "magic-broom": "broom",
  "red-carpet": "carpet, rug",
  cube: "cube, cubic gate, instant fortress",
  powder: "dust, powder",
  "chess-knight": "figurine, statuette, statue, idol",
  weight: "counterweight",
  "magic-swirl": "portable hole, well, wind fan",
  ring: "ring",
  "gem-pendant":
    "amulet, pendant, necklace, emblem, symbol, totem, censer, periapt, medallion, talisman, scarab, brooch",
  "two-coins": "piece, coin",
  "cut-diamond": "gem, jewel, crystal, diamond, ruby, pearl, ioun stone, bead",
  "metal-bar": "bar, ingot",
  "crystal-ball": "orb, crystal ball",
  "standing-potion":
    "potion, elixir, philter, ointment, glue, solvent, vial, acid, antitoxin, perfume, poison",
  "round-bottom-flask": "flask, oil, bottle, holy water, alchemist’s fire, jug, wine, decanter",
  waterskin: "waterskin, wineskin",
  meat: "ration, food, meat, bread",
  "cooking-pot": "pot, bowl, brazier, mess kit, utensil",
  "herbs-bundle":
    "herb, mistletoe, herbalism kit, cinnamon, clove, ginger, pepper, saffron, salt, incense",
  torch: "torch",
  lantern: "lantern, lamp",
  "candle-light": "candle, wax",
  "flint-spark": "tinderbox, flint",
  "rope-coil": "rope, string, tackle, climber’s kit",
  grapple: "hook",
  "crossed-chains": "chain, manacle, shackle, iron band",
  nails: "piton, spike, caltrop",
  "sleeping-bag": "bedroll, blanket",
  "camping-tent": "tent",
  crowbar: "crowbar",
  "claw-hammer": "hammer, ram",
  spade: "shovel",
  ladder: "ladder",
  "wolf-trap": "trap",
  lockpicks: "thieves’ tools, lockpick",
  toolbox: "tool, kit, supplies",
  "medical-pack": "healer’s kit, bandage",
  "spell-book": "book, spellbook, tome, manual, journal",
  "scroll-unfurled": "scroll, paper, parchment, map, letter, case",
  "quill-ink": "ink, pen, quill, pigment",
  lyre: "lyre, lute, viol, dulcimer, harp",
  flute: "flute, shawm, bagpipe, pipes, whistle, horn, blowgun",
  drum: "drum",
  "ringing-bell": "bell, chime",
  "rolling-dices": "dice, card, deck",
  key: "key",
  padlock: "lock, padlock",
  spyglass: "spyglass, magnifying glass, mirror",
  hourglass: "hourglass",
  scales: "scale, abacus",
  soap: "soap",
  "wooden-door": "room, inn, vault, house",
};

export const KIND_ICONS: Record<Kind, string> = {
  small: "cardboard-box-closed",
  ammunition: "arrow-cluster",
  coins: "two-coins",
  gear: "cardboard-box-closed",
  "one-handed": "broadsword",
  "two-handed": "croc-sword",
  "light-armor": "leather-armor",
  "medium-armor": "chain-mail",
  "heavy-armor": "breastplate",
  "light-shield": "round-shield",
  "heavy-shield": "round-shield",
  oversized: "cardboard-box-closed",
};

export const CONTAINER_ICONS = new Map(
  Object.entries({
    backpack: "backpack",
    "large-backpack": "backpack",
    "quickrelease-backpack": "light-backpack",
    belt: "belt",
    fumebelt: "belt",
    pouch: "swap-bag",
    harness: "shoulder-armor",
    other: "knapsack",
  }),
);

/** These say nothing of who wears them, so anyone can be given one. */
export const HEADGEAR_ICONS = [
  ...["cowled", "barbute", "robin-hood-hat", "viking-helmet", "hood", "spartan-helmet"],
  ...["pointy-hat", "visored-helm", "warlock-hood", "elf-helmet", "bandit", "crested-helmet"],
  ...["cultist", "dwarf-helmet", "ninja-head", "black-knight-helm"],
];

export const FACE_ICONS = [
  ...["woman-elf-face", "dwarf-face", "wizard-face", "barbarian", "monk-face", "orc-head"],
  "farmer",
];

export const CHARACTER_ICONS = [...FACE_ICONS, ...HEADGEAR_ICONS];

/** Each icon for an animal, with the words of the names that it stands for. */
export const ANIMAL_WORDS: Readonly<Record<string, string>> = {
  "horse-head": "horse warhorse pony mare stallion",
  donkey: "donkey mule burro",
  camel: "camel",
  "sitting-dog": "dog mastiff hound",
  goat: "goat ram sheep",
  deer: "deer elk stag reindeer",
  ostrich: "ostrich beak",
  gecko: "lizard gecko",
  "wolf-head": "wolf worg",
  elephant: "elephant",
  mammoth: "mammoth",
  "griffin-symbol": "griffon griffin hippogriff",
  pegasus: "pegasus",
  bull: "ox oxen bull cow yak",
  cat: "cat",
  owl: "owl",
  raven: "raven crow hawk",
};

export const ANIMAL_ICONS = Object.keys(ANIMAL_WORDS);

export const GEAR_ICONS = [
  ...new Set([
    ...Object.keys(ICON_WORDS),
    ...Object.values(KIND_ICONS),
    ...CONTAINER_ICONS.values(),
  ]),
];

/** Every icon in the icon font. */
export const ICON_NAMES: ReadonlySet<string> = new Set([
  ...GEAR_ICONS,
  ...CHARACTER_ICONS,
  ...ANIMAL_ICONS,
]);

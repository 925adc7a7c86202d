import { describe, expect, it } from "vitest";
import { imported, workbook } from "../testing/imported";

const text = (...lines) => lines.join("\n");
/** Names, counts and contents, without the weights. */
const bare = (gear) => gear.replace(/ (?:[\d.]+|\?)(?=$|[;\]]| \[| held)/g, "");
const doubtsOf = ({ notes }) => notes.filter(({ about }) => about !== "guess").map(({ at }) => at);

describe("coins", () => {
  it.each([
    "GP 43  SP 10  CP 0",
    "43gp 10sp!!",
    "43 g / 10 s",
    "Gold: 43\nSilver: 10 sp\nCopper:",
    "**Gold Pieces (GP):** 43 | **Silver (sp):** 10",
    "## Money\n- 🪙 Gold x43\n- 10 silver pieces\n- **Total value:** 44 gp",
    "### Gold\n43\n### Silver\n10",
    "Wealth: 43 gp and 10 sp",
    "GM: 43\nSM: 10",
    "GP\n43\nSP\n10",
    "Remaining: 40 gp + 3 gp 10 sp = 43 gp 10 sp",
    "| Date | Change | Balance |\n|-|-|-|\n| May | +3 | 3 |\n| June | +40 | 43 |\n\n10 sp",
    "| Coin | Amount |\n|-|-|\n| Gold (gp) | 43 |\n| SP. | 10 |",
    "Item,Qty\nCoins (gold),43\nSilver pieces,10",
    "43 gp (don't tell the others)\nsilver 10 (ugh)",
    "## Cash\nOn hand: 43 gp, 10 sp\nPending: 150 gp bounty",
    "She has 43 gold and 10 silver to her name.\nShe owes 5 gp.",
    "- 43 gp off the bandits\n- 10 sp in the crypt",
    "Purse: 43 gp, 10 sp",
    "## Spells\nCoins & Gems: 43 gold pieces (gp); 10 silver pieces (sp)",
    "| | |\n|-|-|\n| **Gold** | 43 |\n| **Silver** | 10 |",
  ])("%j", async (source) => {
    expect(bare((await imported(source)).gear)).toBe("Gold piece ×43; Silver piece ×10");
  });
});

describe("a line", () => {
  it.each([
    ["100gp pearl", "Pearl"],
    ["Dragonbile", "Dragonbile"],
    ["1 week of rations", "Rations ×7"],
    ["Piton, silent (10)", "Piton, silent ×10"],
    ["Scroll: Fireball", "Scroll (Fireball)"],
    ["Strange note: it says to run", "Strange note"],
    ["3 sheaths, each with a spike, meant for a wrist", "Sheaths ×3"],
    ["Torches (2), moonblade, rope", "Torches ×2; Moonblade; Rope"],
    ["Sack containing a bedroll, 2 torches and a rope", "Sack [Bedroll; Torches ×2; Rope]"],
    ["Rope\nGoblet (25 gp) SOLD\n~~Scroll of sleep~~ used", "Rope"],
    ["Large sack: 1 lb\nChest - 5 gp\nPouch - 5 gp", "Large sack; Chest; Pouch [Gold piece ×5]"],
    ["purse 43 gp 12 sp\nPouch 1 gp", "Purse [Gold piece ×43; Silver piece ×12]; Pouch"],
    ["Item,Value\nRope,1\n5 gems,", "Rope; Gems ×5"],
    ["**Gold:**     5\n3 pieces of silver", "Gold piece ×5; Silver piece ×3"],
    ["Torches ........ 6", "Torches ×6"],
    [
      "Battle axe      Tent\nMess kit + 2 rations     10gp",
      "Battle axe; Tent; Mess kit; Rations ×2",
    ],
    [
      "Scrolls: Shield, Bless\nPotions:\n- Climbing",
      "Scroll of Shield; Scroll of Bless; Potion of Climbing",
    ],
    ["Weapons: sling & 20 bullets", "Sling; Bullets ×20"],
    [
      "Equipment: dagger, leather\narmor, silk\nrope, 9 gp",
      "Dagger; Leather armor; Silk rope; Gold piece ×9",
    ],
    ["## Gear\n**Background (Criminal):** Crowbar, 15 gp", "Crowbar; Gold piece ×15"],
    ["●\tBackpack\n○\tMess kit", "Backpack [Mess kit]"],
    ["[b]Gear:[/b]\n[list]\n[*]Rapier\n[/list]", "Rapier"],
    ["== Gear ==\n* '''Sack'''\n** Rope", "Sack [Rope]"],
    ["- Dagger\n\n> [!note] Left at the inn\n> - Tent", "Dagger"],
    ["Rook wears chain mail and carries a mace.", "Chain mail; Mace"],
    ["Lost coin purse", "Lost coin purse"],
    ["Main hand: mace\nHead:\nNeck: amulet", "Mace held; Amulet"],
    ["1. Mace\n2-3. Chain mail\n4.", "Mace; Chain mail"],
    ["- name: Rope\n  quantity: 2\n  weight: 5 lb", "Rope ×2"],
    ["rations 4 days\nFeed (2 weeks)\nbrandy, 4 casks", "Rations ×4; Feed ×14; Brandy ×4"],
    ["five (5) javelins\nQuiver of (20) arrows", "Javelins ×5; Quiver [Arrows ×20]"],
    ["Sling and 10 stones\nSling (20 bullets)", "Sling; Stones ×10; Sling; Bullets ×20"],
    ["Tent x2.\narrows, walloping (x1)", "Tent ×2; Arrows, walloping"],
    ["Rope\nBoots and cloak. Worth 10 gp. Sold for 20 gp.", "Rope"],
    ["20 gp from the troll, rope", "Gold piece ×20; Rope"],
    ["## Gear\n### Hive Mail\n*Armor (splint)*\nMagical armor, details to come.", "Hive Mail"],
    ["- name: Clothes, common\n  notes: torn", "Clothes, common"],
    ["---\ntools:\nrage: false\npurse: 156\n---\nGear: rope", "Gold piece ×156; Rope"],
    [
      "Found 30 gp\n+25 gp reward\ngot 5 sp from the baron",
      "Gold piece ×30; Gold piece ×25; Silver piece ×5",
    ],
    ["Rope\nBram owes me 15 gp\nlost 5 gp at dice\n-10 gp bribe", "Rope"],
    ["Weapons\nlongsword\nWish list\nplate armor", "Longsword"],
    ["Burglar's pack (backpack, bell, 5 candles)", "Burglar's pack [Bell; Candles ×5]"],
    ["Gear: rope\n## Spells\nTotal gold: 50", "Rope; Gold piece ×50"],
    ["Item,Notes\nRope,\nTotal gold: 50,", "Rope; Gold piece ×50"],
    ["## Total gold: 50\n- Rope", "Gold piece ×50; Rope"],
    ["Gear: rope, very sharp knife", "Rope; Very sharp knife"],
    ["Still water\nEdit quill\nstill owed my share", "Still water; Edit quill"],
    ["Silver harp, no strings", "Silver harp, no strings"],
    ["luckstone -> Perrin has it", "Luckstone"],
    ["## Armor\n- Shield - +2 AC", "Shield"],
    ["Rope\nPotion of healing (drank)\nhealing potions: 2", "Rope; Healing potions ×2"],
    ["## Weapons\n**Widow's Answer** - A bow of black horn.", "Widow's Answer"],
    ["1 gambeson\n2 helmet\n3 shovel\n4 rations x2", "Gambeson; Helmet; Shovel; Rations ×2"],
    ["1 tent\n2 ropes\n3 torches\n4 darts", "Tent; Ropes ×2; Torches ×3; Darts ×4"],
    ["Purse: 1 lb\nPurse: 2 gems, key", "Purse [Gems ×2; Key]"],
    ["1. Mace      3. Torch\n2. Bolts (20)  4.", "Mace; Torch; Bolts ×20"],
    ["Gear:\n\tSpear\n\tDarts\t\tx8\n\tIncense\tx5", "Spear; Darts ×8; Incense ×5"],
    ["Rope\n\nIN THE SACK\n2 torches", "Rope; SACK [Torches ×2]"],
    ["Pouch\n--Chalk (2)", "Pouch [Chalk ×2]"],
    ["# Loot log\n## 2 April\n- Odd tooth\n## 9 April\nNo loot.", "Odd tooth"],
    ["#+TITLE: Notes\n* Moves\n- Shield\n* Gear\n- Rapier :: +6", "Rapier"],
    ["^ Item ^ Qty ^\n| Torch | 5 |", "Torch ×5"],
    ["<tr><th>Item</th><th>Qty</th></tr>\n<tr><td>Torch</td><td>5</td></tr>", "Torch ×5"],
    ["- Sack\n  collapsed:: true\n  - Rope", "Sack [Rope]"],
    ["<ul>\n<li>2 daggers</li>\n</ul>\n<!-- Tent -->", "Daggers ×2"],
  ])("%j", async (source, gear) => {
    expect(bare((await imported(source)).gear)).toBe(gear);
  });
});

describe("a thing", () => {
  it("with a name of its own weighs what the weapon beside that does", async () => {
    const { gear } = await imported("- Gullsplitter - +1 warhammer\n- Margaret (longbow)");
    expect(gear).toBe("Gullsplitter 2; Margaret (longbow) 2");
  });

  it.each(["Dawn (longsword +2, attuned)", '"Biter" - dagger', "Whisper, a +1 rapier", "Inkpen"])(
    "is matched, with no doubt: %s",
    async (source) => {
      const read = await imported(source);
      expect([read.lines[0].items[0].match, doubtsOf(read)]).toEqual([expect.any(String), []]);
    },
  );

  it("is known though its name is written as two words", async () => {
    expect((await imported("Long bow\nGreat axe")).gear).toBe("Long bow 2; Great axe 7");
  });

  it("has charges, and no count, if it is a wand", async () => {
    const { item } = await imported("Wand of frost [38/50]");
    expect(item("Wand of frost")).toMatchObject({ quantity: 1, uses: { left: 38, most: 50 } });
  });

  it("is left out, and flagged, if it is a remark beside the list", async () => {
    const read = await imported("after the mill\n\nRope\nTent\nDragonbile\n\nbring chips");
    expect(bare(read.gear)).toBe("Rope; Tent; Dragonbile");
    expect(doubtsOf(read).sort()).toEqual(["Line 1", "Line 5", "Line 7"]);
  });
});

describe("a character sheet", () => {
  const SHEET = text(
    ...["---", "tags: [pc]", "str: 14", "---", "# Kira", "**Class:** Rogue | **Level:** 3", ""],
    ...["| Senses | Bonus |", "|-|-|", "| Passive Perception | 14 |", ""],
    ...["## Proficiencies", "### Weapons", "- Longswords", "### Tools", "- Thieves' tools"],
    ...["## Attacks", "| Name | Damage |", "|-|-|", "| Rapier | 1d8 |", "| Fire Bolt | 1d10 |"],
    ...["## Equipment", "- Rapier", "  - Damage: 1d8", "- Rope", "### Whisperfang"],
    ...["- **Weight:** 2 lb", "- It hums when goblins are near."],
    ...["## Spells", "- Shield", "## Wish list", "- Plate armor"],
    ...["## Backstory", "She stole a longsword, a shield and 300 gp, and lost them all."],
  );

  it("gives only its gear, each thing once, and no doubt", async () => {
    const read = await imported(SHEET);
    expect(read).toMatchObject({
      sheets: { Kira: "Rapier 2; Rope 10; Whisperfang 2" },
      creature: { strength: 14 },
    });
    expect(read.item("Whisperfang").notes).toContain("goblins");
    expect(doubtsOf(read)).toEqual([]);
  });

  it("is read with no markup and no gaps", async () => {
    const { gear } = await imported(
      text(
        "Strength: 10",
        "Dexterity: 15",
        "Proficiencies",
        "Weapons: Clubs, daggers",
        "Equipment",
        "A scimitar",
        "Spells",
        "Shield",
      ),
    );
    expect(gear).toBe("Scimitar 3");
  });

  it.each([
    ["STR DEX CON\n15 12 14", 15],
    ["| Ability | Mod | Score |\n|-|-|-|\n| Strength (STR) | +2 | 15 |", 15],
    ["Dex 12, Str 15, Con 14", 15],
    ["Str +4, Dex +1", 18],
    ["stats: [15, 14, 13, 17, 12, 10]", 15],
    ["S 15 I 9 W 10", 15],
    ["| Ability | Base | Racial | Total |\n|-|-|-|-|\n| STR | 13 | +2 | 15 |", 15],
    ["Strength: +5\nStrength 15", 15],
    ["Strength      15  (+2)\nDexterity     12  (+1)", 15],
    ["Halfling thief, STR 15", 15],
    ["HP: 19/24 | STR: 15", 15],
    ["Name:\tRain\nClass:\tMonk\n\nstrength - 15", 15],
  ])("has its Strength in %j", async (source, strength) => {
    expect((await imported(`${source}\n\nGear: rope`)).creature.strength).toBe(strength);
  });

  it("flags a weapon that only its attacks name", async () => {
    const read = await imported(text("## Attacks", "- Longbow: +5 to hit", "## Gear", "- Rope"));
    expect([bare(read.gear), doubtsOf(read)]).toEqual(["Longbow; Rope", ["Line 2"]]);
  });

  it.each([
    ["words that may be no thing", "## Gear\n- Rope\n- Flurry of blows", ["Line 3"]],
    ["gear under another heading", "## Gear\n- Rope\n## Notes\n- Longbow", ["Line 4"]],
    ["a place", "Rope\n\nLeft at the mill:\nTent", ["Line 3"]],
    ["a weapon that did not come in", "## Gear\n- Rope\n## Notes\nCombat: longbow", ["Line 4"]],
    ["money where none came in", "## Gear\n- Rope\n## Notes\nSaved up 30 gp", ["Line 4"]],
    ["a name that was cut badly", "Box for 3 darts", ["Line 1"]],
    ["what may be given away", "Goblet - the smith said it was given to Odo", ["Line 1"]],
    ["a sum that may be a total", "# Loot\n## Tomb\n9 gp\n## Money\n30 gp", ["Line 5"]],
    ["a thing that holds others", "- Longbow\n  - Dagger", ["Line 1"]],
    ["a large bare number", "Lantern ...... 30", ["Line 1"]],
    ["a town as a container", "Item,Where\nRope,Waterdeep", ["Row 2"]],
    ["no Strength", "AC 12\nHP 9\nGear: rope", [undefined]],
  ])("flags %s", async (_, source, places) => {
    expect(doubtsOf(await imported(source))).toEqual(places);
  });

  it("does not add a pack's contents to the same things in its list", async () => {
    const { gear } = await imported(
      "Explorer's pack\nBackpack, bedroll, mess kit, tinderbox, waterskin",
    );
    expect(bare(gear)).toBe("Backpack; Bedroll; Mess kit; Tinderbox; Waterskin");
  });

  it("gives a mount and a hireling their own gear", async () => {
    const { sheets } = await imported(
      text(
        "Str 9, Dex 9",
        "## Retainers",
        "- Drogo",
        "  - Lantern",
        "## Gear",
        "- Rope",
        "### On the mule",
        "- Tent",
      ),
    );
    expect(sheets).toEqual({ "New character": "Rope 10", Drogo: "Lantern 2", Mule: "Tent 20" });
  });
});

describe("several characters", () => {
  it.each([
    "Mara: spear, rope\nOdo: shovel",
    "Mara\nSpear\nRope\n\nOdo\nShovel",
    "# The Salt Company\n## Mara\n### Gear\n- Spear\n- Rope\n## Odo\n### Gear\n- Shovel",
    "### Mara\nClass: Fighter\nItems: spear, rope\n### Odo\nSTR: 8\nClass: Wizard\nItems: shovel",
    "Mara (Str 16)\nSpear\nRope\nOdo (Str 8)\nShovel",
    "## PC: Mara\n- Spear\n- Rope\n## Companion: Odo (guide)\n- Shovel",
    "- Spear (held by Mara)\n- Rope - carried by Mara\n- Shovel\n  - Holder: Odo",
    "| | Mara | Odo |\n|-|-|-|\n| Spear | 1 | - |\n| Rope | 1 | |\n| Shovel | | 1 |",
    "Mara,Odo\nSpear,Shovel\nRope,",
    'Name,Class,Str,Equipment\nMara,Fighter,16,"spear, rope"\nOdo,Wizard,8,shovel',
    "| Item | Carried by |\n|-|-|\n| Spear | Mara |\n| Shovel | Odo |\n| Rope | Mara |",
  ])("%j", async (source) => {
    expect((await imported(source)).sheets).toEqual({ Mara: "Spear 3; Rope 10", Odo: "Shovel 5" });
  });

  it.each(["Mara: spear\nOdo: rope\nParty: tent", "Item,Holder\nSpear,Mara\nRope,Odo\nTent,"])(
    "leave what is nobody's in the stash: %j",
    async (source) => {
      expect((await imported(source)).stash).toBe("Tent 20");
    },
  );

  it("have the sums that a sentence says they have", async () => {
    const { sheets } = await imported(
      "Kira Vane (Str 12)\nRope\nBram (Str 15)\nSpear\nKira has 40 gold",
    );
    expect(sheets).toEqual({ "Kira Vane": "Rope 10; Gold piece ×40 0.02", Bram: "Spear 3" });
  });

  it("can have names that end as verbs do", async () => {
    const { sheets } = await imported("Mohammed\nSpear\nRope\n\nAhmed\nShovel");
    expect(sheets).toEqual({ Mohammed: "Spear 3; Rope 10", Ahmed: "Shovel 5" });
  });

  it("are not found among kinds of gear", async () => {
    const { party } = await imported(
      "## Weapons\n- Spear\n## Tools\n- Hammer\n## Fishing\n- Net\n## Cooking\n- Iron pot",
    );
    expect(party.creatures.size).toBe(1);
  });
});

describe("tables", () => {
  it("are read one below another, each by its own headings", async () => {
    const { gear } = await imported("Weapon,Damage,Weight\nMace,1d6,5\n,,\nCoins,Amount,\nGP,120,");
    expect(gear).toBe("Mace 5; Gold piece ×120 0.02");
  });

  it("can be lined up with spaces", async () => {
    const { gear } = await imported(
      text(
        "Item          Qty   Wt   Cost",
        "-----------------------------",
        "Rapier         1    2    320",
        "Sack           1         1",
        "",
        "In sack:",
        "Sunrod         4    1    8",
      ),
    );
    expect(gear).toBe("Rapier 2; Sack 0.5 [Sunrod ×4 1]");
  });

  it("have counts with words, and containers in their notes", async () => {
    const { gear } = await imported(
      "Goods,Remaining,Notes\nRum,5 kegs,\nBackpack,1,\nTorch,4/10,Stowed in backpack",
    );
    expect(bare(gear)).toBe("Rum ×5; Backpack [Torch ×4]");
  });

  it("are parted by an empty column", async () => {
    const { gear } = await imported(
      "| Equipment | | Proficiencies |\n|-|-|-|\n| Rope | | Thieves' tools |",
    );
    expect(gear).toBe("Rope 10");
  });

  it("take slots for parts of the body, and numbers of rows for no cost", async () => {
    const worn = await imported("Slot,Item\nAccessory,Bell\nMain hand,Mace");
    expect(bare(worn.gear)).toBe("Bell; Mace held");
    expect(
      (await imported("Slot,Item\n1,Idol\n2,Orb of doom")).item("Orb of doom").traits,
    ).toBeUndefined();
  });

  it("report a subtotal that disagrees", async () => {
    const rows = [
      ["Item", "Weight"],
      ["Idol", 4],
      ["Orb", 3],
      ["Subtotal", 12],
      ["Rope", 9],
    ];
    expect((await imported(workbook({ Gear: rows }))).said).toContain(
      "Row 4: This subtotal is 12 lb, but its items come to 7 lb.",
    );
  });

  it("accept a total that leaves out the weight of coins", async () => {
    const read = await imported("Item,Qty,Weight\nLongsword,1,3\nGold,45,\nTotal,,3");
    expect(doubtsOf(read)).toEqual([]);
  });

  it("flag a container that was weighed full", async () => {
    const read = await imported("| Backpack | Weight |\n|-|-|\n| Backpack | 55 |\n| Anvil | 50 |");
    expect([read.gear, doubtsOf(read)]).toEqual(["Backpack 55 [Anvil 50]", ["Line 3"]]);
  });
});

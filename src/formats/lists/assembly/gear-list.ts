import type { Blueprint } from "../../../model/blueprint";
import type { CreatureFields } from "../../../model/creature";
import type { Weight } from "../../../model/weight";
import { capitalize } from "../../../model/words";
import { checkLimit } from "../../file-limits";
import type { Listing } from "../judging/verdict";
import type { CreatureFacts } from "../words/facts";
import { isCoins, type ItemPhrase } from "../words/item-phrase";
import { plainName } from "../words/text";

export interface GearLine extends ItemPhrase {
  item: Blueprint;
  /** Where in the file. */
  readonly at: string;
  /** Its container, where the layout shows it. */
  readonly parent?: GearLine;
  /** A heading, which becomes a container only if no other line has its name. */
  readonly isHeading?: boolean;
  /** A place in the stash, which holds things and weighs nothing. */
  readonly isPlace?: boolean;
  /** The heading above it. */
  readonly section?: string;
  /** Unset means in its owner's gear. */
  readonly listed?: Listing;
}

interface Subtotal {
  readonly at: string;
  readonly weight: Weight;
  readonly lines: readonly GearLine[];
}

/** One creature's part of a file. */
export interface GearOwner {
  facts: Partial<CreatureFields>;
  /** What the catalogue says of such an animal. */
  usual?: Partial<CreatureFields>;
  /** Set if only a modifier gives its Strength. */
  modifier?: { readonly at: string; readonly value: number };
  /** It comes in even with no gear, since the file or the user says that it is a character. */
  isCertain?: boolean;
  /** Its name is the document's title, which may be a whole party's. */
  isTitle?: boolean;
  /** It has a line that is in its gear, and not only in use or in passing. */
  hasGearList?: boolean;
  readonly lines: GearLine[];
  /** What the file's Total rows say. */
  readonly totals: Weight[];
  /** Totals from a row that adds up every column, whether or not its sum means anything. */
  readonly columnSums: Weight[];
  readonly subtotals: Subtotal[];
}

/** "Kira" and "Kira the Bold". */
function isSameName(one: string, other: string): boolean {
  const [first, second] = [one, other].map((name) => `${plainName(name)} `) as [string, string];
  return !/\d/.test(first + second) && (first.startsWith(second) || second.startsWith(first));
}

function newOwner(facts: GearOwner["facts"]): GearOwner {
  return { facts, lines: [], totals: [], columnSums: [], subtotals: [] };
}

/** The first Strength stands, as a later one is a mount's or a foe's. Returns what was taken. */
export function addFacts(
  owner: GearOwner,
  { strength, modifier, size }: CreatureFacts,
  at: string,
): string {
  const taken: string[] = [];
  const lacksStrength = owner.facts.strength === undefined;
  if (lacksStrength && strength !== undefined) {
    checkLimit("strength", strength, at);
    owner.facts = { ...owner.facts, strength };
    taken.push(`Strength ${strength}`);
  } else if (lacksStrength && modifier !== undefined && !owner.modifier) {
    owner.modifier = { at, value: modifier };
    taken.push("Strength modifier");
  }
  if (size && !owner.facts.size) {
    owner.facts = { ...owner.facts, size };
    taken.push(capitalize(size));
  }
  return taken.join(", ");
}

/** The gear that has been read so far, by whose it is. */
export class GearList {
  /** Has what comes before any name. */
  readonly first = newOwner({});
  /** Has what is nobody's. */
  readonly stash = newOwner({});
  readonly #named = new Map<string, GearOwner>();
  #count = 0;

  get owners(): GearOwner[] {
    return [...new Set([this.first, ...this.#named.values(), this.stash])];
  }

  hasOwner(name: string): boolean {
    return this.#named.has(plainName(name));
  }

  /** By a whole name, or its start: "Kira" for "Kira the Bold". */
  ownerKnownAs(name: string): GearOwner | undefined {
    const key = plainName(name);
    return (
      this.#named.get(key) ?? [...this.#named].find(([whole]) => whole.startsWith(`${key} `))?.[1]
    );
  }

  /** A sheet can give Strength and money above the name, so `current` takes it if it has none. */
  ownerNamed(name: string, at: string, current?: GearOwner): GearOwner {
    const key = plainName(name);
    const known = this.#named.get(key);
    if (known) return known;
    if (current?.facts.name && isSameName(current.facts.name, name)) return current;
    checkLimit("creatures", this.#named.size + 1, at);
    const isFirst =
      current === this.first &&
      this.#named.size === 0 &&
      current.lines.every((line) => line.listed ?? isCoins(line));
    const owner = isFirst ? this.first : newOwner({});
    owner.facts = { ...owner.facts, name };
    this.#named.set(key, owner);
    return owner;
  }

  add(owner: GearOwner, line: GearLine): GearLine {
    checkLimit("items", ++this.#count, line.at);
    owner.lines.push(line);
    owner.hasGearList ||= !line.listed;
    return line;
  }
}

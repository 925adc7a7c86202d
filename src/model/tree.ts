import type { Creature, Effect } from "./creature";
import { STASH, type Id } from "./id";
import type { Item } from "./item";
import { compareOrder, inOrder } from "./order";
import type { Party } from "./party";

/** An item with all that is inside it. */
export interface Gear {
  readonly item: Item;
  readonly contents: readonly Gear[];
}

/** A creature with everything that bears on its load. */
export interface Bearer {
  readonly creature: Creature;
  readonly effects: readonly Effect[];
  /** The top of its sheet, in every place. */
  readonly gear: readonly Gear[];
  /** The creatures that it carries or hauls. */
  readonly cargo: readonly Bearer[];
}

function groupBy<T>(records: Iterable<T>, keyOf: (record: T) => Id | undefined) {
  const groups = new Map<Id | undefined, T[]>();
  for (const record of records) {
    const key = keyOf(record);
    const group = groups.get(key);
    if (group) group.push(record);
    else groups.set(key, [record]);
  }
  return groups;
}

function sameElements<T>(
  one: readonly T[],
  other: readonly T[],
  isSame?: (a: T, b: T) => boolean,
): boolean {
  const matches = (element: T, twin: T | undefined) =>
    element === twin || (twin !== undefined && isSame?.(element, twin));
  return one.length === other.length && one.every((element, at) => matches(element, other[at]));
}

function isSameGear(one: Gear, other: Gear): boolean {
  return one.item === other.item && sameElements(one.contents, other.contents, isSameGear);
}

/** Whether two trees are made of the very same records. They can be, yet be different objects. */
export function isSameSheet(one: Bearer, other: Bearer): boolean {
  return (
    one.creature === other.creature &&
    sameElements(one.effects, other.effects) &&
    sameElements(one.gear, other.gear, isSameGear) &&
    sameElements(one.cargo, other.cargo, isSameSheet)
  );
}

// A branch that an edit did not touch is the same object afterwards, so verdicts and renders
// can be cached on it. Only the latest is kept, so a preview in between can cost a cache miss.
const lastGear = new WeakMap<Item, Gear>();
const lastBearer = new WeakMap<Creature, Bearer>();

/** A party's flat records as trees, built as they are asked for. */
class Tree {
  readonly creatures: readonly Creature[];
  readonly #children;
  readonly #effects;
  readonly #contents = new Map<Id, readonly Gear[]>();
  readonly #bearers = new Map<Id, Bearer>();

  constructor(party: Party) {
    this.creatures = inOrder(party.creatures.values());
    this.#children = groupBy(party.items.values(), (item) => item.location.parent);
    this.#effects = groupBy(inOrder(party.effects.values()), (effect) => effect.creature);
  }

  contents(parent: Id): readonly Gear[] {
    let contents = this.#contents.get(parent);
    if (!contents) {
      contents = (this.#children.get(parent) ?? [])
        .sort((a, b) => compareOrder(a.location.order, a.id, b.location.order, b.id))
        .map((item) => this.gear(item));
      this.#contents.set(parent, contents);
    }
    return contents;
  }

  gear(item: Item): Gear {
    const contents = this.#children.has(item.id) ? this.contents(item.id) : [];
    const last = lastGear.get(item);
    if (last && sameElements(last.contents, contents)) return last;
    const gear = { item, contents };
    lastGear.set(item, gear);
    return gear;
  }

  bearer(creature: Creature): Bearer {
    const known = this.#bearers.get(creature.id);
    if (known) return known;

    const effects = this.#effects.get(creature.id) ?? [];
    const gear = this.contents(creature.id);
    const cargo = this.creatures
      .filter((other) => other.carriedBy === creature.id && !other.absent)
      .map((other) => this.bearer(other));
    const last = lastBearer.get(creature);
    const bearer =
      last &&
      sameElements(last.effects, effects) &&
      sameElements(last.gear, gear) &&
      sameElements(last.cargo, cargo)
        ? last
        : { creature, effects, gear, cargo };
    lastBearer.set(creature, bearer);
    this.#bearers.set(creature.id, bearer);
    return bearer;
  }
}

const trees = new WeakMap<Party, Tree>();

function treeOf(party: Party): Tree {
  const tree = trees.get(party) ?? new Tree(party);
  trees.set(party, tree);
  return tree;
}

export function creaturesOf(party: Party): readonly Creature[] {
  return treeOf(party).creatures;
}

/** What a creature, a container or the stash holds directly, in order. */
export function contentsOf(party: Party, parent: Id): readonly Gear[] {
  return treeOf(party).contents(parent);
}

export function gearOf(party: Party, item: Item): Gear {
  return treeOf(party).gear(item);
}

export function bearerOf(party: Party, creature: Creature): Bearer {
  return treeOf(party).bearer(creature);
}

/** The item with this id and the containers around it, outermost first. Empty for any other id. */
export function pathTo(party: Party, id: Id): Item[] {
  const path: Item[] = [];
  for (let item = party.items.get(id); item; item = party.items.get(item.location.parent)) {
    path.unshift(item);
  }
  return path;
}

/** The creature on whose sheet something is. A creature is its own; the stash has none. */
export function ownerOf(party: Party, id: Id): Creature | undefined {
  return party.creatures.get(pathTo(party, id)[0]?.location.parent ?? id);
}

/** A creature's carrier, that one's carrier, and so on. */
export function carriersOf(party: Party, { carriedBy }: Creature): Creature[] {
  const carrier = carriedBy === undefined ? undefined : party.creatures.get(carriedBy);
  return carrier ? [carrier, ...carriersOf(party, carrier)] : [];
}

/** Each piece of gear followed by all that is inside it. */
export function everything(gear: readonly Gear[], found: Gear[] = []): Gear[] {
  for (const each of gear) {
    found.push(each);
    everything(each.contents, found);
  }
  return found;
}

/** How many levels a piece of gear spans: 1 with nothing inside. */
export function heightOf({ contents }: Gear): number {
  return 1 + contents.reduce((most, inner) => Math.max(most, heightOf(inner)), 0);
}

export function nameOf(party: Party, id: Id): string {
  if (id === STASH) return "the stash";
  return (party.items.get(id) ?? party.creatures.get(id))?.name ?? "something";
}

import type { Id } from "./id";
import type { Item } from "./item";
import { groupBy, sameElements } from "./lists";
import { compareOrder } from "./order";

/** An item with all that is inside it. */
export interface Gear {
  readonly item: Item;
  readonly contents: readonly Gear[];
}

type Items = ReadonlyMap<Id, Item>;

const parentOf = (item: Item) => item.location.parent;

// A branch that an edit did not touch is the same object afterwards, so verdicts and renders can
// be cached on it. Only the latest is kept, so a preview in between can cost a cache miss.
const lastGear = new WeakMap<Item, Gear>();

/** Flat items as trees, built as they are asked for. */
class Forest {
  readonly #children;
  readonly #contents;

  constructor(children: Map<Id, readonly Item[]>, contents = new Map<Id, readonly Gear[]>()) {
    this.#children = children;
    this.#contents = contents;
  }

  contents(parent: Id): readonly Gear[] {
    let contents = this.#contents.get(parent);
    if (!contents) {
      contents = (this.#children.get(parent) ?? [])
        .toSorted((a, b) => compareOrder(a.location.order, a.id, b.location.order, b.id))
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

  regrown(before: Items, after: Items, touched: ReadonlySet<Id>): Forest {
    const among = (items: Items) => [...touched].flatMap((id) => items.get(id) ?? []);
    const arrivals = groupBy(among(after), parentOf);
    const stale = new Set([...among(before).map(parentOf), ...arrivals.keys()]);

    const children = new Map(this.#children);
    for (const parent of stale) {
      const staying = children.get(parent)?.filter(({ id }) => !touched.has(id)) ?? [];
      children.set(parent, staying.concat(arrivals.get(parent) ?? []));
    }
    const contents = new Map(this.#contents);
    // The loop also visits what it adds, and so climbs to the top of each sheet.
    for (const parent of stale) {
      contents.delete(parent);
      const container = after.get(parent);
      if (container) stale.add(parentOf(container));
    }
    return new Forest(children, contents);
  }
}

const forests = new WeakMap<Items, Forest>();

export function forestOf(items: Items): Forest {
  const forest = forests.get(items) ?? new Forest(groupBy(items.values(), parentOf));
  forests.set(items, forest);
  return forest;
}

/** Lets edited items keep every tree that the edit did not touch, however large the party. */
export function inheritForest(before: Items, after: Items, touched: ReadonlySet<Id>): void {
  const forest = forests.get(before);
  if (forest) forests.set(after, forest.regrown(before, after, touched));
}

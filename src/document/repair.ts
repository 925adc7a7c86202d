import type { Creature } from "../model/creature";
import { STASH, type Id } from "../model/id";
import type { Item } from "../model/item";
import { LIMITS } from "../model/limits";
import { chainFolder, cycleCuts } from "./cycles";
import type { Merges } from "./merges";
import { DELETED, MERGED_INTO, type Cell, type Stack } from "./tables";

/*
 * Edits that are each sound can merge into nonsense: two bags inside each other, a rider on a
 * deleted horse. It is put right on reading, from the stored state alone, so that all peers agree.
 */

interface Repaired<Kept> {
  readonly records: Map<Id, Kept>;
  /** What to store so that the repairs hold. Otherwise a later edit could revive the old move. */
  readonly repairs: readonly Cell[];
}

/** The ids whose pointers must go for no chain to loop or to be longer than `most`. */
function cutsFor(pointers: Map<Id, Id>, most: number): Id[] {
  const cuts = cycleCuts(pointers);
  for (const id of cuts) pointers.delete(id);
  const levelOf = chainFolder(
    pointers,
    () => 0,
    (level) => (level + 1) % most,
  );
  for (const id of pointers.keys()) if (levelOf(id) === 0) cuts.push(id);
  return cuts;
}

/** Whoever has lost their carrier, or would carry themselves, is on foot. */
export function repairCreatures(stored: ReadonlyMap<Id, Creature>): Repaired<Creature> {
  const records = new Map(stored);
  const carriers = new Map<Id, Id>();
  const stranded: Id[] = [];
  for (const { id, carriedBy } of stored.values()) {
    if (carriedBy === undefined) continue;
    if (stored.has(carriedBy)) carriers.set(id, carriedBy);
    else stranded.push(id);
  }
  const repairs = [...stranded, ...cutsFor(carriers, LIMITS.creatures)].flatMap((id) => {
    const { carriedBy, ...creature } = stored.get(id) as Creature;
    records.set(id, { ...creature, hauled: false });
    return ["carriedBy", "hauled"].map((field): Cell => ({
      table: "creatures",
      id,
      field,
      value: undefined,
    }));
  });
  return { records, repairs };
}

export function withTotal(item: Item, total: number): Item {
  const quantity = item.container ? 1 : Math.min(Math.max(total, 0), LIMITS.quantity);
  if (total < 0 && !item.container) return { ...item, quantity, overdrawn: -total };
  return quantity === item.quantity ? item : { ...item, quantity };
}

/** An item with no sound place comes to the top of the sheet that it was put on, or the stash. */
export function repairItems(
  stacks: ReadonlyMap<Id, Stack>,
  merges: Merges,
  creatures: ReadonlyMap<Id, Creature>,
): Repaired<Item> {
  const records = new Map<Id, Item>();
  const repairs: Cell[] = [];
  const repair = (id: Id, field: string, value?: unknown) =>
    repairs.push({ table: "items", id, field, value });

  for (const { item, isDeleted, isSpent, mergedInto } of stacks.values()) {
    const { id } = item;
    if (merges.isAbsorbed(id) || creatures.has(id)) continue;
    if (mergedInto !== undefined) repair(id, MERGED_INTO);
    const total = merges.total(id);
    if (isDeleted && (isSpent ? total === 0 : total <= 0)) continue;
    if (isDeleted) repair(id, DELETED);
    records.set(id, withTotal(item, total));
  }

  // Only containers can make a chain longer, so the far more numerous other items are left out.
  const holders = new Map<Id, Id>();
  const contents: Item[] = [];
  const strays: Id[] = [];
  for (const item of records.values()) {
    const { parent, place } = item.location;
    if (creatures.has(parent)) continue;
    const isSound = place === "worn" && (parent === STASH || records.get(parent)?.container);
    if (!isSound) strays.push(item.id);
    else if (parent === STASH) continue;
    else if (item.container) holders.set(item.id, parent);
    else contents.push(item);
  }
  for (const id of cutsFor(holders, LIMITS.nesting)) {
    holders.delete(id);
    strays.push(id);
  }
  const levelOf = chainFolder(
    holders,
    () => 1,
    (level) => level + 1,
  );
  for (const { id, location } of contents) {
    if (levelOf(location.parent) >= LIMITS.nesting) strays.push(id);
  }

  for (const id of strays) {
    const item = records.get(id) as Item;
    const sheet = stacks.get(id)?.sheet;
    const parent = sheet !== undefined && creatures.has(sheet) ? sheet : STASH;
    const location = { parent, place: "worn", order: item.location.order } as const;
    records.set(id, { ...item, location });
    repair(id, "location", location);
  }
  return { records, repairs };
}

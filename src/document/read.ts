import { STASH, type Id } from "../model/id";
import type { Item } from "../model/item";
import { LIMITS } from "../model/limits";
import { emptyParty, withItems, type Party } from "../model/party";
import { pathTo } from "../model/tree";
import { resolveMerges, type Merges } from "./merges";
import { repairCreatures, repairItems, withTotal } from "./repair";
import { same } from "./same";
import { PARTY, type Cell, type Stack, type Tables } from "./tables";

export interface Reading {
  readonly party: Party;
  readonly repairs: readonly Cell[];
  readonly joined: Merges["joined"];
}

export const UNREAD: Reading = { party: emptyParty("", ""), repairs: [], joined: new Map() };

function kept<Value>(last: Value, next: Value): Value {
  return same(last, next) ? last : next;
}

function keptRecords<Kept>(last: ReadonlyMap<Id, Kept>, next: Map<Id, Kept>) {
  let isSame = last.size === next.size;
  for (const [id, record] of next) {
    const older = last.get(id);
    if (older === record) continue;
    if (older !== undefined && same(older, record)) next.set(id, older);
    else isSame = false;
  }
  return isSame ? last : next;
}

function readAll(tables: Tables, last: Party): Reading {
  const { name = "", rules = "", supplies = [] } = tables.party.records.get(PARTY) ?? {};
  const creatures = repairCreatures(tables.creatures.records);
  const merges = resolveMerges(tables.items.records);
  const items = repairItems(tables.items.records, merges, creatures.records);
  const effects = [...tables.effects.records].filter(([, { creature }]) =>
    creatures.records.has(creature),
  );
  const party: Party = {
    name,
    rules,
    options: kept(last.options, Object.fromEntries(tables.options.records)),
    supplies: kept(last.supplies, supplies),
    creatures: keptRecords(last.creatures, creatures.records),
    effects: keptRecords(last.effects, new Map(effects)),
    items: keptRecords(last.items, items.records),
    homebrew: keptRecords(last.homebrew, new Map(tables.homebrew.records)),
  };
  const isSame = Object.entries(party).every(([part, now]) => now === last[part as keyof Party]);
  return {
    party: isSame ? last : party,
    repairs: [...creatures.repairs, ...items.repairs],
    joined: merges.joined,
  };
}

/** Whether an item's change is sound and bears on no other item, as most moves and uses are. */
function standsAlone(party: Party, { item, isDeleted, mergedInto }: Stack): boolean {
  const older = party.items.get(item.id);
  if (!older || isDeleted || mergedInto !== undefined) return false;
  const { parent, place } = item.location;
  if (older.container && (!item.container || parent !== older.location.parent)) return false;
  if (party.creatures.has(parent)) return true;
  const path = pathTo(party, parent);
  const isHolder = parent === STASH || path.at(-1)?.container !== undefined;
  return place === "worn" && isHolder && path.length < LIMITS.nesting;
}

/** The short way, which looks only at the changed items. Nothing when it cannot be taken. */
function readItemsAlone({ items, ...others }: Tables, last: Reading): Reading | undefined {
  const { party, repairs, joined } = last;
  if (repairs.length > 0 || Object.values(others).some(({ changed }) => changed.size > 0)) {
    return undefined;
  }
  const written: Item[] = [];
  for (const id of items.changed) {
    const stack = items.records.get(id);
    if (!stack || !standsAlone(party, stack)) return undefined;
    const item = withTotal(stack.item, stack.item.quantity + (joined.get(id) ?? 0));
    if (!same(item, party.items.get(id))) written.push(item);
  }
  return written.length > 0 ? { ...last, party: withItems(party, written) } : last;
}

/** The party that the tables now hold. Whatever is as it was in `last` is the same object. */
export function reread(tables: Tables, last: Reading): Reading {
  const all = Object.values(tables);
  if (all.every(({ changed }) => changed.size === 0)) return last;
  const reading = readItemsAlone(tables, last) ?? readAll(tables, last.party);
  for (const { changed } of all) changed.clear();
  return reading;
}

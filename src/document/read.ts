import type { Id } from "../model/id";
import type { Party } from "../model/party";
import { repairCreatures, repairItems } from "./repair";
import { same } from "./same";
import { PARTY, type Cell, type Tables } from "./tables";

export interface Reading {
  readonly party: Party;
  readonly repairs: readonly Cell[];
}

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

/** The party that the tables hold. Whatever is as it was in `last` is the same object. */
export function readParty(tables: Tables, last: Party): Reading {
  const { name = "", rules = "", supplies = [] } = tables.party.records.get(PARTY) ?? {};
  const creatures = repairCreatures(tables.creatures.records);
  const items = repairItems(tables.items.records, creatures.records);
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
  return { party: isSame ? last : party, repairs: [...creatures.repairs, ...items.repairs] };
}

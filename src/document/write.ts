import { CREATURE_DEFAULTS, EFFECT_DEFAULTS } from "../model/creature";
import type { Id } from "../model/id";
import { ITEM_DEFAULTS, type Item } from "../model/item";
import type { Party, Revision } from "../model/party";
import { ownerOf } from "../model/tree";
import { COUNT, deltaField, discardField, ownCount, wholeNumber, type Count } from "./count";
import { CREATURE_FIELDS, EFFECT_FIELDS, HOMEBREW_FIELDS, ITEM_FIELDS } from "./fields";
import { resolveMerges } from "./merges";
import type { Pen } from "./pen";
import { same } from "./same";
import { DELETED, MERGED_INTO, PARTY, SPENT } from "./tables";

/** Names that no other writer uses: one for this tab's deltas, one for counts that it sets now. */
interface Signature {
  readonly tab: number;
  readonly epoch: string;
}

type Values = Readonly<Record<string, unknown>>;

const LAYOUTS = {
  creatures: { fields: Object.keys(CREATURE_FIELDS), defaults: CREATURE_DEFAULTS as Values },
  effects: { fields: Object.keys(EFFECT_FIELDS), defaults: EFFECT_DEFAULTS as Values },
  items: { fields: Object.keys(ITEM_FIELDS), defaults: ITEM_DEFAULTS as Values },
  homebrew: { fields: Object.keys(HOMEBREW_FIELDS), defaults: {} as Values },
};

function difference<Kept>(before: ReadonlyMap<Id, Kept>, after: ReadonlyMap<Id, Kept>) {
  const written: Id[] = [];
  const removed: Id[] = [];
  if (before !== after) {
    for (const [id, record] of after) if (before.get(id) !== record) written.push(id);
    for (const id of before.keys()) if (!after.has(id)) removed.push(id);
  }
  return { written, removed };
}

function storedLocation(party: Party, id: Id) {
  const { location } = party.items.get(id) as Item;
  const sheet = party.items.has(location.parent) ? ownerOf(party, id)?.id : undefined;
  return sheet === undefined ? location : { ...location, sheet };
}

/** Writes only the fields that differ, so that another person's edit of the others stands. */
function writeRecord(pen: Pen, table: keyof typeof LAYOUTS, id: Id, before: Party, after: Party) {
  const { fields, defaults } = LAYOUTS[table];
  const older = before[table].get(id) as Values | undefined;
  const record = after[table].get(id) as unknown as Values;
  const isNew = pen.tables[table].row(id).size === 0;
  for (const field of fields) {
    if (older && same(older[field], record[field])) continue;
    const given = field === "location" ? storedLocation(after, id) : record[field];
    const value = given === defaults[field] ? undefined : given;
    if (!isNew) pen.set(table, id, field, value);
    else if (value !== undefined) pen.tables[table].set(id, field, value);
  }
  if (isNew) {
    pen.setOnUndo(table, id, DELETED, true);
    if (table === "items") pen.created.push(id);
  } else if (!older) {
    pen.set(table, id, DELETED, undefined);
    pen.set(table, id, MERGED_INTO, undefined);
  }
}

/** For each stack that is gone into one that remains, which that is. */
function survivors(before: Party, { party, merged = [] }: Revision): Map<Id, Id> {
  const ends = new Map<Id, Id>();
  for (const { from, into } of merged.toReversed()) ends.set(from, ends.get(into) ?? into);
  return new Map(
    [...ends].filter(
      ([from, into]) => before.items.has(from) && !party.items.has(from) && party.items.has(into),
    ),
  );
}

function writeItems(pen: Pen, before: Party, revision: Revision, { tab, epoch }: Signature) {
  const { party: after, recounted = [], spent = [] } = revision;
  const { items } = pen.tables;
  const { written, removed } = difference(before.items, after.items);
  const joined = survivors(before, revision);

  for (const id of written) writeRecord(pen, "items", id, before, after);
  for (const [from, into] of joined) pen.set("items", from, MERGED_INTO, into);

  const added = new Map<Id, number>();
  for (const id of written) {
    added.set(id, (after.items.get(id)?.quantity ?? 0) - (before.items.get(id)?.quantity ?? 0));
  }
  for (const [from, into] of joined) {
    added.set(into, (added.get(into) ?? 0) - (before.items.get(from)?.quantity ?? 0));
  }
  const counted = new Set([...recounted, ...written.filter((id) => !before.items.has(id))]);
  for (const [id, pieces] of added) {
    if (pieces !== 0 && !counted.has(id)) pen.add(id, deltaField(items.row(id), tab), pieces);
  }
  if (counted.size + removed.length === 0) return;

  // A copy, because the table's own map follows the writes below.
  const { total } = resolveMerges(new Map(items.records));
  const created = new Set(pen.created);
  for (const id of counted) {
    const item = after.items.get(id);
    if (!item) continue;
    const wanted = item.quantity || -(item.overdrawn ?? 0);
    const count: Count = { base: ownCount(items.row(id)) + wanted - total(id), epoch };
    if (created.has(id)) {
      if (count.base !== 1) items.set(id, COUNT, count);
      pen.setOnUndo("items", id, discardField(items.row(id)), -count.base || undefined);
    } else if (wanted !== total(id)) pen.set("items", id, COUNT, count);
  }
  for (const id of removed) {
    if (joined.has(id)) continue;
    const isSpent = spent.includes(id) && !before.items.get(id)?.container;
    const field = discardField(items.row(id));
    if (isSpent) pen.add(id, deltaField(items.row(id), tab), -total(id));
    else
      pen.set("items", id, field, wholeNumber(items.row(id).get(field)) - total(id) || undefined);
    pen.set("items", id, SPENT, isSpent || undefined);
    pen.set("items", id, DELETED, true);
  }
}

/** Writes the difference between the party as it was read and its revision. */
export function writeRevision(pen: Pen, before: Party, revision: Revision, by: Signature): void {
  const { party: after } = revision;
  for (const field of ["name", "rules", "supplies"] as const) {
    if (!same(before[field], after[field])) pen.set("party", PARTY, field, after[field]);
  }
  const options = new Map(Object.entries(after.options));
  for (const key of new Set([...Object.keys(before.options), ...options.keys()])) {
    pen.set("options", key, "value", options.get(key));
  }
  for (const table of ["creatures", "effects", "homebrew"] as const) {
    const { written, removed } = difference<unknown>(before[table], after[table]);
    for (const id of written) writeRecord(pen, table, id, before, after);
    for (const id of removed) pen.set(table, id, DELETED, true);
  }
  writeItems(pen, before, revision, by);
}

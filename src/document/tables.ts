import type * as Y from "yjs";
import { CREATURE_DEFAULTS, EFFECT_DEFAULTS, type Creature, type Effect } from "../model/creature";
import { STASH, type Id } from "../model/id";
import { ITEM_DEFAULTS, type Item } from "../model/item";
import type { Homebrew } from "../model/party";
import { ownCount } from "./count";
import {
  CREATURE_FIELDS,
  EFFECT_FIELDS,
  HOMEBREW_FIELDS,
  ITEM_FIELDS,
  OPTION_FIELDS,
  PARTY_FIELDS,
  readFields,
} from "./fields";
import { Table, type Row } from "./table";

/** A deleted record keeps its fields, so that a concurrent edit or an undo has somewhere to land. */
export const DELETED = "deleted";
/** On a deleted stack: its pieces were taken, not discarded, so taking too many must show. */
export const SPENT = "spent";
export const MERGED_INTO = "mergedInto";
/** The id of the one row in the `party` table. */
export const PARTY = "party";

const FIRST = "a0";

/** An item's row, before the merges and moves of other rows are taken into account. */
export interface Stack {
  /** Its `quantity` is its own count. */
  readonly item: Item;
  readonly sheet?: Id;
  readonly isDeleted: boolean;
  readonly isSpent: boolean;
  readonly mergedInto?: Id;
}

function readStack(row: Row, id: Id): Stack | undefined {
  const { name, location: stored, ...fields } = readFields(ITEM_FIELDS, row);
  if (name === undefined || id === STASH) return undefined;
  const { sheet, ...location } = stored ?? { parent: STASH, place: "worn", order: FIRST };
  const mergedInto = row.get(MERGED_INTO);
  return {
    item: { ...ITEM_DEFAULTS, ...fields, id, name, location, quantity: ownCount(row) },
    sheet,
    isDeleted: row.get(DELETED) === true,
    isSpent: row.get(SPENT) === true,
    mergedInto: typeof mergedInto === "string" ? mergedInto : undefined,
  };
}

function readCreature(row: Row, id: Id): Creature | undefined {
  const { name, ...fields } = readFields(CREATURE_FIELDS, row);
  if (name === undefined || id === STASH || row.get(DELETED) === true) return undefined;
  return { ...CREATURE_DEFAULTS, order: FIRST, ...fields, id, name };
}

function readEffect(row: Row, id: Id): Effect | undefined {
  const { name, creature, ...fields } = readFields(EFFECT_FIELDS, row);
  if (name === undefined || creature === undefined || row.get(DELETED) === true) return undefined;
  return { ...EFFECT_DEFAULTS, order: FIRST, ...fields, id, name, creature };
}

function readHomebrew(row: Row, id: Id): Homebrew | undefined {
  const { blueprint } = readFields(HOMEBREW_FIELDS, row);
  return blueprint && row.get(DELETED) !== true ? { id, blueprint } : undefined;
}

export function openTables(doc: Y.Doc) {
  return {
    party: new Table(doc.getMap("party"), (row) => readFields(PARTY_FIELDS, row)),
    options: new Table(doc.getMap("options"), (row) => readFields(OPTION_FIELDS, row).value),
    creatures: new Table(doc.getMap("creatures"), readCreature),
    effects: new Table(doc.getMap("effects"), readEffect),
    items: new Table(doc.getMap("items"), readStack),
    homebrew: new Table(doc.getMap("homebrew"), readHomebrew),
  };
}

export type Tables = ReturnType<typeof openTables>;

/** One field of one record, with a value for it. */
export interface Cell {
  readonly table: keyof Tables;
  readonly id: Id;
  readonly field: string;
  readonly value: unknown;
}

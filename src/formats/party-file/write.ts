import { fieldsOf, type Blueprint } from "../../model/blueprint";
import { CREATURE_DEFAULTS, EFFECT_DEFAULTS } from "../../model/creature";
import { STASH } from "../../model/id";
import type { ItemFields, Location } from "../../model/item";
import { GOLD_PIECE } from "../../model/money";
import type { Party } from "../../model/party";
import { bearerOf, contentsOf, creaturesOf, type Bearer, type Gear } from "../../model/tree";
import { inPounds } from "../../model/weight";
import { withoutFloatError } from "../float-error";
import {
  PARTY_FORMAT,
  PARTY_VERSION,
  type FileCreature,
  type FileItem,
  type PartyFile,
} from "./schema";

/** Leaves out what a reader would assume, so that the file stays short enough to edit by hand. */
function without<T extends object>(defaults: object, record: T): Partial<T> {
  const assumed = defaults as Record<string, unknown>;
  const given = Object.entries(record).filter(
    ([key, value]) => value !== undefined && value !== assumed[key],
  );
  return Object.fromEntries(given) as Partial<T>;
}

function unlessEmpty<T>(list: readonly T[]): T[] | undefined {
  return list.length > 0 ? [...list] : undefined;
}

function writeFields(fields: ItemFields): FileItem {
  const { name, kind } = fields;
  const { weight, capacity, price, ...rest } = without(fieldsOf({ name, kind }), fields);
  const figures = {
    weight: weight && inPounds(weight),
    capacity: capacity && inPounds(capacity),
    price: price && withoutFloatError(price / GOLD_PIECE),
  };
  return { name, ...without({}, { kind, ...figures, ...rest }) };
}

function writeDraw(party: Party, { parent, place, order }: Location): FileItem["drawnFrom"] {
  const before = contentsOf(party, parent).filter(({ item }) => item.location.order < order);
  return { parent, place, index: before.length };
}

function writeGear(party: Party, { item, contents }: Gear): FileItem {
  const { id, location, drawnFrom, overdrawn, ...fields } = item;
  const whereabouts = {
    [location.place]: location.place === "worn" ? undefined : true,
    drawnFrom: drawnFrom && writeDraw(party, drawnFrom),
    overdrawn,
    items: unlessEmpty(contents.map((inner) => writeGear(party, inner))),
  };
  return { id, ...writeFields(fields), ...without({}, whereabouts) };
}

function writeBlueprint(blueprint: Blueprint): FileItem {
  const items = unlessEmpty(blueprint.contents?.map(writeBlueprint) ?? []);
  return { ...writeFields(fieldsOf(blueprint)), ...(items && { items }) };
}

function writeCreature(party: Party, { creature, effects, gear }: Bearer): FileCreature {
  const { id, name, strength, order, bodyWeight, ...rest } = creature;
  const fields = {
    ...rest,
    bodyWeight: bodyWeight && inPounds(bodyWeight),
    effects: unlessEmpty(
      effects.map(({ creature, order, ...effect }) => without(EFFECT_DEFAULTS, effect)),
    ),
    items: unlessEmpty(gear.map((each) => writeGear(party, each))),
  };
  return { id, name, strength, ...without(CREATURE_DEFAULTS, fields) };
}

/** The party as plain data, ready for `JSON.stringify`. */
export function writePartyFile(party: Party): PartyFile {
  const { name, rules, options } = party;
  const supplies = unlessEmpty(party.supplies);
  const homebrew = unlessEmpty(
    [...party.homebrew.values()].map(({ id, blueprint }) => ({ id, ...writeBlueprint(blueprint) })),
  );
  return {
    format: PARTY_FORMAT,
    version: PARTY_VERSION,
    name,
    rules,
    options,
    ...(supplies && { supplies }),
    creatures: creaturesOf(party).map((each) => writeCreature(party, bearerOf(party, each))),
    stash: contentsOf(party, STASH).map((gear) => writeGear(party, gear)),
    ...(homebrew && { homebrew }),
  };
}

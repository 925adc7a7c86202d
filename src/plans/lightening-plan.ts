import type { Transfer } from "../edits/move-many";
import { isAnimal, type Creature } from "../model/creature";
import type { Id } from "../model/id";
import { stackName, type Item } from "../model/item";
import type { Party } from "../model/party";
import { carriersOf, creaturesOf, nameOf, type Gear } from "../model/tree";
import { appraise, dearestFirst } from "./appraisal";
import {
  arranged,
  AWAY,
  contentsUnder,
  type Arrangement,
  type Change,
  type Lot,
} from "./arrangement";
import { Loading } from "./loading";
import type { Repacking } from "./repack";
import { withItem } from "./sketch";

export interface Step {
  readonly text: string;
  readonly loses: "nothing" | "to-mount" | "dropped";
}

export interface Plan {
  readonly steps: Step[];
  readonly transfers: Transfer[];
  readonly valueDropped: number;
}

/** Part of a stack that changes spot. */
interface Portion {
  readonly gear: Gear;
  readonly to: Id;
  readonly bundle: boolean;
}

/** Merges a lot's stacks in each spot into the first one there, and ties them if need be. */
function mergeStacks(lot: Lot, change: Change) {
  const bundle = change.bundled;
  const steps: Step[] = [];
  const transfers: Transfer[] = [];
  for (const to of new Set([...lot.spread.keys(), ...change.spread.keys()])) {
    const stacks = lot.stacks
      .map(({ item }) => item)
      .filter(({ location }) => location.parent === to);
    const untied = stacks.filter(({ bundled }) => bundle && !bundled);
    const joining = stacks.length > 1 ? stacks.slice(1) : untied;
    transfers.push(...joining.map(({ id, quantity }) => ({ id, quantity, to, bundle })));

    const { name } = lot.stacks[0].item;
    const quantity = to === AWAY ? 0 : (change.spread.get(to) ?? 0);
    if (quantity < 2) continue;
    if (bundle && (joining.length > 0 || lot.stacks.every(({ item }) => !item.bundled))) {
      steps.push({ text: `Bundle ${stackName({ name, quantity })}`, loses: "nothing" });
    } else if (joining.length > 0) {
      steps.push({ text: `Merge the stacks of ${name}`, loses: "nothing" });
    }
  }
  return { steps, transfers };
}

/** Pairs the spots that a lot leaves with those that it goes to. */
function portionsOf(lot: Lot, change: Change): Portion[] {
  const bundle = change.bundled;
  const wants = [...change.spread].map(([to, count]) => ({
    to,
    count: count - (lot.spread.get(to) ?? 0),
  }));
  return [...lot.spread].flatMap(([from, count]) => {
    const stack = lot.stacks.find(({ item }) => item.location.parent === from) ?? lot.stacks[0];
    let spare = count - (change.spread.get(from) ?? 0);
    return wants.flatMap((want) => {
      const quantity = Math.min(spare, want.count);
      if (quantity <= 0) return [];
      spare -= quantity;
      want.count -= quantity;
      return [{ gear: withItem(stack, { quantity }), to: want.to, bundle }];
    });
  });
}

/** Something done to so many pieces. `words` is given their name. */
interface Deed {
  readonly item: Item;
  readonly words: (what: string) => string;
  readonly loses: Step["loses"];
}

/** Torches that go to one place are one step, wherever each came from. */
function stepsOf(deeds: readonly Deed[]): Step[] {
  const totals = new Map<string, Deed>();
  for (const deed of deeds) {
    const key = deed.words(deed.item.name);
    const quantity = deed.item.quantity + (totals.get(key)?.item.quantity ?? 0);
    totals.set(key, { ...deed, item: { ...deed.item, quantity } });
  }
  return [...totals.values()].map(({ item, words, loses }) => ({
    text: words(stackName(item)),
    loses,
  }));
}

function deedOf(party: Party, { gear: { item }, to }: Portion): Deed {
  const words = (what: string) =>
    party.items.has(to)
      ? `Put ${what} in ${nameOf(party, to)}`
      : `Take ${what} out of ${nameOf(party, item.location.parent)}`;
  return { item, words, loses: "nothing" };
}

/** An animal is no use to itself or to one that it rides on. A rider's own mount comes first. */
export function mountsFor(party: Party, creature: Creature): Creature[] {
  return creaturesOf(party)
    .filter((other) => isAnimal(other) && !other.absent && other !== creature)
    .filter((other) => !carriersOf(party, other).includes(creature))
    .sort((a, b) => Number(b.id === creature.carriedBy) - Number(a.id === creature.carriedBy));
}

/** Of what leaves the sheet, the mounts take the dearest that they can, and the rest is dropped. */
function giveOrDrop(
  party: Party,
  loading: Loading,
  creature: Creature,
  leaving: readonly Gear[],
): Plan {
  const gifts: Deed[] = [];
  const drops: Deed[] = [];
  let valueDropped = 0;
  for (const { gear, value } of leaving.map((each) => appraise(party, each)).sort(dearestFirst)) {
    const { item, contents } = gear;
    const packed = contents.length > 0 ? " with all in it" : "";
    let left = item.quantity;
    for (const mount of mountsFor(party, creature)) {
      const quantity = loading.give(mount, gear, left);
      const words = (what: string) => `Give ${what}${packed} to ${mount.name}`;
      if (quantity > 0) gifts.push({ item: { ...item, quantity }, words, loses: "to-mount" });
      left -= quantity;
    }
    const words = (what: string) => `Drop ${what}${packed}`;
    if (left > 0) drops.push({ item: { ...item, quantity: left }, words, loses: "dropped" });
    valueDropped += value * left;
  }
  const dropping = drops.map(({ item: { id, quantity } }): Transfer => {
    return { id, quantity, to: creature.id, place: "dropped" };
  });
  return {
    steps: stepsOf([...gifts, ...drops]),
    transfers: [...loading.transfers, ...dropping],
    valueDropped,
  };
}

/** Spells out an arrangement, as steps to read and transfers to carry out. */
export function planFor(party: Party, search: Repacking, found: Arrangement): Plan {
  const { bearer } = search;
  const arrangement = search.trimmed(found);
  const merges = [...arrangement].map(([lot, change]) => mergeStacks(lot, change));
  const portions = [...arrangement].flatMap(([lot, change]) => portionsOf(lot, change));

  // Outer containers move before inner ones, so that none is ever inside itself on the way.
  const destinations = new Map(portions.map(({ gear, to }) => [gear.item.id, to]));
  const depth = (spot: Id): number => {
    const container = party.items.get(spot);
    return container ? 1 + depth(destinations.get(spot) ?? container.location.parent) : 0;
  };
  const moves = portions.filter(({ to }) => to !== AWAY).sort((a, b) => depth(a.to) - depth(b.to));

  const loading = new Loading(party);
  loading.assume(arranged(bearer, arrangement));
  const leaving = portions
    .filter(({ to }) => to === AWAY)
    .map(({ gear }) => ({
      ...gear,
      contents: contentsUnder(arrangement, gear.item.id, gear.contents),
    }));
  const parted = giveOrDrop(party, loading, bearer.creature, leaving);
  return {
    steps: [
      ...stepsOf(moves.map((portion) => deedOf(party, portion))),
      ...merges.flatMap(({ steps }) => steps),
      ...parted.steps,
    ],
    transfers: [
      ...merges.flatMap(({ transfers }) => transfers),
      ...moves.map(({ gear: { item }, to, bundle }) => ({
        id: item.id,
        quantity: item.quantity,
        to,
        bundle,
      })),
      ...parted.transfers,
    ],
    valueDropped: parted.valueDropped,
  };
}

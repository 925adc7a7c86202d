import type { Transfer } from "../edits/move-many";
import { isAnimal, type Creature } from "../model/creature";
import type { Id } from "../model/id";
import { stackName } from "../model/item";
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
function settling(lot: Lot, change: Change) {
  const bundle = change.bundled;
  const [steps, transfers]: [Step[], Transfer[]] = [[], []];
  for (const to of new Set([...lot.spread.keys(), ...change.spread.keys()])) {
    const stacks = lot.stacks
      .map(({ item }) => item)
      .filter(({ location }) => location.parent === to);
    const joining =
      stacks.length > 1 ? stacks.slice(1) : stacks.filter((s) => bundle && !s.bundled);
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

function repackingStep(party: Party, { gear: { item }, to }: Portion): Step {
  const text = party.items.has(to)
    ? `Put ${stackName(item)} in ${nameOf(party, to)}`
    : `Take ${stackName(item)} out of ${nameOf(party, item.location.parent)}`;
  return { text, loses: "nothing" };
}

/** An animal is no use to itself or to one that it rides on. A rider's own mount comes first. */
export function mountsFor(party: Party, creature: Creature): Creature[] {
  return creaturesOf(party)
    .filter((other) => isAnimal(other) && !other.absent && other !== creature)
    .filter((other) => !carriersOf(party, other).includes(creature))
    .sort((a, b) => Number(b.id === creature.carriedBy) - Number(a.id === creature.carriedBy));
}

/** Of what leaves the sheet, the mounts take the dearest that they can, and the rest is dropped. */
function parting(
  party: Party,
  loading: Loading,
  creature: Creature,
  leaving: readonly Gear[],
): Plan {
  const [steps, drops]: [Step[], Transfer[]] = [[], []];
  let valueDropped = 0;
  for (const { gear, value } of leaving.map((each) => appraise(party, each)).sort(dearestFirst)) {
    const { id, name } = gear.item;
    const what = (quantity: number) =>
      `${stackName({ name, quantity })}${gear.contents.length > 0 ? " with all in it" : ""}`;
    let left = gear.item.quantity;
    for (const mount of mountsFor(party, creature)) {
      const given = loading.give(mount, gear, left);
      if (given > 0)
        steps.push({ text: `Give ${what(given)} to ${mount.name}`, loses: "to-mount" });
      left -= given;
    }
    if (left === 0) continue;
    steps.push({ text: `Drop ${what(left)}`, loses: "dropped" });
    drops.push({ id, quantity: left, to: creature.id, place: "dropped" });
    valueDropped += value * left;
  }
  steps.sort((a, b) => Number(a.loses === "dropped") - Number(b.loses === "dropped"));
  return { steps, transfers: [...loading.transfers, ...drops], valueDropped };
}

/** Spells out an arrangement, as steps to read and transfers to carry out. */
export function planFor(party: Party, search: Repacking, found: Arrangement): Plan {
  const { bearer } = search;
  const arrangement = search.trimmed(found);
  const settled = [...arrangement].map(([lot, change]) => settling(lot, change));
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
  const parted = parting(party, loading, bearer.creature, leaving);
  return {
    steps: [
      ...moves.map((portion) => repackingStep(party, portion)),
      ...settled.flatMap(({ steps }) => steps),
      ...parted.steps,
    ],
    transfers: [
      ...settled.flatMap(({ transfers }) => transfers),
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

import type { Id } from "../model/id";
import { isBackpack, type Item } from "../model/item";
import { withItems, type Party } from "../model/party";
import { contentsOf, ownerOf, pathTo } from "../model/tree";
import type { Action } from "../rules/rule-set";
import type { Destination } from "./destination";
import { impossible, needless, sequence, type Edit } from "./edit";
import { deed, onItem } from "./items";
import { move, moveAll } from "./move";
import { changeQuantity } from "./stacks";

/** Takes one piece in hand. */
export function draw(id: Id): Edit {
  return onItem(id, (item, party) => {
    const owner = ownerOf(party, id);
    if (!owner) return impossible("Give it to someone first.");
    if (item.location.place === "held") return needless(`${item.name} is in hand already.`);
    if (item.quantity === 0) return impossible(`No ${item.name} is left.`);
    return sequence(`${owner.name} drew ${item.name}`, [
      move(id, { parent: owner.id, place: "held" }, { quantity: 1 }),
    ]);
  });
}

/** Where a held thing came from, if that is still on the same sheet; else among what is worn. */
export function stowage(party: Party, held: Item): Destination {
  const { drawnFrom, location } = held;
  const home = drawnFrom && party.items.get(drawnFrom.parent);
  const isAtHand =
    home?.container &&
    ownerOf(party, home.id)?.id === location.parent &&
    !pathTo(party, home.id).includes(held);
  if (!drawnFrom || !isAtHand) return { parent: location.parent, join: true };

  const next = contentsOf(party, home.id).find(
    ({ item }) => item.location.order >= drawnFrom.order,
  );
  return { parent: home.id, before: next?.item.id ?? null, join: true };
}

export function stow(id: Id, force = false): Edit {
  return onItem(id, (item, party) => move(id, stowage(party, item), { force }));
}

/** Uses up one piece. The last one in hand leaves the hand free. */
export function spend(id: Id): Edit {
  return onItem(id, (item, party) =>
    item.quantity === 1 && item.location.place === "held"
      ? sequence(deed(party, id, `used ${item.name}`), [changeQuantity(id, -1), stow(id, true)])
      : changeQuantity(id, -1),
  );
}

/** Carries out one of the rule set's actions: open, take off, bundle and the like. */
export function perform(id: Id, { past, change, place }: Action): Edit {
  return onItem(id, (item, party) => {
    const changed = onItem(id, (current, now) => ({
      party: withItems(now, [{ ...current, ...change }]),
      summary: "",
      subject: id,
    }));
    const moved = place ? [move(id, { parent: item.location.parent, place })] : [];
    return sequence(deed(party, id, `${past} ${item.name}`), [...moved, changed]);
  });
}

function packsOf(party: Party, creature: Id): Id[] {
  return contentsOf(party, creature)
    .filter(({ item }) => isBackpack(item) && ["worn", "held"].includes(item.location.place))
    .map(({ item }) => item.id);
}

/** Drops every backpack that a creature has on its back or in its hands. */
export function dropPacks(creature: Id): Edit {
  return (party, newId) =>
    moveAll(packsOf(party, creature), { parent: creature, place: "dropped" })(party, newId);
}

export function pickUpAll(creature: Id): Edit {
  return (party, newId) => {
    const dropped = contentsOf(party, creature)
      .filter(({ item }) => item.location.place === "dropped")
      .map(({ item }) => item.id);
    return moveAll(dropped, { parent: creature })(party, newId);
  };
}

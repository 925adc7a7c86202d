import type { Id } from "../model/id";
import { priceOf, type Item } from "../model/item";
import {
  DENOMINATIONS,
  gathered,
  valueOfCoins,
  type Coins,
  type Copper,
  type Denomination,
} from "../model/money";
import type { Party } from "../model/party";
import { contentsOf, everything } from "../model/tree";
import { sum } from "../rules/counting";

// A holder is a creature, a container or the stash.

/** A coin of no known value, or of a collector's, is goods rather than money. */
export function denominationOf(item: Item): Denomination | undefined {
  if (item.kind !== "coins" || item.container) return undefined;
  const price = priceOf(item);
  return DENOMINATIONS.find(({ value }) => value === price);
}

function itemsOf(party: Party, holder: Id): Item[] {
  return everything(contentsOf(party, holder)).map(({ item }) => item);
}

export function stacksOf(party: Party, holder: Id, { value }: Denomination): Item[] {
  return itemsOf(party, holder).filter((item) => denominationOf(item)?.value === value);
}

/** At any depth, the most valuable first. */
export function coinsOf(party: Party, holder: Id): Coins[] {
  return gathered(
    itemsOf(party, holder).flatMap((item) => {
      const denomination = denominationOf(item);
      return denomination ? [{ denomination, count: item.quantity }] : [];
    }),
  );
}

export function moneyOf(party: Party, holder: Id): Copper {
  return valueOfCoins(coinsOf(party, holder));
}

/** The part of a creature's money that it has dropped. */
export function moneyOnGround(party: Party, holder: Id): Copper {
  const dropped = contentsOf(party, holder).filter(({ item }) => item.location.place === "dropped");
  return sum(everything(dropped), ({ item }) => (denominationOf(item)?.value ?? 0) * item.quantity);
}

/** The price of everything but money. */
export function worthOf(party: Party, holder: Id): Copper {
  const goods = itemsOf(party, holder).filter((item) => !denominationOf(item));
  return sum(goods, (item) => (priceOf(item) ?? 0) * item.quantity);
}

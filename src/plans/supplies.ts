import type { Item } from "../model/item";
import type { Party } from "../model/party";
import { sum } from "../rules/counting";
import { belongings } from "./find";
import { calledBy } from "./name-matching";

/** How many of something the party has, stash included. */
export function supplyTotal(party: Party, name: string): number {
  const hasName = calledBy(name);
  // A container needs the very name: a Sack is a sack, but an "Arrow case" is no arrow.
  const isSupply = (item: Item) =>
    hasName(item.name) && (!item.container || calledBy(item.name)(name));
  return sum(belongings(party), ({ item }) => (isSupply(item) ? item.quantity : 0));
}

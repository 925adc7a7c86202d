import { ANIMALS } from "../../catalog/animals";
import { CATALOG, COMMON } from "../../catalog/catalog";
import { CATEGORIES, entryOf, type Entry } from "../../catalog/entry";
import { search } from "../../catalog/search";
import type { CreatureBlueprint } from "../../model/blueprint";
import type { Party } from "../../model/party";

export const SHELVES = ["Common", ...CATEGORIES, "Animals"] as const;
export type Shelf = (typeof SHELVES)[number];

export type Ware = Entry | CreatureBlueprint;

const MOST_FOUND = 30;

/** What a search finds on any shelf or, with nothing typed, all that is on one. */
export function waresFor(party: Party, shelf: Shelf, text: string): readonly Ware[] {
  const homebrew = [...party.homebrew.values()].map(({ id, blueprint }) => ({
    ...entryOf("Homebrew", blueprint),
    key: id,
  }));
  const entries = [...homebrew, ...CATALOG];
  if (text !== "") return search<Ware>([...entries, ...ANIMALS], text).slice(0, MOST_FOUND);
  if (shelf === "Common") return COMMON;
  return shelf === "Animals" ? ANIMALS : entries.filter(({ category }) => category === shelf);
}

import type { Item } from "../model/item";
import type { Options } from "../model/party";
import type { Gear } from "../model/tree";
import { counts } from "./counting";
import type { Line } from "./rule-set";

function whyFree(item: Item, options: Options): string | undefined {
  if (item.location.place === "dropped") return "On the ground";
  if (item.location.place === "hauled") return "Hauled, not carried";
  if (item.uncounted) return "Marked as not counted";
  if (item.quantity === 0) return "None left";
  return counts(item, options) ? undefined : "Coins do not count at this table";
}

/** The lines of an explanation for the things that add nothing. */
export function freeLines(gear: readonly Gear[], options: Options): Line[] {
  return gear.flatMap(({ item }) => {
    const rule = whyFree(item, options);
    return rule ? [{ label: item.name, amount: "0", rule }] : [];
  });
}

import { fieldsOf, type Blueprint } from "../model/blueprint";
import type { Id } from "../model/id";
import type { ItemFields } from "../model/item";
import type { Party } from "../model/party";
import { addGear } from "./add-gear";
import type { Destination } from "./destination";
import type { Edit } from "./edit";
import { moveAll, type MoveOptions } from "./move";

/** Gear on its way somewhere: items of the party, or new ones from a catalogue. */
export type Consignment =
  | { readonly items: readonly Id[] }
  | { readonly gear: readonly Blueprint[]; readonly name?: string };

export function deliver(sent: Consignment, to: Destination, options: MoveOptions = {}): Edit {
  if ("items" in sent) return moveAll(sent.items, to, options);
  const { quantity, force } = options;
  const gear = quantity ? sent.gear.map((blueprint) => ({ ...blueprint, quantity })) : sent.gear;
  return addGear(gear, to, { force, name: sent.name });
}

export function partsOf(party: Party, sent: Consignment): ItemFields[] {
  return "items" in sent
    ? sent.items.flatMap((id) => party.items.get(id) ?? [])
    : sent.gear.map(fieldsOf);
}

/** The one item or stack that is being sent, if there is just one. */
export function soleItem(party: Party, sent: Consignment): ItemFields | undefined {
  const [first, second] = partsOf(party, sent);
  return second ? undefined : first;
}

import { priceOfAnimal } from "../../catalog/animals";
import { priceFor } from "../../catalog/entry";
import { deliver } from "../../edits/consignment";
import { addCreature, freeName } from "../../edits/creatures";
import type { Destination } from "../../edits/destination";
import { impossible, isRefusal, type Edit } from "../../edits/edit";
import type { CreatureBlueprint } from "../../model/blueprint";
import type { Id } from "../../model/id";
import { LIMITS } from "../../model/limits";
import { formatNumber } from "../../model/words";
import { buy } from "../../plans/money";
import { act, actFor } from "../acting/act";
import { send } from "../acting/send";
import { showView, viewOf } from "../acting/views";
import type { Ware } from "./shelf";
import { consignmentOf } from "./ware-row";

/** Containers and kits do not stack, so each one is a separate record. */
const MOST_SEPARATE = 50;

/** Why a typed count cannot be added, if it cannot. */
export function countProblem(
  count: number | undefined,
  ware: Ware | undefined,
): string | undefined {
  if (count === undefined || !ware) return undefined;
  if (!("key" in ware)) return count === 1 ? undefined : "Add animals one at a time.";
  const stacks = consignmentOf(ware, 2).gear.length === 1;
  const most = stacks ? LIMITS.quantity : MOST_SEPARATE;
  const isGood = Number.isInteger(count) && count >= 1 && count <= most;
  return isGood ? undefined : `Type a whole number from 1 to ${formatNumber(most)}.`;
}

function arrival(blueprint: CreatureBlueprint): Edit {
  return (party, newId) =>
    addCreature({ ...blueprint, name: freeName(party, blueprint.name) })(party, newId);
}

/** Brings a creature into the party and shows its sheet. */
export function welcomeCreature(blueprint: CreatureBlueprint): void {
  const outcome = actFor(arrival(blueprint));
  if (!isRefusal(outcome) && outcome.subject !== undefined) showView(viewOf(outcome.subject));
}

interface Order {
  readonly count?: number;
  readonly to: Destination;
  /** Who pays. Unset when the gear is simply added. */
  readonly buyer?: Id;
}

function purchase(
  buyer: Id,
  ware: Ware,
  count: number | undefined,
  to: Destination,
  force = false,
): Edit {
  const price = "key" in ware ? priceFor(ware, count) : priceOfAnimal(ware);
  if (price === undefined)
    return () => impossible(`${ware.name} has no price. Add it, then pay what the GM asks.`);
  if (!("key" in ware)) return buy(buyer, arrival(ware), price, ware.name);
  const sent = consignmentOf(ware, count);
  return buy(buyer, deliver(sent, to, { force }), price, sent.name);
}

export function take(ware: Ware, { count, to: chosen, buyer }: Order): boolean {
  // A cart is hauled unless it is put somewhere on purpose.
  const place = chosen.place === "worn" ? undefined : chosen.place;
  const to = { ...chosen, place, join: true } as const;
  if (buyer !== undefined) {
    return act(purchase(buyer, ware, count, to), {
      forced: purchase(buyer, ware, count, to, true),
      stay: true,
    });
  }
  if ("key" in ware) return send(consignmentOf(ware, count), to, { stay: true });
  welcomeCreature(ware);
  return true;
}

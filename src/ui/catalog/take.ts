import { priceFor } from "../../catalog/entry";
import { addCreature, freeName } from "../../edits/creatures";
import type { Destination } from "../../edits/destination";
import { isRefusal } from "../../edits/edit";
import type { CreatureBlueprint } from "../../model/blueprint";
import type { Id } from "../../model/id";
import { LIMITS } from "../../model/limits";
import { formatNumber } from "../../model/words";
import { buy } from "../../plans/money";
import { current } from "../../store/open-party";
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

/** Brings a creature into the party and shows its sheet. */
export function welcomeCreature(blueprint: CreatureBlueprint): void {
  const outcome = actFor(
    addCreature({ ...blueprint, name: freeName(current().party, blueprint.name) }),
  );
  if (!isRefusal(outcome) && outcome.subject !== undefined) showView(viewOf(outcome.subject));
}

interface Order {
  readonly count?: number;
  readonly to: Destination;
  /** Who pays. Unset when the gear is simply added. */
  readonly buyer?: Id;
}

export function take(ware: Ware, { count, to, buyer }: Order): boolean {
  if (!("key" in ware)) {
    welcomeCreature(ware);
    return true;
  }
  const sent = consignmentOf(ware, count);
  if (buyer !== undefined) {
    return act(buy(buyer, [...sent.gear], priceFor(ware, count) ?? 0, sent.name), { stay: true });
  }
  // A cart is hauled unless it is put somewhere on purpose.
  const place = to.place === "worn" ? undefined : to.place;
  return send(sent, { ...to, place, join: true }, { stay: true });
}

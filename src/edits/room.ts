import type { Id } from "../model/id";
import type { Item } from "../model/item";
import { LIMITS } from "../model/limits";
import type { Party } from "../model/party";
import { contentsOf, gearOf, heightOf, pathTo } from "../model/tree";
import { formatNumber } from "../model/words";
import { isOverfull } from "../rules/common-warnings";
import type { Fullness } from "../rules/picture";
import { ruleSetOf, situationIn } from "../rules/registry";
import { impossible, type Refusal } from "./edit";

function fullnessOf(party: Party, container: Item): Fullness {
  const situation = situationIn(party, container.location.parent);
  return ruleSetOf(party).interior(gearOf(party, container), situation).fullness;
}

/** Refuses a change that overfills `parent` or a container around it, or overfills one further. */
function checkRoom(before: Party, after: Party, parent: Id): Refusal | undefined {
  for (const container of pathTo(after, parent).reverse()) {
    const [was, now] = [fullnessOf(before, container), fullnessOf(after, container)];
    if (!isOverfull(now) || now.used <= was.used) continue;
    const reason =
      was.used >= (was.capacity ?? Infinity)
        ? `${container.name} is full: ${was.text}`
        : `${container.name} has no room: that would make ${now.text}`;
    return { refused: "no-room", reason };
  }
  return undefined;
}

/** Refuses what a party file could not hold, after something has arrived in `parent`. */
export function checkLimits(after: Party, parent: Id): Refusal | undefined {
  if (after.items.size > LIMITS.items) {
    return impossible(`A party holds at most ${formatNumber(LIMITS.items)} items.`);
  }
  const depth = pathTo(after, parent).length;
  for (const gear of contentsOf(after, parent)) {
    if (gear.item.quantity > LIMITS.quantity) {
      return impossible(`A stack holds at most ${formatNumber(LIMITS.quantity)}.`);
    }
    if (depth + heightOf(gear) > LIMITS.nesting) {
      return impossible(`Containers nest at most ${LIMITS.nesting} deep.`);
    }
  }
  return undefined;
}

export function checkArrival(before: Party, after: Party, parent: Id, force = false) {
  return checkLimits(after, parent) ?? (force ? undefined : checkRoom(before, after, parent));
}

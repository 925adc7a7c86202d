import { isArmor, isBelt, isShield } from "../../model/item";
import type { Gear } from "../../model/tree";
import { WT } from "../../model/weight";
import { counted, formatNumber } from "../../model/words";
import { filling, sum } from "../counting";
import type { Interior } from "../picture";
import { trueWeight } from "../true-weight";
import { fullnessByWeight, weighed } from "../weighing";
import { slotsOf } from "./containers";
import { layOut, weightOfAll, type Scale } from "./slots";

export function interior(container: Gear, scale: Scale): Interior {
  const { options } = scale;
  const contents = filling(container, options);
  const weight = weightOfAll(contents, scale);
  const slots = slotsOf(container.item);
  if (!slots) return { fullness: fullnessByWeight(container, weight, options) };

  const segments = layOut(contents, { size: slots.size, round: Math.ceil }, scale);
  const used = sum(segments, ({ size }) => size);
  const text = `${formatNumber(used)} of ${counted(slots.count, "slot")}`;
  return {
    fullness: { used, capacity: slots.count, text },
    unsuitable: unsuitableIn(container, scale),
    detail: weighed(weight, options),
    grid: { cells: slots.count, perRow: slots.count > 8 ? 8 : 4, segments },
  };
}

/** Belts and pouches are for small things; a belt takes containers too. */
function unsuitableIn(container: Gear, { options }: Scale): Gear[] {
  const onBelt = isBelt(container.item);
  if (!onBelt && container.item.container !== "pouch") return [];
  return filling(container, options).filter((gear) => {
    const { item } = gear;
    if (item.container) return !onBelt && trueWeight(gear, options) >= WT;
    return item.weight >= WT || item.kind === "two-handed" || isArmor(item) || isShield(item);
  });
}

import { bodyWeightOf } from "../../model/creature";
import { isArmor, type Item } from "../../model/item";
import type { Options } from "../../model/party";
import { stepsFromMedium, type Size } from "../../model/size";
import type { Bearer, Gear } from "../../model/tree";
import { STONE, WT, type Weight } from "../../model/weight";
import { burdening, carriedCreatures, carriedGear, sum } from "../counting";
import { isOn } from "../option";
import type { Segment } from "../picture";
import type { Situation } from "../rule-set";
import { weighed } from "../weighing";
import { minimumOf, slotsOf, tareOf } from "./containers";
import { formatWt } from "./limits";
import { ROUND_ITEMS_DOWN } from "./options";

/** What weighing needs to know of a situation. */
export type Scale = Pick<Situation, "options" | "bearer">;

/** How a grid turns weight into slots. */
export interface SlotRule {
  readonly size: Weight;
  readonly round: (slots: number) => number;
}

const LEAST_SCALED_ARMOR = STONE / 2;

export function mainSheetRule(options: Options): SlotRule {
  return { size: WT, round: isOn(options, ROUND_ITEMS_DOWN) ? Math.floor : Math.ceil };
}

/** The rule of the grid that a situation is in. Unset in a container that goes by weight. */
export function slotRuleIn({ within, options }: Situation): SlotRule | undefined {
  const container = within.at(-1);
  if (!container) return mainSheetRule(options);
  const slots = slotsOf(container.item);
  return slots && { size: slots.size, round: Math.ceil };
}

export function armorSize(item: Item, { bearer }: Scale): Size {
  return item.fits ?? bearer?.creature.size ?? "medium";
}

/** Armor doubles or halves for each size from Medium, but never shrinks below half a stone. */
export function pieceWeight(item: Item, scale: Scale): Weight {
  if (!isArmor(item)) return item.weight;
  const scaled = Math.round(item.weight * 2 ** stepsFromMedium(armorSize(item, scale)));
  return Math.max(scaled, Math.min(item.weight, LEAST_SCALED_ARMOR));
}

export function weightOfAll(gear: readonly Gear[], scale: Scale): Weight {
  return sum(gear, (each) => passedWeight(each, scale));
}

/** What gear weighs to whatever holds it. A container rounds up to a wt, at every level. */
export function passedWeight(gear: Gear, scale: Scale): Weight {
  const { item } = gear;
  if (!item.container) return pieceWeight(item, scale) * item.quantity;
  const contents = weightOfAll(burdening(gear, scale.options), scale);
  return Math.ceil(Math.max(contents + tareOf(item), minimumOf(item)) / WT) * WT;
}

export function canBundle(item: Item, scale: Scale): boolean {
  return !item.container && pieceWeight(item, scale) < WT;
}

export function isAlwaysBundled({ kind }: Item): boolean {
  return kind === "ammunition" || kind === "coins";
}

export function isBundle(item: Item, scale: Scale): boolean {
  return isAlwaysBundled(item) || (item.bundled && canBundle(item, scale));
}

function slotsFor(weight: Weight, { size, round }: SlotRule): number {
  return Math.max(1, round(weight / size));
}

export function slotsFilled(gear: Gear, rule: SlotRule, scale: Scale): number {
  const { item } = gear;
  return item.container || isBundle(item, scale)
    ? slotsFor(passedWeight(gear, scale), rule)
    : slotsFor(pieceWeight(item, scale), rule) * item.quantity;
}

/** The coins of a grid when there are several stacks, which then make one bundle. */
export function pooledCoins(gear: readonly Gear[]): Gear[] {
  const coins = gear.filter(({ item }) => item.kind === "coins" && !item.container);
  return coins.length > 1 ? coins : [];
}

export function layOut(gear: readonly Gear[], rule: SlotRule, scale: Scale): Segment[] {
  const coins = pooledCoins(gear);
  const pooled = new Set(coins);
  const segments: Segment[] = [];
  for (const each of gear) {
    if (!pooled.has(each)) {
      segments.push({ of: "item", id: each.item.id, size: slotsFilled(each, rule, scale) });
    } else if (each === coins[0]) {
      const weight = weightOfAll(coins, scale);
      const caption = weighed(weight, scale.options);
      segments.push({ of: "pool", label: "Coins", caption, size: slotsFor(weight, rule) });
    }
  }
  return segments;
}

export function bodySlots({ creature }: Bearer): number {
  return Math.ceil(bodyWeightOf(creature) / WT);
}

export function mainSheet(bearer: Bearer, options: Options): Segment[] {
  return [
    ...layOut(carriedGear(bearer, options), mainSheetRule(options), { bearer, options }),
    ...carriedCreatures(bearer).map((cargo): Segment => {
      const size = bodySlots(cargo) + loadOf(cargo, options);
      return { of: "creature", id: cargo.creature.id, size, caption: formatWt(size) };
    }),
  ];
}

/** Load is the number of main-sheet slots filled. */
export function loadOf(bearer: Bearer, options: Options): number {
  return sum(mainSheet(bearer, options), ({ size }) => size);
}

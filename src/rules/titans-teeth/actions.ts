import { isBackpack, isBelt } from "../../model/item";
import type { Gear } from "../../model/tree";
import { counted } from "../../model/words";
import type { Action, Situation } from "../rule-set";
import { formatTime, FREE, isOnBack, MOVE, timeToPutOn } from "./reach";
import { canBundle, isAlwaysBundled, slotRuleIn, slotsFilled } from "./slots";

function lid({ item }: Gear): Action[] {
  if (!item.container || isBelt(item)) return [];
  const closing = item.container === "pouch" ? FREE : MOVE;
  return item.open
    ? [{ label: "Close", past: "closed", note: formatTime(closing), change: { open: false } }]
    : [{ label: "Open", past: "opened", note: formatTime(MOVE), change: { open: true } }];
}

function straps({ item }: Gear, situation: Situation): Action[] {
  if (!isBackpack(item) || !situation.bearer || situation.within.length > 0) return [];
  if (!isOnBack(item, situation)) {
    const note = formatTime(timeToPutOn(item.released));
    return [{ label: "Put on", past: "put on", note, change: { released: false }, place: "worn" }];
  }
  const takeOff: Action = {
    label: "Take off",
    past: "took off",
    note: formatTime(MOVE),
    change: { released: false },
    place: "held",
  };
  const release: Action = {
    label: "Quick release",
    past: "released",
    note: `${formatTime(FREE)}; ${formatTime(timeToPutOn(true))} to put back`,
    change: { released: true },
    place: "held",
  };
  return item.container === "quickrelease-backpack" ? [takeOff, release] : [takeOff];
}

function twine(gear: Gear, situation: Situation): Action[] {
  const { item } = gear;
  if (isAlwaysBundled(item) || !canBundle(item, situation)) return [];
  if (item.bundled) return [{ label: "Untie", past: "untied", change: { bundled: false } }];
  if (item.quantity < 2) return [];

  const rule = slotRuleIn(situation);
  const bundle = { ...gear, item: { ...item, bundled: true } };
  const saved = rule
    ? slotsFilled(gear, rule, situation) - slotsFilled(bundle, rule, situation)
    : 0;
  const note = saved > 0 ? `saves ${counted(saved, "slot")}` : undefined;
  return [{ label: "Bundle", past: "bundled", note, change: { bundled: true } }];
}

export function actions(gear: Gear, situation: Situation): Action[] {
  return [...lid(gear), ...straps(gear, situation), ...twine(gear, situation)];
}

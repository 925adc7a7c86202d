// Completes a line's things from the lines around it.

import type { Verdict } from "../judging/verdict";
import { allLines, type Line } from "../structure/line";
import { isCoins, type Thing } from "../words/item-phrase";
import { matchNamedArms, namesThing } from "../words/recognize";
import { readRemarks } from "../words/remarks";
import { splitDescription } from "../words/text";
import { isCategory } from "../words/topics";

const FIGURE_FIELD =
  /^(?:weigh|wt|qty|quantity|count|cost|price|value|bulk|held|holder|owner|carried|bearer)/i;

/** A thing with the figures and words of the lines that describe it. */
function withDetails(thing: Thing, { below, at }: Line): Thing {
  const texts = allLines(below).map(({ text }) => text);
  const figures = texts.filter((text) => FIGURE_FIELD.test(text)).join("; ");
  const { basis, gone, within, carrier, ...fields } = readRemarks(figures, at).fields;
  const { quantity = fields.quantity } = thing.item;
  const notes = [thing.item.notes, ...texts].filter(Boolean).join("\n");
  return {
    ...thing,
    basis: thing.basis ?? basis,
    carrier: thing.carrier ?? carrier,
    item: { ...fields, ...thing.item, quantity, notes },
  };
}

const POTION_WORDS =
  /potion|\bpot\b|elixir|philter|oil|vial|flask|bottle|draught|tonic|salve|brew/i;

/** Under "Scrolls", "Shield" is a scroll. Under "Gems", "2 x 50 gp" is two gems. */
function nameUnder(label: string, name: string): string {
  if (/^(?:spell )?scrolls$/i.test(label) && !/scroll|case|map/i.test(name))
    return `Scroll of ${name}`;
  if (/^potions$/i.test(label) && !POTION_WORDS.test(name) && !namesThing(name))
    return `Potion of ${name}`;
  return /^gem/i.test(label) && name === "X" ? "Gem" : name;
}

/** `title` is the heading above the line. */
export function completeThings(
  line: Line,
  { role, topic, things = [] }: Verdict,
  title: string,
): Thing[] {
  const isDescribed = topic === "details" && line.below.length > 0 && role !== "coins";
  const [head, rest] = splitDescription(line.text);
  const label = rest !== "" && isCategory(head) ? head : title;
  return things.map((written, index) => {
    const thing = index === 0 && isDescribed ? withDetails(written, line) : written;
    if (isCoins(thing)) return thing;
    const item = { ...thing.item, name: nameUnder(label, thing.item.name) };
    return { ...thing, item, match: matchNamedArms(item)?.name };
  });
}

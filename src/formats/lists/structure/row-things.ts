// Reads the things that one row of a table of gear names.

import { withDefaults, type Blueprint } from "../../../model/blueprint";
import { GOLD_PIECE } from "../../../model/money";
import type { Row } from "../../tables/table";
import { listsSeveralItems } from "../words/clauses";
import { coinNamed, expandCoins, isMoneyLabel, readCoins } from "../words/coins";
import type { ItemPhrase, Thing } from "../words/item-phrase";
import { readPhrase } from "../words/phrase";
import { namesThing } from "../words/recognize";
import { readRemarks, saysGone } from "../words/remarks";
import { withoutAsides } from "../words/text";
import { readList } from "../words/things";
import { CellReader } from "./cells";
import { readRowDetails } from "./row-details";

/** A longer cell is a name and a description. */
const LONGEST_PLAIN_NAME = 40;

/** A name's own figures count, unless the columns give others: then they are part of the name. */
function itemOfName(
  name: string,
  item: Blueprint,
  quantity: number | undefined,
  isWeighed: boolean,
): Blueprint {
  if (item.quantity === undefined) {
    const hasOnlyNotes = Object.keys(item).sort().join() === "name,notes";
    const isPlain = hasOnlyNotes && name.length <= LONGEST_PLAIN_NAME;
    return isPlain || (isWeighed && item.weight !== undefined)
      ? { name, quantity }
      : { ...item, quantity };
  }
  // With a weight, "Rations (5 days)" is one lot. So is "Arrows (20)" with a different quantity.
  const differs = quantity !== undefined && quantity !== item.quantity;
  if (isWeighed && (differs || /\(\d+ days?\)/i.test(name))) return { name, quantity };
  return { ...item, quantity: differs ? item.quantity * quantity : item.quantity };
}

/** The thing that a row names, with a count or a weight taken out of its name or notes if need be. */
function readRowPhrase(row: Row, name: string, cells: CellReader): ItemPhrase {
  const quantity = cells.quantity(row);
  const weighed = cells.weight(row);
  const { item, ...phrase } = readPhrase(name, row.at);
  const details = readRowDetails(row, cells);
  const remarks = details.notes ? readRemarks(details.notes, row.at).fields : {};
  const { weight, basis } =
    weighed ?? (item.weight === undefined ? remarks : { ...phrase, weight: undefined });
  const isUnreadable = !weighed && cells.hasWeight(row);
  const given = { ...details, weight, ...(isUnreadable && { needsWeight: true }) };
  const gone = phrase.gone ?? row.cells.find((cell) => cell !== name && saysGone(cell));
  return {
    item: withDefaults(itemOfName(name, item, quantity, !!weighed), given),
    basis,
    within: cells.within(row) ?? phrase.within ?? remarks.within,
    carrier: phrase.carrier ?? remarks.carrier,
    gone: cells.isTicked(row, "sold") ? "sold" : gone,
  };
}

/** Ends the sum in "3 gp, 5 sp, a ruby". */
const SUM_END = /, (?!\d)/;

/** A row named "Coins" has its sum in its notes, its price or its quantity. */
function readMoneyRow(row: Row, name: string, phrase: ItemPhrase): Thing[] | undefined {
  const { price, quantity = 1, weight } = phrase.item;
  const stacksOf = (coins: string) => expandCoins({ ...phrase, item: { name: coins, weight } });
  for (const cell of row.cells) {
    const [coins = "", ...others] = cell.split(SUM_END);
    if (cell === name || !readCoins(coins)) continue;
    const things = readList(others.join(", "), row.at).filter(({ item }) => namesThing(item.name));
    return [...stacksOf(coins), ...things];
  }
  return price && quantity === 1 ? stacksOf(`${price / GOLD_PIECE} gp`) : undefined;
}

export function readRowThings(row: Row, cells: CellReader): Thing[] {
  const name = cells.name(row).replace(/:$/, "") + cells.length(row);
  const isCounted = cells.hasQuantity(row);
  if (!isCounted && !cells.hasWeight(row) && listsSeveralItems(name, row.at)) {
    const within = cells.within(row);
    return readList(name, row.at).map((thing) => ({ ...thing, within: thing.within ?? within }));
  }
  const phrase = readRowPhrase(row, name, cells);
  const isCoin = coinNamed(name) !== undefined;
  const isPurse = isMoneyLabel(withoutAsides(name)) || (isCoin && !isCounted);
  const money = isPurse ? readMoneyRow(row, name, phrase) : undefined;
  if (money) return money;
  return expandCoins(
    isCoin ? { ...phrase, item: { ...phrase.item, name, price: undefined } } : phrase,
  );
}

import { coinBlueprint } from "../catalog/coins";
import { addGear } from "../edits/add-gear";
import { checkDestination } from "../edits/destination";
import { GONE, impossible, needless, sequence, type Edit } from "../edits/edit";
import { deed, deleteItems, onItem } from "../edits/items";
import { mostThatFit, move } from "../edits/move";
import { changeQuantity } from "../edits/stacks";
import { blueprintOf } from "../model/blueprint";
import type { Id } from "../model/id";
import { stackName, type Item } from "../model/item";
import { formatMoney, tidied, valueOfCoins, type Coins, type Copper } from "../model/money";
import { contentsOf, nameOf, ownerOf, pathTo, type Gear } from "../model/tree";
import { capitalized, formatNumber, listed } from "../model/words";
import { deal, inCoins, payment, wholeCoins } from "./change";
import { homesIn } from "./homes";
import { coinsOf, denominationOf, moneyOf, stacksOf } from "./purse";

/** Sends so many coins to a holder. */
type Send = (parent: Id, quantity: number, force?: boolean) => Edit;

function fill(purses: readonly Id[], holder: Id, count: number, send: Send): Edit {
  const [purse, ...others] = purses;
  if (purse === undefined) return send(holder, count, true);
  return (party, newId) => {
    const fitting = mostThatFit(party, count, (quantity) => send(purse, quantity));
    return sequence("", [
      ...(fitting > 0 ? [send(purse, fitting)] : []),
      ...(fitting < count ? [fill(others, holder, count - fitting, send)] : []),
    ])(party, newId);
  };
}

/** Into whatever a creature keeps such coins in already, then its pouches; the rest go loose. */
function pocket(holder: Id, { denomination, count }: Coins, send: Send): Edit {
  return (party, newId) => {
    const homes = party.creatures.has(holder) ? homesIn(contentsOf(party, holder)) : [];
    const containers = homes.map(({ container }) => container);
    const isSame = ({ item }: Gear) => denominationOf(item)?.value === denomination.value;
    const purses = [
      ...containers.filter(({ contents }) => contents.some(isSame)),
      ...containers.filter(({ item }) => item.container === "pouch"),
    ].map(({ item }) => item.id);
    return fill([...new Set(purses)], holder, count, send)(party, newId);
  };
}

function mint(holder: Id, coins: Coins): Edit {
  return (party, newId) => {
    // New coins take after those at hand, so that they join a stack called "gp" or "Gold".
    const [item] = stacksOf(party, holder, coins.denomination).filter(({ notes }) => !notes);
    const like = item ? blueprintOf({ item, contents: [] }) : coinBlueprint(coins.denomination, 1);
    const send: Send = (parent, quantity, force) =>
      addGear([{ ...like, quantity }], { parent, place: "worn", join: true }, { force });
    return pocket(holder, coins, send)(party, newId);
  };
}

/** Takes so many coins from a holder's stacks in turn, those on the ground last. */
function drawOn(holder: Id, coins: Coins, take: (stack: Id, count: number) => Edit): Edit {
  return (party, newId) => {
    const isDropped = ({ id }: Item) => Number(pathTo(party, id)[0]?.location.place === "dropped");
    let owed = coins.count;
    const takings = stacksOf(party, holder, coins.denomination)
      .sort((a, b) => isDropped(a) - isDropped(b))
      .flatMap(({ id, quantity }) => {
        const count = Math.min(owed, quantity);
        owed -= count;
        return count > 0 ? [take(id, count)] : [];
      });
    return sequence("", takings)(party, newId);
  };
}

function written(coins: readonly Coins[]): string {
  return coins
    .map(({ denomination, count }) => `${formatNumber(count)} ${denomination.code}`)
    .join(" ");
}

/** Part of a copper costs a whole one. */
const charged = (price: Copper) => Math.ceil(tidied(price));
const isSum = (amount: number) => Number.isFinite(amount) && amount >= 0;
const NOT_A_SUM = impossible("Enter a sum of 0 or more.");

export function receive(holder: Id, coins: readonly Coins[]): Edit {
  return (party, newId) => {
    if (!coins.every(({ count }) => isSum(count))) return NOT_A_SUM;
    const whole = wholeCoins(coins);
    if (whole.length === 0) return needless("That is less than a copper piece.");
    const summary = capitalized(`${nameOf(party, holder)} received ${written(whole)}`);
    return sequence(
      summary,
      whole.map((each) => mint(holder, each)),
    )(party, newId);
  };
}

/** Makes change as needed. */
export function pay(holder: Id, price: Copper): Edit {
  return (party, newId) => {
    if (!isSum(price)) return NOT_A_SUM;
    const unreachable = checkDestination(party, { parent: holder });
    if (unreachable) return unreachable;
    const owed = charged(price);
    if (owed === 0) return needless("There is nothing to pay.");

    const who = capitalized(nameOf(party, holder));
    const money = moneyOf(party, holder);
    if (money < owed) {
      const has = money === 0 ? "no money" : `only ${formatMoney(money)}`;
      return impossible(`${who} cannot pay ${formatMoney(owed)}, having ${has}.`);
    }
    const steps = payment(coinsOf(party, holder), owed).map((coins) =>
      coins.count > 0
        ? drawOn(holder, coins, (stack, count) => changeQuantity(stack, -count, true))
        : mint(holder, { ...coins, count: -coins.count }),
    );
    const outcome = sequence(`${who} paid ${formatMoney(owed)}`, steps)(party, newId);
    return "party" in outcome ? { ...outcome, subject: undefined } : outcome;
  };
}

/** `delivery` brings what is bought, of which `price` and `name` are those of the whole. */
export function buy(creature: Id, delivery: Edit, price: Copper, name: string): Edit {
  return (party, newId) => {
    const cost = formatMoney(charged(price));
    const summary = capitalized(`${nameOf(party, creature)} bought ${name} for ${cost}`);
    return sequence(summary, [pay(creature, price), delivery])(party, newId);
  };
}

function partWith(id: Id): Edit {
  return (party, newId) => {
    const outcome = deleteItems([id])(party, newId);
    return "party" in outcome ? { ...outcome, spent: [id] } : outcome;
  };
}

/** `price` is for all the pieces sold. What was in a container is not sold with it. */
export function sell(id: Id, quantity: number, price: Copper): Edit {
  return onItem(id, (item, party) => {
    if (!isSum(price)) return NOT_A_SUM;
    if (!Number.isInteger(quantity) || quantity < 1) {
      return impossible("Choose a whole number from 1 up.");
    }
    const proceeds = inCoins(Math.floor(tidied(price)));
    const what = stackName({ name: item.name, quantity });
    return sequence(deed(party, id, `sold ${what} for ${formatMoney(valueOfCoins(proceeds))}`), [
      quantity === item.quantity ? partWith(id) : changeQuantity(id, -quantity),
      receive(ownerOf(party, id)?.id ?? item.location.parent, proceeds),
    ]);
  });
}

/** Gives each the same value in the coins that are there. What will not divide stays. */
export function splitCoins(place: Id, creatures: readonly Id[]): Edit {
  return (party, newId) => {
    if (!creatures.every((id) => party.creatures.has(id))) return GONE;
    const among = [...new Set(creatures)].filter((id) => !party.creatures.get(id)?.absent);
    if (among.length === 0) return impossible("Choose who gets a share.");
    const pile = coinsOf(party, place);
    if (pile.length === 0) return impossible(`There are no coins in ${nameOf(party, place)}.`);
    const hands = deal(pile, among.length);
    const share = valueOfCoins(hands[0] ?? []);
    if (share === 0) return impossible(`${written(pile)} will not go ${among.length} ways.`);

    const steps = among.flatMap((creature, at) =>
      (hands[at] ?? []).map((coins) =>
        drawOn(place, coins, (stack, count) => {
          const send: Send = (parent, quantity, force) =>
            move(stack, { parent, join: true }, { quantity, force });
          return pocket(creature, { ...coins, count }, send);
        }),
      ),
    );
    const names = listed(among.map((id) => nameOf(party, id)));
    const rest = valueOfCoins(pile) - share * among.length;
    const got = `${formatMoney(share)}${among.length > 1 ? " each" : ""}`;
    const summary = `${names} took ${got}${rest > 0 ? `, leaving ${formatMoney(rest)}` : ""}`;
    return sequence(summary, steps)(party, newId);
  };
}

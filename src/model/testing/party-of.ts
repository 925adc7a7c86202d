import { isRefusal } from "../../edits/edit";
import { readPartyFile } from "../../formats/party-file/read";
import { encumbranceOf } from "../../rules/registry";
import { runAndDescribe } from "../../store/describe-event";
import { countingIds, STASH } from "../id";
import { stackName } from "../item";
import { contentsOf } from "../tree";
import { nextId } from "./next-id";

/** A party written as in a party file. Ids are names: "Torch", then "Torch 2", and so on. */
export function partyOf(rules, creatures, { stash = [], ...options } = {}) {
  const seen = new Map();
  const identified = ({ items, ...record }) => {
    const count = (seen.get(record.name) ?? 0) + 1;
    seen.set(record.name, count);
    const id = count === 1 ? record.name : `${record.name} ${count}`;
    return { id, ...record, ...(items && { items: items.map(identified) }) };
  };
  const file = { creatures: creatures.map(identified), stash: stash.map(identified) };
  const header = { format: "haversack", version: 1, rules, options };
  const { party, notes } = readPartyFile({ ...header, ...file }, countingIds("effect "));
  if (notes.length > 0) throw new Error(notes.join("\n"));
  return party;
}

/** A party of one, called Mara. */
export function sheetOf(rules, items, creature = {}, options = {}) {
  return partyOf(rules, [{ name: "Mara", ...creature, items }], options);
}

export function encumbranceOn(party, id = "Mara") {
  return encumbranceOf(party, party.creatures.get(id));
}

export function attempted(party, edit) {
  return runAndDescribe(party, edit, () => nextId("new "));
}

/** The party after some edits, none of which may be refused. */
export function edited(party, ...edits) {
  return edits.reduce((current, edit) => {
    const outcome = attempted(current, edit);
    if (isRefusal(outcome)) throw new Error(`Refused: ${outcome.reason}`);
    return outcome.party;
  }, party);
}

/** "Sword (held), Backpack [Torch ×4]". */
export function layout(party, holder = "Mara") {
  const written = ({ item, contents }) => {
    const marks = [
      item.bundled && "bundled",
      item.location.place !== "worn" && item.location.place,
    ];
    const state = marks.filter(Boolean).map((mark) => ` (${mark})`);
    return stackName(item) + state.join("") + (contents[0] ? ` [${layout(party, item.id)}]` : "");
  };
  return contentsOf(party, holder).map(written).join(", ");
}

/** How many there are of each thing, leaving out any that no creature or stash leads to. */
export function census(party) {
  const totals = {};
  const visit = ({ item, contents }) => {
    if (item.quantity > 0) totals[item.name] = (totals[item.name] ?? 0) + item.quantity;
    contents.forEach(visit);
  };
  for (const holder of [...party.creatures.keys(), STASH]) contentsOf(party, holder).forEach(visit);
  return totals;
}

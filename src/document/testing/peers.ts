import * as Y from "yjs";
import { isRefusal } from "../../edits/edit";
import { withCreature } from "../../model/add-to-party";
import { countingIds } from "../../model/id";
import { emptyParty } from "../../model/party";
import { nextId } from "../../model/testing/next-id";
import { runAndDescribe } from "../../store/describe-event";
import { PartyDocument } from "../party-document";

const MARA = [
  { name: "Torch", weight: 10_000, quantity: 10 },
  { name: "Torch", weight: 10_000, quantity: 3 },
  { name: "Potion", weight: 5000 },
  { name: "Sack", container: "other", contents: [{ name: "Rope", weight: 100_000 }] },
  { name: "Satchel", container: "other" },
];

/** Mara has torches, spares, potion, sack (with rope) and satchel, under those ids. */
export function startingParty() {
  const ids = ["torches", "spares", "potion", "sack", "rope", "satchel"];
  let party = emptyParty("The Lantern Bearers", "pounds");
  party = withCreature(party, { name: "Mara", gear: MARA }, "mara", () => ids.shift());
  const odo = { name: "Odo", gear: [{ name: "Arrow", weight: 500, quantity: 20 }] };
  party = withCreature(party, odo, "odo", countingIds("odo"));
  return withCreature(party, { name: "Bay", size: "large", mount: true }, "bay", countingIds("b"));
}

/** Yjs settles ties by client id, so a test that gives one is repeatable. */
export function copyOf(document, clientID) {
  const doc = new Y.Doc();
  if (clientID !== undefined) doc.clientID = clientID;
  Y.applyUpdate(doc, Y.encodeStateAsUpdate(document.doc));
  return new PartyDocument(doc);
}

/** Makes an edit that must not be refused. Returns its entry’s id. */
export function edit(document, change) {
  const outcome = runAndDescribe(document.party, change, () => nextId("made"));
  if (isRefusal(outcome)) throw new Error(outcome.reason);
  return document.write(outcome);
}

/** Brings every copy up to date with every other. */
export function sync(...documents) {
  const updates = documents.map(({ doc }) => Y.encodeStateAsUpdate(doc));
  for (const { doc } of documents) for (const update of updates) Y.applyUpdate(doc, update);
}

/** How many pieces there are of each thing, less any that are overdrawn. */
export function census({ items }) {
  const counts = {};
  for (const { name, quantity, overdrawn = 0 } of items.values()) {
    counts[name] = (counts[name] ?? 0) + quantity - overdrawn;
  }
  return counts;
}

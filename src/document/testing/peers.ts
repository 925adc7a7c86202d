import * as Y from "yjs";
import { withCreature } from "../../model/blueprint";
import { countingIds } from "../../model/id";
import { emptyParty } from "../../model/party";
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

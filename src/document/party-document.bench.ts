import { bench, describe } from "vitest";
import * as Y from "yjs";
import { withGear } from "../model/blueprint";
import { countingIds } from "../model/id";
import { withItems } from "../model/party";
import { PartyDocument } from "./party-document";
import { startingParty } from "./testing/peers";

function partyOf(size) {
  const contents = Array.from({ length: 19 }, () => ({ name: "Torch", weight: 100, quantity: 4 }));
  const sacks = Array.from({ length: size / 20 }, () => ({ name: "Sack", contents }));
  return withGear(startingParty(), "bay", sacks, countingIds("item"));
}

describe.each([300, 5000])("a party of %i items", (size) => {
  const document = PartyDocument.of(partyOf(size));
  const stored = Y.encodeStateAsUpdate(document.doc);

  bench("open", () => {
    const doc = new Y.Doc();
    Y.applyUpdate(doc, stored);
    void new PartyDocument(doc).party;
  });

  bench("write one move and read it back", () => {
    const { location, ...potion } = document.party.items.get("potion");
    const parent = location.parent === "odo" ? "mara" : "odo";
    const party = withItems(document.party, [{ ...potion, location: { ...location, parent } }]);
    document.write({ party, summary: "Moved Potion" });
    void document.party;
  });
});

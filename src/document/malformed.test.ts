import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as Y from "yjs";
import { addGear } from "../edits/add-gear";
import { updateItem } from "../edits/items";
import { move } from "../edits/move";
import { RULE_SETS, verdictOf } from "../rules/registry";
import { CREATURE_FIELDS, EFFECT_FIELDS, ITEM_FIELDS } from "./fields";
import { PartyDocument } from "./party-document";
import { copyOf, edit, startingParty, sync } from "./testing/peers";

function receiving(spoil) {
  const document = PartyDocument.of(startingParty());
  const peer = copyOf(document);
  spoil(peer.doc);
  sync(document, peer);
  return document;
}

describe("malformed data from a peer", () => {
  it.each([
    ["weight", "heavy", 0],
    ["weight", NaN, 0],
    ["weight", -1, 0],
    ["kind", "spoon", undefined],
    ["uses", { left: 1 }, undefined],
    ["notes", new Uint8Array(2), undefined],
  ])("reads a %s of %s as unset", (field, value, read) => {
    const { party } = receiving((doc) => doc.getMap("items").set(`potion/${field}`, value));
    expect(party.items.get("potion")[field]).toBe(read);
  });

  it("stashes an item whose order key would break the next move", () => {
    const location = { parent: "mara", place: "worn", order: "a00" };
    const document = receiving((doc) => doc.getMap("items").set("potion/location", location));
    edit(document, move("rope", { parent: "(stash)" }));
    expect(document.party.items.get("potion").location.parent).toBe("(stash)");
  });

  it("keeps a field that it does not know, through an edit of the same item", () => {
    const document = receiving((doc) => doc.getMap("items").set("potion/taste", "mint"));
    edit(document, move("potion", { parent: "odo" }));
    expect(document.party.items.get("potion")).not.toHaveProperty("taste");
    expect(document.doc.getMap("items").get("potion/taste")).toBe("mint");
  });

  it("ignores shared types and list entries where plain values belong", () => {
    const document = PartyDocument.of(startingParty());
    const stranger = new Y.Doc();
    stranger.getArray("items").push(["potion"]);
    stranger.getMap("creatures").set("odo/icon", new Y.Text("x"));
    stranger.getArray("log").push([null, new Y.Map(), { summary: 1, at: 1 }]);
    Y.applyUpdate(document.doc, Y.encodeStateAsUpdate(stranger));
    expect(document.party).toEqual(startingParty());
    expect(document.changes).toEqual([]);
  });

  it("undoes an edit of a field that held a shared type", () => {
    const document = receiving((doc) => doc.getMap("items").set("potion/notes", new Y.Map()));
    document.revert(edit(document, updateItem("potion", { notes: "Fizzy" })), "Undid");
    expect(document.party).toEqual(startingParty());
  });

  it("never stops a party from being judged or edited", () => {
    const ids = ["mara", "odo", "sack", "satchel", "rope", "torches", "party", "(stash)", ""];
    const id = fc.constantFrom(...ids);
    const cell = fc.tuple(
      fc.constantFrom("party", "options", "creatures", "effects", "items", "homebrew"),
      id,
      fc.constantFrom(
        ...Object.keys({ ...ITEM_FIELDS, ...CREATURE_FIELDS, ...EFFECT_FIELDS }),
        ...["count", "+:1", "deleted", "mergedInto", "blueprint", "supplies", "__proto__"],
      ),
      fc.oneof(
        id,
        fc.jsonValue({ maxDepth: 2 }).filter((json) => !JSON.stringify(json).includes("constr")),
        fc.double(),
        fc.record({ parent: id, place: fc.constantFrom("worn", "held"), order: fc.constant("a1") }),
        fc.record({ base: fc.oneof(fc.integer(), fc.double()), epoch: fc.string() }),
      ),
    );
    const property = fc.property(fc.array(cell, { maxLength: 200, size: "max" }), (cells) => {
      const document = receiving((doc) => {
        for (const [table, row, field, value] of cells) {
          doc.getMap(table).set(`${row}/${field}`, structuredClone(value));
        }
      });
      for (const { id: rules } of RULE_SETS) {
        const party = { ...document.party, rules };
        for (const creature of party.creatures.values()) verdictOf(party, creature);
      }
      edit(document, addGear([{ name: "Candle" }], { parent: "(stash)" }));
      expect([...copyOf(document).party.items.values()].map(({ name }) => name)).toContain(
        "Candle",
      );
    });
    fc.assert(property, { seed: 9, numRuns: 150 });
  });
});

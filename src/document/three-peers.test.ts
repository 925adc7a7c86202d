import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as Y from "yjs";
import { isRefusal } from "../edits/edit";
import { changeQuantity } from "../edits/stacks";
import { conservingEdit, randomEdit } from "../edits/testing/random-edit";
import { readPartyFile } from "../formats/party-file/read";
import { writePartyFile } from "../formats/party-file/write";
import { countingIds, STASH } from "../model/id";
import { contentsOf, everything } from "../model/tree";
import { PartyDocument } from "./party-document";
import { census, copyOf, startingParty } from "./testing/peers";

const SEEDED = { seed: 3, numRuns: 120 };

const usingSome = fc.tuple(fc.nat(99), fc.constantFrom(-3, -1, 2)).map(([which, change]) => {
  return (party, newId) => {
    const ids = [...party.items.keys()].sort();
    return { ...changeQuantity(ids[which % ids.length], change)(party, newId), isUse: true };
  };
});

function evening(edits, { undoing = false } = {}) {
  const who = fc.nat(2);
  const turn = fc.oneof(
    { weight: 5, arbitrary: fc.record({ who, edit: edits }) },
    { weight: 5, arbitrary: fc.record({ who, receive: fc.nat(99), again: fc.boolean() }) },
    { weight: Number(undoing), arbitrary: fc.record({ who, undo: fc.constant(true) }) },
  );
  return fc.array(turn, { maxLength: 120, size: "max" });
}

/** Updates arrive late, in any order, and some of them twice. In the end they all arrive. */
function play(turns) {
  const start = copyOf(PartyDocument.of(startingParty()));
  const peers = [1, 2, 3].map((id) => ({
    document: copyOf(start, id),
    newId: countingIds(`peer${id}-`),
    inbox: [],
    receipts: [],
  }));
  for (const peer of peers) {
    peer.document.doc.on("update", (update, origin) => {
      if (origin !== peer.document) return;
      for (const other of peers) if (other !== peer) other.inbox.push(update);
    });
  }

  const expected = census(start.party);
  for (const { who, edit, receive, again, undo } of turns) {
    const { document, newId, inbox, receipts } = peers[who];
    if (edit) {
      const before = census(document.party);
      const outcome = edit(document.party, newId);
      if (isRefusal(outcome)) continue;
      const after = census(outcome.party);
      if (outcome.isUse) for (const name in after) expected[name] += after[name] - before[name];
      receipts.push(document.write(outcome));
    } else if (undo) {
      if (receipts.length > 0) document.revert(receipts.pop(), "Undid");
    } else if (inbox.length > 0) {
      const at = receive % inbox.length;
      Y.applyUpdate(document.doc, again ? inbox[at] : inbox.splice(at, 1)[0]);
    }
    expectSound(document.party);
    // A copy reads everything afresh, where the peer reads only what has changed.
    if (receive % 4 === 0 && !document.doc.store.pendingStructs)
      expect(document.party).toEqual(copyOf(document).party);
  }
  for (const { document, inbox } of peers) {
    for (const update of inbox.reverse()) Y.applyUpdate(document.doc, update);
  }

  const [first, ...others] = peers.map(({ document }) => document);
  for (const other of [...others, copyOf(first)]) expect(other.party).toEqual(first.party);
  return { party: first.party, expected };
}

function expectSound(party) {
  const tops = [STASH, ...party.creatures.keys()].flatMap((id) => contentsOf(party, id));
  expect(everything(tops).length).toBe(party.items.size);
}

describe("three peers on a bad network", () => {
  it("end with the same party, in which every piece is accounted for", () => {
    const edits = fc.oneof({ weight: 4, arbitrary: conservingEdit }, usingSome);
    const property = fc.property(evening(edits), (turns) => {
      const { party, expected } = play(turns);
      expect(census(party)).toEqual(expected);
    });
    fc.assert(property, SEEDED);
  });

  it("end with the same party, fit to export, whatever they add, delete and undo", () => {
    const property = fc.property(evening(randomEdit, { undoing: true }), (turns) => {
      const { party } = play(turns);
      expectSound(party);
      expect(census(readPartyFile(writePartyFile(party), countingIds("")).party)).toEqual(
        census(party),
      );
    });
    fc.assert(property, SEEDED);
  });
});

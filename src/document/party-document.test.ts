import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { isRefusal, sequence } from "../edits/edit";
import { randomEdit } from "../edits/testing/random-edit";
import { countingIds } from "../model/id";
import { PartyDocument } from "./party-document";
import { copyOf, startingParty } from "./testing/peers";

const SEEDED = { seed: 20, numRuns: 150 };

/** Single edits, and runs of them made as one step. */
const steps = fc.array(
  fc.oneof(
    { weight: 3, arbitrary: randomEdit },
    fc.array(randomEdit, { maxLength: 4 }).map((edits) => sequence("Several things", edits)),
  ),
  { maxLength: 40, size: "max" },
);

function play(edits, afterEach = (document, outcome) => [document, outcome]) {
  const document = PartyDocument.of(startingParty());
  const newId = countingIds("new");
  const history = [];
  for (const edit of edits) {
    const before = document.party;
    const outcome = edit(before, newId);
    if (isRefusal(outcome)) continue;
    history.push({ before, after: outcome.party, receipt: document.write(outcome) });
    afterEach(document, outcome);
  }
  return { document, history };
}

describe("any sequence of edits", () => {
  it("reads back as it was made, here and in a copy", () => {
    const property = fc.property(steps, (edits) => {
      const { document } = play(edits, ({ party }, outcome) => {
        expect(party).toEqual(outcome.party);
      });
      expect(copyOf(document).party).toEqual(document.party);
    });
    fc.assert(property, SEEDED);
  });

  it("is undone, redone and undone again exactly", () => {
    const property = fc.property(steps, (edits) => {
      const { document, history } = play(edits);
      const revert = (step, expected) => {
        step.receipt = document.revert(step.receipt, "Undid or redid");
        expect(document.party).toEqual(expected);
      };
      for (const step of history.toReversed()) revert(step, step.before);
      for (const step of history) revert(step, step.after);
      for (const step of history.toReversed()) revert(step, step.before);
    });
    fc.assert(property, { ...SEEDED, numRuns: 80 });
  });
});

import fc from "fast-check";
import { expect, it } from "vitest";
import { asMarkdown } from "./dialects";

const MARKS = [
  ...["\n", "\n", "\n", " ", "Rope", "* ", "^", "+++", 'title = "Kira"', "#+TITLE:", ":END:"],
  ...["<tr>", "<td", ">", "</tr>", "<!--", "-->", "%%", "[b]", "[spoiler=Gear]", "{{", "}}"],
  ...["Table: ", "collapsed:: ", "{#", "}"],
];

it("any markup is rewritten with every line at its own number", () => {
  const texts = fc.array(fc.constantFrom(...MARKS), { maxLength: 30, size: "max" });
  fc.assert(
    fc.property(texts, (marks) => {
      const text = marks.join("");
      expect(asMarkdown(text).split("\n")).toHaveLength(text.split("\n").length);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { runsOf } from "./runs";

const segmentsOf = (sizes) => sizes.map((size, id) => ({ of: "item", id: String(id), size }));

test("a tile wraps from row to row", () => {
  const runs = runsOf(segmentsOf([3, 3]), { from: 0, to: 8, perRow: 4, mostRows: 3 });
  expect(runs.map(({ segment, cells }) => [segment?.id, cells])).toEqual([
    ["0", 3],
    ["1", 1],
    ["1", 2],
    [undefined, 2],
  ]);
});

test("millions of cells fold into a few runs", () => {
  expect(runsOf(segmentsOf([1e6]), { from: 0, to: 5e6, perRow: 4, mostRows: 3 })).toHaveLength(4);
});

test("runs cover every cell of a stretch once, in order", () => {
  const sizes = fc.array(fc.integer({ min: 1, max: 40 }), { maxLength: 8 });
  const property = fc.property(
    sizes,
    fc.nat(50),
    fc.nat(120),
    fc.integer({ min: 2, max: 8 }),
    (each, from, length, perRow) => {
      let next = from;
      for (const { cell, cells } of runsOf(segmentsOf(each), {
        from,
        to: from + length,
        perRow,
        column: from % perRow,
        mostRows: 2,
      })) {
        expect(cell).toBe(next);
        next += cells;
      }
      expect(next).toBe(from + length);
    },
  );
  fc.assert(property, { seed: 1 });
});

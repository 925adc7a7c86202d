import { bench, describe } from "vitest";
import { countingIds } from "../model/id";
import { readImport } from "./read-import";
import { gearRows } from "./testing/gear-rows";
import { workbook } from "./testing/imported";

const encoded = (lines) => new TextEncoder().encode(lines.join("\n"));

const WRITERS = {
  CSV: (rows) => encoded(rows.map((cells) => cells.join(","))),
  xlsx: (rows) => workbook({ Gear: rows }),
  Markdown: (rows) =>
    encoded(rows.map((cells) => `| ${cells.join(" | ")} |`).toSpliced(1, 0, "|-|-|-|-|")),
  list: (rows) =>
    encoded(
      rows
        .slice(1)
        .map(
          ([name, count, pounds, within]) =>
            `${within ? "  " : ""}- ${count}x ${name}${pounds ? `, ${pounds} lb` : ""}`,
        ),
    ),
};

describe.each(Object.entries(WRITERS))("reading %s", (_, write) => {
  for (const count of [2000, 20_000]) {
    const content = write(gearRows(count));
    bench(`${count} rows`, () => readImport({ content }, countingIds("")), {
      iterations: 10,
      warmupIterations: 2,
    });
  }
});

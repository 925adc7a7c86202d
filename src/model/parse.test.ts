import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { LIMITS } from "./limits";
import { formatMoney, parseCoins, parseMoney } from "./money";
import { parseNumber, parseWholeNumber } from "./parse-number";
import { parseWeight } from "./parse-weight";
import { formatWeight, pounds } from "./weight";

describe("a number", () => {
  it.each([
    ["5", 5],
    [" 0.5 ", 0.5],
    [".5", 0.5],
    ["0,5", 0.5],
    ["0,125", 0.125],
    ["1/2", 0.5],
    ["1 1/2", 1.5],
    ["1-1/2", 1.5],
    ["1½", 1.5],
    ["1¹⁄₂", 1.5],
    ["¼", 0.25],
    ["1,200", 1200],
    ["1\u00a0200", 1200],
    ["1,200.5", 1200.5],
    ["1.200,5", 1200.5],
    ["１２", 12],
  ])("%j is %d", (text, value) => {
    expect(parseNumber(text)).toBe(value);
  });

  it.each([
    "",
    "abc",
    "1/0",
    "1e3",
    "0x10",
    "Infinity",
    "1.2.3",
    "1,2,3",
    "-1",
    "1 2",
    "2²",
    "9".repeat(400),
  ])("is not %#", (text) => {
    expect(parseNumber(text)).toBeUndefined();
  });

  it("can be held to a whole one in a range", () => {
    const read = (text) => parseWholeNumber(text, -10, 1000);
    expect(["−4", "+4", "-0", "1,000"].map((text) => read(text).value)).toEqual([-4, 4, 0, 1000]);
    for (const text of ["", "1.5", "-11", "1001", "--1"]) {
      expect(read(text)).toEqual({ problem: "Enter a whole number from -10 to 1,000." });
    }
  });
});

describe("a weight", () => {
  it.each([
    ["0", 0],
    ["5", 5],
    ["5 lbs.", 5],
    ["5#", 5],
    ["1½ LB", 1.5],
    ["8 oz", 0.5],
    ["2 lb 8 oz", 2.5],
    ["2 pounds and 8 ounces", 2.5],
    ["1 kg", 2.2046],
    ["500g", 1.1023],
    ["2 wt", 8],
    ["1 stone", 16],
    ["3 st 1 wt", 52],
    ["1 ton", 2000],
  ])("%j is %d lb", (text, weight) => {
    expect(parseWeight(text)).toEqual({ value: pounds(weight) });
  });

  it("with no unit is in the one that the table uses", () => {
    expect([parseWeight("1", "kg"), parseWeight("1 lb", "kg")]).toEqual([
      { value: 22_046 },
      { value: 10_000 },
    ]);
  });

  it.each([
    [" ", "Enter a weight"],
    ["-1", "cannot be negative"],
    ["−½", "cannot be negative"],
    ["heavy", "is not a weight"],
    ["2 lb 8", "is not a weight"],
    ["3 furlongs", "“furlongs” is not a unit"],
    ["0.00001", "The least weight is 0.0001 lb"],
    ["100,001", "The greatest weight is 100,000 lb"],
  ])("%j is refused", (text, problem) => {
    expect(parseWeight(text).problem).toContain(problem);
  });

  it("reads back as it is written", () => {
    const readsBack = (value) => void expect(parseWeight(formatWeight(value))).toEqual({ value });
    fc.assert(fc.property(fc.nat(LIMITS.pieceWeight), readsBack), { seed: 9 });
  });

  it("in kilograms is rounded for reading", () => {
    expect([0, 0.02, 1, 50].map((weight) => formatWeight(pounds(weight), "kg"))).toEqual([
      "0 kg",
      "0.0091 kg",
      "0.45 kg",
      "22.7 kg",
    ]);
  });
});

describe("money", () => {
  it.each([
    ["12", 1200],
    ["2.5 gp", 250],
    ["0.07", 7],
    ["3 gold, 5 silver", 350],
    ["3g 5s 2c", 352],
    ["1 PP + 1 ep", 1050],
    ["1,200 copper pieces", 1200],
    ["1 gold coin and 2 sp", 120],
    ["5 coppers", 5],
  ])("%j is %d cp", (text, value) => {
    expect(parseMoney(text)).toEqual({ value });
  });

  it("keeps the coins named", () => {
    expect(parseCoins("30 sp").value).toMatchObject([{ denomination: { code: "sp" }, count: 30 }]);
  });

  it.each([
    ["", "Enter a sum"],
    ["-5", "negative"],
    ["3 gp 5", "Enter a sum"],
    ["5 dollars", "“dollars” is not a coin"],
  ])("%j is refused", (text, problem) => {
    expect(parseMoney(text).problem).toContain(problem);
  });

  it.each([
    [0, "0 gp"],
    [0.2, "0.2 cp"],
    [1250, "12 gp 5 sp"],
    [150_001, "1,500 gp 1 cp"],
    [0.1 * 3 * 100, "3 sp"],
  ])("%d cp is written %j", (sum, text) => {
    expect(formatMoney(sum)).toBe(text);
  });

  it("reads back as it is written", () => {
    const readsBack = (sum) =>
      void expect(parseMoney(formatMoney(sum / 100))).toEqual({ value: sum / 100 });
    fc.assert(fc.property(fc.nat(), readsBack), { seed: 10 });
  });
});

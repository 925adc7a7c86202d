import { namesContainer } from "../../catalog/match";
import { withDefaults } from "../../model/blueprint";
import { SIZES } from "../../model/size";
import { FormatError, quoted } from "../format-error";
import { basisOfTotal } from "../lists/basis";
import {
  learnStrength,
  namesSection,
  namesSubtotal,
  namesTotal,
  readCaption,
} from "../lists/captions";
import type { Line, Listing } from "../lists/listing";
import {
  coinPhrases,
  LONGEST_PHRASE,
  namesPurse,
  readCoins,
  readPhrase,
  type Phrase,
} from "../lists/phrase";
import { Cells } from "./cells";
import type { Layout } from "./columns";
import { textOf, type Row, type Table } from "./table";

type Setting = Pick<Line, "parent" | "within">;

/** The thing that a row names. A count in the name gives way to a Quantity column. */
function phraseOf(row: Row, cells: Cells): Phrase {
  const name = cells.text(row, "name").replace(/\s+/g, " ");
  const quantity = cells.quantity(row);
  const weighed = cells.weight(row);
  const written = name.length > LONGEST_PHRASE ? { item: { name } } : readPhrase(name, row.at);
  const { item, basis }: Phrase = written;

  // Beside a quantity and a weight, "Arrows (20)" is the name of a sheaf.
  const counts = quantity === undefined || !weighed || item.quantity === quantity;
  const isPlain =
    item.quantity === undefined && item.weight === undefined && item.price === undefined;
  const isWhole =
    isPlain || (weighed && (!counts || item.quantity === undefined || /\bdays?\b/i.test(name)));
  const count = item.quantity === quantity ? quantity : (item.quantity ?? 1) * (quantity ?? 1);
  const named = isWhole ? { name, quantity } : { ...item, quantity: count };
  const given = { ...cells.details(row), weight: weighed?.weight };
  const isUnreadable = !weighed && cells.hasWeight(row);
  return {
    item: withDefaults(named, isUnreadable ? { ...given, needsWeight: true } : given),
    basis: weighed ? weighed.basis : basis,
  };
}

class TableReader {
  readonly #cells;
  readonly #listing;
  readonly #outer;
  #setting;
  /** A container's row above its contents, whose figure may be its own weight or their sum. */
  #section: { row: Row; name: string; lines: Phrase[]; rows: Row[] } | undefined;

  constructor(cells: Cells, outer: Setting, listing: Listing) {
    this.#cells = cells;
    this.#listing = listing;
    this.#outer = outer;
    this.#setting = outer;
  }

  read(rows: readonly Row[]): void {
    // Where every name is bold, bold marks nothing.
    const marksSections = rows.some(({ isBold }) => !isBold);
    for (const row of rows)
      this.#row(row, marksSections && row.isBold === true, row === rows.at(-1));
    this.#closeSection();
  }

  #row(row: Row, isBold: boolean, isLast: boolean): void {
    const cells = this.#cells;
    const name = cells.text(row, "name");
    const character = cells.text(row, "character");
    const isExported = cells.has("flags") && cells.has("containerType") && character !== "";
    const label = name || textOf(row, "\n").split("\n")[0] || "";

    if (isExported && name && cells.hasWeight(row)) return this.#exported(row, name, character);
    if (namesTotal(label) || (!name && isLast && !/\p{L}{4}/u.test(textOf(row))))
      return this.#total(row);
    if (namesSubtotal(label)) return;
    if (character) this.#turnTo(row, character);
    if (!name) return this.#nameless(row, isExported || textOf(row) === character);
    if (row.isStruck)
      return this.#listing.notes.guess(`${quoted(name)} is struck out, so it is left out.`, row.at);

    const isAlone = textOf(row) === name;
    const isMoney =
      namesPurse(name.replace(/\(.*/, "").trim()) || !!readCoins(name.slice(0, LONGEST_PHRASE));
    const isSection = isBold
      ? !isMoney && !cells.text(row, "quantity")
      : isAlone && (namesSection(name) || name.endsWith(":"));
    if (isSection) this.#openSection(row, name.replace(/:$/, ""));
    else this.#item(row, phraseOf(row, cells));
  }

  #turnTo(row: Row, character: string): void {
    const { owner } = this.#listing;
    if (character !== owner.facts.name) this.#closeSection();
    this.#listing.turnTo(character, row.at);
    const strength = this.#cells.text(row, "strength");
    const size = this.#cells.oneOf(row, "size", SIZES);
    if (/^\d+$/.test(strength)) learnStrength(strength, row.at, this.#listing);
    if (size) this.#listing.learn({ size });
  }

  #exported(row: Row, name: string, character: string): void {
    const cells = this.#cells;
    this.#turnTo(row, character);
    const item = {
      ...cells.details(row),
      name,
      quantity: cells.quantity(row),
      weight: cells.weight(row)?.weight,
    };
    this.#listing.add({
      at: row.at,
      item,
      basis: "piece",
      within: cells.text(row, "container"),
      isComplete: true,
    });
  }

  #total(row: Row): void {
    this.#closeSection();
    const total = this.#cells.lineWeight(row) ?? this.#cells.weight(row);
    // A sum of the weights of single pieces says nothing about the load.
    if (total && total.basis !== "piece") this.#listing.owner.totals.push(total.weight);
    if (!namesTotal(textOf(row, ": ")))
      this.#listing.notes.guess("The row is read as a total.", row.at);
  }

  #nameless(row: Row, isExpected: boolean): void {
    if (!isExpected)
      this.#listing.notes.notUnderstood(
        `${quoted(textOf(row))} names no item, so it is left out.`,
        row.at,
      );
  }

  #item(row: Row, phrase: Phrase): void {
    if (this.#section) {
      this.#section.lines.push(phrase);
      this.#section.rows.push(row);
    } else this.#add(row, phrase);
  }

  #add(row: Row, phrase: Phrase): void {
    const within = this.#cells.text(row, "container");
    const setting = { at: row.at, ...(within ? { within } : this.#setting) };
    const { name, notes = "" } = phrase.item;
    const coins = [name, namesPurse(name) ? notes : ""]
      .map((text) => readCoins(text.slice(0, LONGEST_PHRASE)))
      .find(Boolean);
    const isSum = coins && (phrase.item.quantity ?? 1) === 1;
    for (const each of isSum ? coinPhrases(coins, phrase) : [phrase])
      this.#listing.add({ ...setting, ...each });
  }

  #openSection(row: Row, name: string): void {
    this.#closeSection();
    if (!readCaption(name, row.at, this.#listing))
      this.#section = { row, name, lines: [], rows: [] };
  }

  #closeSection(): void {
    if (!this.#section) return;
    const { row, name, lines, rows } = this.#section;
    this.#section = undefined;

    const { at } = row;
    const heading = phraseOf(row, this.#cells);
    const figure = heading.item.weight;
    const below = lines.map((line) => ({ at, ...line }));
    const isSubtotal = figure !== undefined && basisOfTotal(below, figure) !== undefined;
    if (namesContainer(name)) {
      const item = { ...heading.item, name, weight: isSubtotal ? undefined : figure };
      if (item.weight !== undefined)
        this.#listing.notes.guess(
          `The figure beside ${quoted(name)} is read as its own weight.`,
          at,
        );
      this.#setting = { parent: this.#listing.add({ at, ...this.#outer, item, isHeading: true }) };
    } else if (
      figure !== undefined &&
      !isSubtotal &&
      !namesSection(name) &&
      !isWithin(figure, below)
    ) {
      this.#add(row, heading);
    } else if (!namesSection(name)) {
      this.#listing.notes.guess(`${quoted(name)} is read as a heading.`, at);
    }
    rows.forEach((each, index) => lines[index] && this.#add(each, lines[index]));
    this.#setting = this.#outer;
  }
}

/** Whether a figure is near enough to what the lines come to for a subtotal that is out of date. */
function isWithin(figure: number, lines: readonly Line[]): boolean {
  const sum = lines.reduce((total, { item }) => total + (item.weight ?? 0), 0);
  return lines.length > 1 && figure >= sum * 0.75;
}

function checkWidths({ rows, delimiter }: Table, { header }: Layout): void {
  const width = rows[header]?.cells.length ?? Infinity;
  const spilled =
    delimiter === "," && rows.slice(header).find(({ cells }) => cells.slice(width).some(Boolean));
  if (!spilled) return;
  const problem =
    "There are more cells than headings. Put quotes around any cell that holds a comma.";
  throw new FormatError(problem, spilled.at);
}

/** Reads a table's rows into a listing. `outer` is where a heading above the table puts them. */
export function readTable(
  table: Table,
  layout: Layout,
  listing: Listing,
  outer: Setting = {},
): void {
  const { notes } = listing;
  const headings = table.rows[layout.header];
  checkWidths(table, layout);
  for (const row of table.rows.slice(0, Math.max(0, layout.header))) {
    const text = textOf(row, ": ").replace("::", ":");
    if (!readCaption(text, row.at, listing))
      notes.notUnderstood(`${quoted(text)}, above the headings, is left out.`, row.at);
  }

  const cells = new Cells(table, layout, notes);
  const repeatsHeadings = (row: Row) => headings && textOf(row) === textOf(headings);
  const body = table.rows.slice(layout.header + 1).filter((row) => !repeatsHeadings(row));
  const rows = body[0] && cells.learnUnits(body[0]) ? body.slice(1) : body;

  const unread = new Set(
    rows.flatMap((row) => row.cells.flatMap((cell, at) => (cell && !layout.roles[at] ? at : []))),
  );
  for (const column of unread) {
    const heading = headings?.cells[column];
    notes.notUnderstood(
      `Column ${heading ? quoted(heading) : column + 1} is left out.`,
      headings?.at,
    );
  }
  new TableReader(cells, outer, listing).read(rows);
}

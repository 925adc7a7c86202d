import { weightUnit } from "../../model/parse-weight";
import { FormatError } from "../format-error";
import { inEnglish } from "./foreign-headings";
import type { Row, Table } from "./table";

/** Each meaning that a column can have, with its usual headings. */
const HEADINGS = {
  name: /^(?:(?:item|gear|equipment|object) ?name|name|items?|gear|equipment|object|thing|weapons?|inventory|loot|possessions?|article|what|item description)$/,
  quantity:
    /^(?:(?:item )?(?:quantity|qty|count)|qnty|quant|amount|amt|num|number|how many|pieces|pcs|units|x)$/,
  weight: /^(?:item )?(?:weight|wt|wgt|mass|load)$/,
  pieceWeight:
    /^(?:(?:unit|item|each|piece|single|base) (?:weight|wt)|(?:weight |wt )?(?:each|ea|apiece|(?:per )?(?:unit|item|piece|pc)|per))$/,
  lineWeight:
    /^(?:(?:total|tot|line|stack|combined|line total) (?:weight|wt|mass)|(?:weight|wt) (?:line )?(?:total|tot|sum|all))$/,
  container:
    /^(?:container|location|loc|where|(?:stored|kept|carried|contained|packed) in|in|inside|bag|storage|stored|parent)$/,
  character:
    /^(?:(?:character|char|owner|player|pc)(?: name)?|(?:carried|held) by|carrier|bearer|holder|who|creature|hero)$/,
  price:
    /^(?:(?:unit|item) )?(?:price|cost|value|worth|gp)(?: (?:each|ea|per (?:unit|item|piece)))?$/,
  bulk: /^bulk(?: each)?$/,
  notes: /^(?:notes?|comments?|remarks?|details|description|desc)$/,
  carried: /^carried$/,
  place: /^place$/,
  kind: /^kind$/,
  containerType: /^container type$/,
  capacity: /^capacity$/,
  fits: /^fits$/,
  uses: /^uses$/,
  flags: /^flags$/,
  icon: /^icon$/,
  strength: /^(?:strength|str)$/,
  size: /^(?:character|creature) size$/,
};

export type Role = keyof typeof HEADINGS;
const ROLES = Object.keys(HEADINGS) as Role[];

/** How a table is read. */
export interface Layout {
  /** The index of the row of headings, or -1 if there is none. */
  readonly header: number;
  /** Of each column. One without a role is left out. */
  readonly roles: readonly (Role | undefined)[];
}

/** What the user needs in order to say which column is which. */
export interface Columns extends Layout {
  /** The first rows. */
  readonly sample: readonly (readonly string[])[];
}

export class UnknownColumnsError extends FormatError {
  readonly columns;

  constructor(table: Table) {
    super(
      "No heading says which column is which. Name them Item, Quantity, Weight and so on.",
      table.rows[0]?.at,
    );
    const [first, second] = table.rows;
    const hasHeadings = second && !first?.cells.some((cell) => /^\d/.test(cell));
    const roles = likelyRoles(table.rows.slice(hasHeadings ? 1 : 0, SEARCHED_ROWS));
    this.columns = columnsOf(table, { header: hasHeadings ? 0 : -1, roles });
  }
}

const SEARCHED_ROWS = 30;
const LONGEST_HEADING = 60;

/** The only column of words must hold the items. What a column of figures means is left open. */
function likelyRoles(rows: readonly Row[]): Layout["roles"] {
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  const isWords = Array.from({ length: width }, (_, column) => {
    const filled = rows.flatMap(({ cells }) => cells[column] || []);
    return filled.filter((cell) => /^\p{L}{2}/u.test(cell)).length > filled.length / 2;
  });
  return isWords.filter(Boolean).length === 1 ? isWords.map((is) => (is ? "name" : undefined)) : [];
}

export function columnsOf({ rows }: Table, layout: Layout): Columns {
  const top = Math.max(0, layout.header);
  return { ...layout, sample: rows.slice(top, top + 4).map(({ cells }) => cells) };
}

function wordsOf(heading: string): string[] {
  const spaced = heading
    .slice(0, LONGEST_HEADING)
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/(?<=[a-z]{2})(?=[A-Z][a-z])/g, " ");
  return inEnglish(
    spaced
      .toLowerCase()
      .replace("(s)", "")
      .match(/[\p{L}\d]+|#/gu) ?? [],
  );
}

const isUnit = (word: string) =>
  !/^(?:weights?|wt|#)$/.test(word) && weightUnit(word) !== undefined;

/** The unit in "Weight (kg)". "Wt" is short for weight, unless it follows that word. */
export function unitIn(heading: string): number | undefined {
  const words = wordsOf(heading);
  const isWt = words.includes("weight") && words.includes("wt");
  return weightUnit(isWt ? "wt" : (words.find(isUnit) ?? ""));
}

function roleOf(heading: string): Role | undefined {
  const words = wordsOf(heading);
  const hasUnit = unitIn(heading) !== undefined;
  const isMeasure = (word: string, at: number) =>
    isUnit(word) ||
    (at > 0 && /^(?:in|[pgesc]p|gold)$/.test(word)) ||
    (word === "wt" && words.includes("weight"));
  const bare = words.filter((word, at) => !isMeasure(word, at)).join(" ");
  // In "lbs" and "Total lbs" the unit stands for the word.
  const readings = hasUnit
    ? [`${bare} weight`.trim(), `weight ${bare}`, bare]
    : [words.join(" "), bare];
  const role = readings
    .map((text) => ROLES.find((each) => HEADINGS[each].test(text)))
    .find(Boolean);
  return role === "weight" && words.includes("item") ? "pieceWeight" : role;
}

const WEIGHTS: readonly (Role | undefined)[] = ["weight", "pieceWeight", "lineWeight"];

export function isWeighed({ roles }: Layout): boolean {
  return roles.some((role) => WEIGHTS.includes(role) || role === "quantity" || role === "bulk");
}

/** Any more than this are reported as columns that are left out. */
const MOST_ABREAST = 20;

/** The first column of each further table that stands beside the first, under headings of its own. */
export function tableStarts({ cells }: Row): number[] {
  const roles = cells.map(roleOf);
  const listsGear = (some: Layout["roles"]) =>
    some.includes("name") && isWeighed({ header: 0, roles: some });
  const starts: number[] = [];
  let seen: Role[] = [];
  let afterGap: number | undefined;
  for (const [column, role] of roles.entries()) {
    if (starts.length === MOST_ABREAST) break;
    if (cells[column] === "" && listsGear(seen)) afterGap = column + 1;
    if (!role) continue;
    if (!seen.includes(role)) seen.push(role);
    else if (listsGear(seen)) {
      const start = afterGap ?? column;
      if (!listsGear(roles.slice(start))) break;
      starts.push(start);
      seen = roles.slice(start, column + 1).filter((each) => each !== undefined);
      afterGap = undefined;
    }
  }
  return starts;
}

/** Settles the headings whose meaning depends on the other columns. */
export function rolesOf({ cells }: Row, below: readonly Row[]): (Role | undefined)[] {
  const roles = cells.map(roleOf);
  const find = (pattern: RegExp) =>
    cells.findIndex((cell) => pattern.test(wordsOf(cell).join(" ")));
  const assign = (column: number, role: Role) => {
    if (column >= 0 && !roles.includes(role)) roles[column] = role;
  };
  const values = (column: number) => below.map((row) => row.cells[column] ?? "").filter(Boolean);

  const [name, item] = [find(/^name$/), find(/^items?$/)];
  if (name >= 0 && item > name) assign(name, "character");
  // "Nombre" is a name in Spanish and a number in French.
  const nombre = find(/^nombre$/);
  assign(nombre, values(nombre).some((cell) => /^\p{L}/u.test(cell)) ? "name" : "quantity");
  assign(find(/^desc(?:ription)?$/), "name");

  const number = find(/^(?:#|no|n)$/);
  const numbersRows =
    values(number).length > 1 && values(number).every((cell, at) => Number(cell) === at + 1);
  if (!numbersRows) assign(number, "quantity");

  // Beside a column of totals, a plain weight is that of a piece.
  if (roles.includes("lineWeight") || find(/^(?:line |sub ?)?total$/) >= 0)
    assign(roles.indexOf("weight"), "pieceWeight");
  if (!roles.includes("flags")) assign(roles.indexOf("place"), "container");

  if (roles.some((role) => WEIGHTS.includes(role))) {
    const isWords = (column: number) => values(column).some((cell) => /^\p{L}/u.test(cell));
    assign(
      roles.findIndex((role, column) => !role && isWords(column)),
      "name",
    );
  }
  return roles.map((role, column) => (roles.indexOf(role) === column ? role : undefined));
}

export function scoreOf(layout: Layout | undefined): number {
  return layout?.roles.filter(Boolean).length ?? 0;
}

/** Finds the row of headings, which may lie below a title. */
export function findLayout({ rows }: Table): Layout | undefined {
  let best: Layout | undefined;
  for (const [header, row] of rows.slice(0, SEARCHED_ROWS).entries()) {
    if (row.cells.some((cell) => /^[\d.,]+$/.test(cell))) continue;
    const first = { ...row, cells: row.cells.slice(0, tableStarts(row)[0]) };
    const layout = {
      header,
      roles: rolesOf(first, rows.slice(header + 1, header + SEARCHED_ROWS)),
    };
    if (layout.roles.includes("name") && scoreOf(layout) > scoreOf(best)) best = layout;
  }
  return best;
}

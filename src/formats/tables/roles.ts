// Settles the headings whose meaning depends on the other columns, or on the cells below them.

import { namesThing } from "../lists/words/recognize";
import { headingWords, roleOf, WEIGHT_ROLES, type ColumnRole } from "./headings";
import { cellsIn, type Row } from "./table";

/** Of each column. One without a role is left out. */
export type Roles = readonly (ColumnRole | undefined)[];

export const hasWeight = (roles: Roles) => WEIGHT_ROLES.some((role) => roles.includes(role));

const COUNT_ROLES: readonly ColumnRole[] = ["quantity", "bulk", "pathfinderBulk", "slots"];

/** Whether the columns measure things as well as name them. */
export function hasFigures(roles: Roles): boolean {
  return hasWeight(roles) || COUNT_ROLES.some((role) => roles.includes(role));
}

const hasWords = (cells: string[]) => cells.some((cell) => /^\p{L}/u.test(cell));
const areWords = (cells: string[]) =>
  cells.length > 0 && cells.every((cell) => /^\p{L}{3}/u.test(cell));
const areThings = (cells: string[]) =>
  cells.filter((cell) => namesThing(cell)).length >= Math.max(1, cells.length / 2);
const areRowNumbers = (cells: string[]) =>
  cells.length > 1 && cells.every((cell, at) => Number(cell) === at + 1);

/** Each role goes to one column at most. */
export function rolesOf(headings: Row["cells"], below: readonly Row[]): (ColumnRole | undefined)[] {
  const roles = headings.map(roleOf);
  const words = headings.map((cell) => cell && headingWords(cell).join(" "));
  const find = (pattern: RegExp) => words.findIndex((each) => pattern.test(each));
  const under = (column: number) => cellsIn(below, column);
  const firstUnclaimed = (holds: (cells: string[]) => boolean) =>
    roles.findIndex((role, column) => !role && holds(under(column)));
  const offer = (column: number, role: ColumnRole) => {
    if (column >= 0 && !roles.includes(role)) roles[column] = role;
  };

  const name = find(/^name$/);
  if (find(/^items?$/) > name) offer(name, "character");
  // "Nombre" is a name in Spanish and a number in French.
  const nombre = find(/^nombre$/);
  offer(nombre, hasWords(under(nombre)) ? "name" : "quantity");
  // A description is the name only if no column before it has better names.
  const description = find(/^desc(?:ription)?$/);
  const better = description < 0 ? -1 : firstUnclaimed(areThings);
  offer(better >= 0 && better < description ? better : description, "name");

  const slot = find(/^slot$/);
  if (areRowNumbers(under(slot))) roles[slot] = undefined;
  const number = find(/^(?:#|no|n)$/);
  if (!areRowNumbers(under(number))) offer(number, "quantity");
  // Beside a column of totals, a plain weight is that of a piece.
  if (roles.includes("lineWeight") || find(/^(?:line |sub ?)?total$/) >= 0)
    offer(roles.indexOf("weight"), "pieceWeight");
  if (!roles.includes("flags")) offer(roles.indexOf("place"), "container");

  const character = find(/^(?:character|char|pc)(?: name)?$/);
  for (const [column, role] of roles.entries()) {
    // "Slot" can say where a thing is worn, and "Load" can name the loads.
    if (role === "slots" && areWords(under(column))) roles[column] = "container";
    if (hasWeight([role]) && areWords(under(column))) roles[column] = undefined;
    // "Player" gives way to "Character", and "PC" is no piece.
    if (role === "character" && character >= 0) roles[column] = undefined;
    if (column === character) roles[column] = "character";
  }
  // Things can stand under "Equipped", or under no heading at all.
  const things = find(/^(?:equipped|worn|)$/);
  if (things >= 0 && areThings(under(things))) offer(things, "name");
  if (hasWeight(roles) || roles.includes("quantity")) offer(firstUnclaimed(hasWords), "name");
  return roles.map((role, column) => (roles.indexOf(role) === column ? role : undefined));
}

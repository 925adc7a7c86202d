export const idCounts = new Map();

/** Counts from 1 in each test file. */
export function nextId(prefix) {
  idCounts.set(prefix, (idCounts.get(prefix) ?? 0) + 1);
  return `${prefix}${idCounts.get(prefix)}`;
}

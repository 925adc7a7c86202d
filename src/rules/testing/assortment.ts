const SORTS = [
  { kind: "small", weight: 0.5, quantity: 3 },
  { kind: "small", weight: 1 },
  { kind: "one-handed", weight: 2 },
  { kind: "ammunition", weight: 0.05, quantity: 20 },
  { kind: "gear", weight: 6 },
  { kind: "small", weight: 0.1, quantity: 5 },
  { kind: "coins", weight: 0.02, quantity: 150 },
  { kind: "two-handed", weight: 7 },
];

/** So many things for a benchmark, no two alike, as a party file writes them. */
export function assortment(count) {
  return Array.from({ length: count }, (_, at) => {
    const sort = SORTS[at % SORTS.length];
    const weight = (sort.weight * (100 + ((at * 7) % 50))) / 100;
    return {
      ...sort,
      name: `Thing no. ${at}`,
      weight: Number(weight.toFixed(4)),
      price: 1 + ((at * 37) % 90),
    };
  });
}

const PLURAL_ENDINGS: [plural: RegExp, singular: string][] = [
  [/(?<=..[^s])s$/, ""],
  [/(?<=ch|sh|ss|[a-z]{2}x|o)es$/, ""],
  [/ies$/, "y"],
  [/ves$/, "f"],
  [/ves$/, "fe"],
  [/ves$/, "ff"],
];

/** For each word of a name: itself in plain lower case, and what it may be the plural of. */
function wordsOf(name: string): string[][] {
  const plain = name
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase();
  return (plain.match(/[\p{L}\p{N}]+/gu) ?? []).map((word) => [
    ...new Set([
      word,
      ...PLURAL_ENDINGS.map(([plural, singular]) => word.replace(plural, singular)),
    ]),
  ]);
}

function matcher(query: string, matches: (word: string, wanted: string) => boolean) {
  const wanted = wordsOf(query);
  return (name: string): boolean => {
    const words = wordsOf(name).flat();
    const isFound = (form: string) => words.some((word) => matches(word, form));
    return wanted.length > 0 && wanted.every((forms) => forms.some(isFound));
  };
}

/** Accepts the names that contain each word of a query: "swords" finds a Longsword. */
export function containing(query: string): (name: string) => boolean {
  return matcher(query, (word, wanted) => word.includes(wanted));
}

/** Accepts the names that have each word whole: "oil" counts "Oil (flask)" but no "Coil". */
export function calledBy(query: string): (name: string) => boolean {
  return matcher(query, (word, wanted) => word === wanted);
}

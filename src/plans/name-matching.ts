import { plainWords } from "../catalog/plain-words";

function matcher(query: string, matches: (word: string, wanted: string) => boolean) {
  const wanted = plainWords(query);
  return (name: string): boolean => {
    const words = plainWords(name);
    return wanted.length > 0 && wanted.every((each) => words.some((word) => matches(word, each)));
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

const ONES = `one two three four five six seven eight nine ten eleven twelve thirteen fourteen
  fifteen sixteen seventeen eighteen nineteen`.split(/\s+/);
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");

const NUMBERS = new Map([
  ...ONES.map((word, at) => [word, at + 1] as const),
  ...TENS.map((word, at) => [word, (at + 2) * 10] as const),
]);
const LOTS = new Map(Object.entries({ dozen: 12, hundred: 100, thousand: 1000 }));

const NUMBER = `(?:${TENS.join("|")})(?:[ -](?:${ONES.slice(0, 9).join("|")}))?|${ONES.join("|")}`;
const HALF = "(?:a )?half(?: a|-a)?";
const SPELLED = new RegExp(
  `^(?:(?:(${NUMBER}|${HALF}|an?|\\d{1,3})[ -])?(${[...LOTS.keys()].join("|")})|(${NUMBER}))(?: of)?(?: |$)`,
  "i",
);

function valueOf(words: string): number {
  if (words.includes("half")) return 0.5;
  const parts = words.split(/[ -]/).map((word) => NUMBERS.get(word) ?? (Number(word) || 1));
  return parts.reduce((sum, part) => sum + part, 0);
}

/** Takes a count in words off the front of a text: "two", "twenty-five", "half a dozen". */
export function readSpelledCount(text: string): { quantity: number; rest: string } | undefined {
  const [words, times = "", lot = "", alone = times] = SPELLED.exec(text) ?? [];
  if (!words) return undefined;
  const quantity = valueOf(alone.toLowerCase()) * (LOTS.get(lot.toLowerCase()) ?? 1);
  return { quantity, rest: text.slice(words.length) };
}

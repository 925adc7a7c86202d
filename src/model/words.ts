const NUMBER = new Intl.NumberFormat("en-US", { maximumFractionDigits: 4 });

export function formatNumber(value: number): string {
  // Most figures are small counts, and Intl is slow enough to show on a long sheet.
  return Number.isInteger(value) && value >= 0 && value < 1000
    ? String(value)
    : NUMBER.format(value);
}

export function signed(value: number): string {
  return `${value < 0 ? "−" : "+"}${formatNumber(Math.abs(value))}`;
}

/** "1 slot", "3 slots". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "Mara, Odo and Bay". */
export function listed(words: readonly string[]): string {
  return new Intl.ListFormat("en-GB").format(words);
}

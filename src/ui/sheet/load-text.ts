import type { Options } from "../../model/party";
import type { RuleSet } from "../../rules/rule-set";
import type { Verdict } from "../../rules/verdict";

/** "10 of 16 Bulk" while a creature is unhindered. Past that, the status says which limit was crossed. */
export function loadText(
  rules: RuleSet,
  { load, status, bands }: Verdict,
  options: Options,
): string {
  const amount = rules.formatLoad(load, options);
  if (status.rank > 0) return amount;
  const limit = rules.formatLoad(bands[0]?.upTo ?? 0, options);
  const [figure, unit] = amount.split(/ (.*)/);
  return `${unit === limit.split(/ (.*)/)[1] ? (figure ?? amount) : amount} of ${limit}`;
}

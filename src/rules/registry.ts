import type { Creature } from "../model/creature";
import type { Id } from "../model/id";
import type { Party } from "../model/party";
import { bearerOf, gearOf, ownerOf, pathTo } from "../model/tree";
import { inPounds } from "../model/weight";
import { GRIMHOWL } from "./grimhowl/grimhowl";
import type { Option } from "./option";
import { POUNDS } from "./pounds/pounds";
import type { RuleSet, Situation } from "./rule-set";
import { TITANS_TEETH } from "./titans-teeth/titans-teeth";
import { carriedWeight } from "./true-weight";
import type { Verdict } from "./verdict";

export const RULE_SETS: readonly RuleSet[] = [POUNDS, TITANS_TEETH, GRIMHOWL];

/** For a file that names no rule set. */
export const DEFAULT_RULES = POUNDS;

export const ALL_OPTIONS: readonly Option[] = [
  ...new Set(RULE_SETS.flatMap(({ options }) => options)),
];

export function findRuleSet(id: string): RuleSet | undefined {
  return RULE_SETS.find((rules) => rules.id === id);
}

export function ruleSetOf(party: Pick<Party, "rules">): RuleSet {
  return findRuleSet(party.rules) ?? DEFAULT_RULES;
}

export function verdictOf(party: Party, creature: Creature): Verdict {
  return ruleSetOf(party).judge(bearerOf(party, creature), party.options);
}

/** The situation of whatever lies directly in a creature's sheet, a container or the stash. */
export function situationIn(party: Party, parent: Id): Situation {
  const owner = ownerOf(party, parent);
  return {
    options: party.options,
    bearer: owner && bearerOf(party, owner),
    within: pathTo(party, parent).map((container) => gearOf(party, container)),
  };
}

export function poundsCarried(party: Party, creature: Creature): number {
  return inPounds(carriedWeight(bearerOf(party, creature), party.options));
}

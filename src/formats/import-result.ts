import type { NewId } from "../model/id";
import { emptyParty, type Party } from "../model/party";
import type { Definition } from "../rules/definition/schema";
import { DEFAULT_RULES, ruleSetOf, withRules } from "../rules/registry";
import type { RuleSet } from "../rules/rule-set";
import { checkLimit } from "./file-limits";
import type { WeightBasis } from "./lists/words/item-phrase";
import type { ImportNote, ImportNotes } from "./notes";
import { withAdditions, type PartyAdditions } from "./party-additions";
import { UNNAMED_PARTY, type PartyReading } from "./party-file/read";
import type { Corrections, SourceLine } from "./source-line";
import type { Columns, TableLayout } from "./tables/columns";

/** The user's answers where a file can be read in more than one way. */
export interface ImportChoices {
  readonly basis?: WeightBasis;
  readonly layout?: TableLayout;
  readonly corrections?: Corrections;
  /** Which of a backup's parties. */
  readonly party?: number;
  /** What it will be played by, which decides what a column means where games share its heading. */
  readonly rules?: RuleSet;
}

export interface ImportResult {
  readonly party: Party;
  /** A party file has its own name, rule set and options. Anything else has the defaults. */
  readonly isPartyFile: boolean;
  /** The rules that it was played by, if the file tells. */
  readonly playedBy?: RuleSet;
  /** It is one character's export from a builder or Foundry, so it can update that character. */
  readonly isExport?: boolean;
  /** The content does not name its first creature. */
  readonly isUnnamed?: boolean;
  /** Set if it was a rule set file, whose party is empty. */
  readonly definition?: Definition;
  readonly notes: readonly ImportNote[];
  /** Every filled line of a list or a table, in order. */
  readonly lines?: readonly SourceLine[];
  /** Set if the text was a share link, which the share screen handles. */
  readonly shared?: string;
  /** Each of these is set if the user can make the matching choice. */
  readonly basis?: WeightBasis | "mixed";
  readonly columns?: Columns;
  readonly parties?: readonly string[];
}

export const UNNAMED_CREATURE = "New character";

export function partyNameFor({ name }: { readonly name: string }): string {
  return `${name}’s party`;
}

/** The party that Import would start, with nothing changed in the preview. */
export function asNewParty({ party, isPartyFile, playedBy }: ImportResult): Party {
  return playedBy && !isPartyFile ? withRules(party, playedBy) : party;
}

export function fromPartyFile({ party, notes }: PartyReading): ImportResult {
  const about = "not understood";
  return {
    party,
    isPartyFile: true,
    playedBy: ruleSetOf(party),
    notes: notes.map((text) => ({ about, text })),
  };
}

export function fromAdditions(
  additions: PartyAdditions,
  notes: ImportNotes,
  newId: NewId,
): ImportResult {
  const [first, second] = additions.creatures;
  checkLimit("creatures", additions.creatures.length);
  const name = first && !second ? partyNameFor(first) : UNNAMED_PARTY;
  const { party } = withAdditions(emptyParty(name, DEFAULT_RULES.id), additions, newId);
  checkLimit("items", party.items.size);
  if (additions.creatures.some(({ strength }) => strength === undefined)) {
    notes.guess("Where the file gives no Strength, it is 10.");
  }
  return { party, isPartyFile: false, notes: notes.all };
}

import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { parseArgs } from "node:util";
import { readPartyFile } from "../formats/party-file/read";
import { strengthOf, type Creature } from "../model/creature";
import type { Party } from "../model/party";
import { bearerOf, creaturesOf } from "../model/tree";
import { poundsCarried, ruleSetOf, verdictOf } from "../rules/registry";

function summaryOf(party: Party, creature: Creature) {
  const { load, limits, status, speed, warnings } = verdictOf(party, creature);
  return {
    name: creature.name,
    strength: strengthOf(creature, bearerOf(party, creature).effects),
    size: creature.size,
    load,
    limits,
    status: status.id,
    speed,
    pounds: poundsCarried(party, creature),
    warnings: [...new Set(warnings.map(({ code }) => code))],
  };
}

/** Runs `haversack report`, given the arguments after that word. Returns the exit code. */
export async function report(args: string[]): Promise<number> {
  const options = { rules: { type: "string" }, json: { type: "boolean" } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const read = readPartyFile(JSON.parse(await readFile(positionals[0] ?? "", "utf8")), randomUUID);
  const party = { ...read.party, rules: values.rules ?? read.party.rules };
  const { id, unit } = ruleSetOf(party);
  const creatures = creaturesOf(party).map((creature) => summaryOf(party, creature));
  console.log(JSON.stringify({ rules: id, unit, creatures }, null, 2));
  return 0;
}

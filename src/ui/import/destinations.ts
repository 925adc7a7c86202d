import { useMemo } from "react";
import type { ImportResult } from "../../formats/import-result";
import type { Id } from "../../model/id";
import type { Party } from "../../model/party";
import { creaturesOf, nameOf } from "../../model/tree";
import { listOrCount } from "../../model/words";
import { namesakesOf, type Recipients } from "../../plans/import-into";
import { sheetsNamed } from "../../plans/reimport/reimport";
import type { Choice } from "../controls/form";
import type { Answers } from "./import-draft";

/** Somewhere that an import can go. */
interface Destination {
  readonly kind: "party" | "creatures" | "namesakes" | "onto" | "update";
  /** Set for the two kinds that name a sheet. */
  readonly creature?: Id;
  /** The sheets that get gear. */
  readonly onto?: Recipients;
  /** Its value in the form. */
  readonly key: string;
  readonly label: string;
}

function destination(kind: Destination["kind"], label: string, creature?: Id): Destination {
  return { kind, label, creature, key: creature ? `${kind}:${creature}` : kind };
}

const NEW_PARTY = destination("party", "A new party");

const NOBODY: Recipients = new Map();

/** Where Import was opened. */
export interface Origin {
  /** The creature whose own menu it was opened from. */
  readonly proposed?: Id;
  /** The creature whose sheet is behind the dialog. */
  readonly viewed?: Id;
}

/** For several creatures, of which the party has some already. */
function toNamesakes(party: Party, onto: Recipients): Destination {
  const names = [...new Set(onto.values())].map((id) => nameOf(party, id));
  return {
    ...destination("namesakes", `This party, adding to ${listOrCount(names, "sheet", 2)}`),
    onto,
  };
}

/**
 * Where an import can go in an open party, and where it goes unless the user says otherwise. An
 * export updates its namesake, and a list adds to it. An export can also update the proposed sheet.
 */
function destinationsIn(party: Party, imported: ImportResult, { proposed, viewed }: Origin) {
  const { isExport, isPartyFile, isUnnamed } = imported;
  const [first, second] = creaturesOf(imported.party);
  const sole = second ? undefined : first;
  const namesakes = new Map(namesakesOf(imported.party, party));
  // Beside things that others hold, what is nobody's belongs on the sheet that is open.
  const home = proposed ?? viewed;
  if (isUnnamed && first && second && home) namesakes.set(first.id, home);

  const matches = isExport && first ? sheetsNamed(party, first.name) : [];
  const others = creaturesOf(party).filter((each) => isExport && each.id === proposed);
  const updates = [...new Set([...matches, ...others])].map(({ id, name }) =>
    destination("update", `${name}, as an update`, id),
  );
  const shared = second && !isExport && namesakes.size > 0 ? [toNamesakes(party, namesakes)] : [];
  const joining = destination(
    "creatures",
    `This party, as ${sole ? "a new creature" : "new creatures"}`,
  );
  const sheets = sole
    ? creaturesOf(party).map(({ id, name }) => ({
        ...destination("onto", `${name}’s sheet${isExport ? ", as more gear" : ""}`, id),
        onto: new Map([[sole.id, id]]),
      }))
    : [];

  const sheetOf = (id?: Id) => sheets.find(({ creature }) => creature === id);
  const matching = updates.slice(0, matches.length);
  const byName = isPartyFile ? undefined : (shared[0] ?? sheetOf(namesakes.get(sole?.id ?? "")));
  const usual =
    matching.find(({ creature }) => creature === proposed) ??
    matching[0] ??
    sheetOf(proposed ?? (isUnnamed ? viewed : undefined)) ??
    byName ??
    (isPartyFile && !proposed ? NEW_PARTY : joining);
  return { all: [...updates, ...shared, joining, ...sheets, NEW_PARTY], usual };
}

/** Every destination, and the one in force. With no open party, that is a new one. */
export function useDestination(
  party: Party | undefined,
  imported: ImportResult,
  { proposed, viewed }: Origin,
  answers: Answers,
) {
  // A kept destination may be gone by now, and Import from another sheet proposes that sheet.
  const kept =
    proposed === undefined || proposed === answers.proposed ? answers.destination : undefined;
  return useMemo(() => {
    const { all, usual } = party
      ? destinationsIn(party, imported, { proposed, viewed })
      : { all: [], usual: NEW_PARTY };
    const { kind, key, creature, onto = NOBODY } = all.find((each) => each.key === kept) ?? usual;
    return {
      choices: all.map((each): Choice => [each.key, each.label]),
      key,
      /** The party that it joins. */
      before: kind === "party" ? undefined : party,
      onto,
      updated: kind === "update" ? party?.creatures.get(creature ?? "") : undefined,
    };
  }, [party, imported, proposed, viewed, kept]);
}

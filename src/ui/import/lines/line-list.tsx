import { useDeferredValue, useMemo, useState } from "react";
import type { ImportNote } from "../../../formats/notes";
import type { SourceLine } from "../../../formats/source-line";
import type { WeightUnit } from "../../../model/weight";
import { pluralize } from "../../../model/words";
import { Callout } from "../../controls/banner";
import { FilterChips } from "../../controls/filter-chips";
import { Fold, NoteList } from "../messages";
import { arrange, SHORTEST_FOLD, sortNotes, type Group, type Listing, type View } from "./arrange";
import { expectedLine, type Correcting } from "./corrections";
import { countLines, LineGroup } from "./line-group";
import { LineRow } from "./line-row";

const VIEWS: readonly (readonly [View, string])[] = [
  ["doubts first", "Doubts first"],
  ["file order", "File order"],
  ["left out", "Left out"],
  ["corrected", "Corrected"],
];

const GROUPS: Record<Group["kind"], { readonly title: string; readonly pageSize: number }> = {
  doubtful: { title: "Lines to check", pageSize: 20 },
  weightless: { title: "Lines that need a weight", pageSize: 10 },
  other: { title: "Other lines", pageSize: 50 },
  "left out": { title: "Lines left out", pageSize: 50 },
  all: { title: "Lines", pageSize: 50 },
};

/** A shorter list is taken in at a glance. */
const FEWEST_SEARCHED = 12;

/**
 * Lines are arranged anew only when something in `basis` changes. A correction is not among them,
 * so that no line moves from under the user's hand.
 */
function useGroups(listing: Listing, view: View, query: string, basis: readonly unknown[]) {
  const causes = [view, query, listing.usesWeight, listing.lines.length, ...basis];
  const make = (serial: number) => ({ causes, serial, groups: arrange(listing, view, query) });
  const [arranged, setArranged] = useState(() => make(0));
  if (causes.every((cause, at) => cause === arranged.causes[at])) return arranged;
  const next = make(arranged.serial + 1);
  setArranged(next);
  return next;
}

interface LineListProps {
  readonly lines: readonly SourceLine[];
  readonly notes: readonly ImportNote[];
  readonly correcting: Correcting;
  /** Unset where the rules use no weights. */
  readonly unit?: WeightUnit;
}

/** Every line of a list or a table, with what became of it and the means to correct that. */
export function LineList({ lines, notes, correcting, unit }: LineListProps) {
  const { reading, corrections, onCorrect } = correcting;
  const [view, setView] = useState<View>("doubts first");
  const [query, setQuery] = useState("");
  const { byLine, general } = useMemo(() => sortNotes(notes, lines), [notes, lines]);
  const guesses = useMemo(() => notes.filter(({ about }) => about === "guess"), [notes]);
  const listing = { lines, notes: byLine, corrections, usesWeight: unit !== undefined };
  const { choices, rules, corrected } = reading.request;
  const dropped =
    Object.keys(corrected?.corrections ?? {}).length - Object.keys(reading.corrections).length;
  const sought = useDeferredValue(query).trim();
  const { groups, serial } = useGroups(listing, view, sought, [choices, rules]);
  const isSearched = lines.length >= FEWEST_SEARCHED;

  function rowAt(index: number, { kind }: Group) {
    const line = lines[index];
    if (!line) return null;
    const correction = corrections[line.at];
    const isAhead = correction && correction !== reading.corrections[line.at];
    return (
      <LineRow
        key={line.at}
        line={isAhead ? expectedLine(line, correction) : line}
        notes={byLine.get(line.at) ?? []}
        correction={correction}
        unit={unit}
        isIndented={kind !== "doubtful" && kind !== "weightless"}
        onCorrect={onCorrect}
      />
    );
  }

  function groupAt(group: Group, place: number) {
    const { kind, entries } = group;
    const key = `${serial} ${kind}`;
    const shown = (
      <LineGroup
        key={key}
        {...GROUPS[kind === "other" && place === 0 ? "all" : kind]}
        entries={entries}
        lines={lines}
        corrections={corrections}
        rowAt={(index) => rowAt(index, group)}
      />
    );
    const count = countLines(entries);
    const isFolded = kind === "left out" && place > 0 && count >= SHORTEST_FOLD && sought === "";
    if (!isFolded) return shown;
    return (
      <Fold key={key} summary={`${pluralize(count, "line")} left out`}>
        {shown}
      </Fold>
    );
  }

  return (
    <>
      {dropped > 0 && (
        <Callout tone="strained">
          {pluralize(dropped, "correction was", "corrections were")} dropped, because the text
          changed there.
        </Callout>
      )}
      <NoteList notes={general} about="not understood" />
      <NoteList notes={general} about="doubt" />
      <div className="flex gap-2 sm:flex-wrap">
        <FilterChips
          label="Lines to show"
          choices={VIEWS}
          chosen={view}
          onChoose={setView}
          className={isSearched ? "max-sm:hidden" : undefined}
        />
        {/* On a phone, the chips would leave the search no room in their row. */}
        {isSearched && (
          <select
            aria-label="Lines to show"
            className="input w-auto! sm:hidden"
            value={view}
            onChange={({ target }) => setView(target.value as View)}
          >
            {VIEWS.map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        )}
        {isSearched && (
          <input
            type="search"
            className="input min-w-0 flex-[1_1_10rem]"
            aria-label="Find a line"
            placeholder={`Find words, or “${lines.at(-1)?.at ?? ""}”`}
            autoComplete="off"
            value={query}
            onChange={({ target }) => setQuery(target.value)}
            onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
          />
        )}
      </div>
      {groups.map(groupAt)}
      {groups.length === 0 && (
        <p role="status" className="text-soft">
          {query.trim() === "" ? `No line is ${view}.` : "No line here has those words."}
        </p>
      )}
      {guesses.length > 0 && (
        <Fold summary={pluralize(guesses.length, "routine guess", "routine guesses")}>
          <NoteList notes={guesses} about="guess" />
        </Fold>
      )}
    </>
  );
}

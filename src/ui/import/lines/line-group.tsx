import { useRef, useState, type ReactNode } from "react";
import type { Corrections, SourceLine } from "../../../formats/source-line";
import { sum } from "../../../model/lists";
import { formatNumber, pluralize } from "../../../model/words";
import { Button } from "../../controls/button";
import type { Entry } from "./arrange";
import { Pager } from "./pager";

interface LineGroupProps {
  readonly title: string;
  readonly entries: readonly Entry[];
  readonly pageSize: number;
  readonly lines: readonly SourceLine[];
  readonly corrections: Corrections;
  readonly rowAt: (index: number) => ReactNode;
}

const foldedIndexes = ({ index, folded }: Entry) =>
  Array.from({ length: folded }, (_, step) => index + step + 1);

export const countLines = (entries: readonly Entry[]) => sum(entries, ({ folded }) => folded + 1);

/** Some of a file's lines under a title, a page at a time. */
export function LineGroup({ title, entries, pageSize, lines, corrections, rowAt }: LineGroupProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  const [page, setPage] = useState(0);
  const [unfolded, setUnfolded] = useState<ReadonlySet<Entry>>(new Set());

  // A section that has been brought in has nothing left to hide.
  const broughtIn = entries.filter(
    (entry) =>
      entry.folded > 0 && !unfolded.has(entry) && lines[entry.index + 1]?.role !== "left out",
  );
  if (broughtIn.length > 0) setUnfolded(new Set([...unfolded, ...broughtIn]));

  const shown = entries.flatMap((entry) =>
    unfolded.has(entry)
      ? [entry.index, ...foldedIndexes(entry)].map((index) => ({ index, folded: 0 }))
      : entry,
  );
  const corrected = entries.filter(({ index }) => (lines[index]?.at ?? "") in corrections).length;
  const pages = Math.ceil(shown.length / pageSize);

  function readOn() {
    setPage(page + 1);
    heading.current?.focus();
  }

  function unfold(entry: Entry, button: HTMLElement) {
    // The button goes, so the line above it takes the focus.
    button.parentElement?.previousElementSibling?.querySelector("button")?.focus();
    setUnfolded(new Set([...unfolded, entry]));
  }

  return (
    <section aria-label={title} className="grid grid-cols-1 gap-1">
      <div className="flex flex-wrap items-center justify-between gap-x-2">
        <h3 ref={heading} tabIndex={-1}>
          {title} ({formatNumber(countLines(entries))})
        </h3>
        {corrected > 0 && (
          <p className="mr-auto text-sm text-soft">{formatNumber(corrected)} corrected</p>
        )}
        {pages > 1 && <Pager name={title} page={page} pages={pages} onTurn={setPage} />}
      </div>
      <ul className="overflow-clip rounded-xl border border-line bg-tile">
        {shown.slice(page * pageSize, (page + 1) * pageSize).flatMap((entry) => [
          rowAt(entry.index),
          entry.folded > 0 && (
            <li key={`after ${entry.index}`}>
              <Button
                look="quiet"
                className="w-full text-sm font-bold text-accent -outline-offset-3!"
                onClick={({ currentTarget }) => unfold(entry, currentTarget)}
              >
                Show {pluralize(entry.folded, "more line")} left out
              </Button>
            </li>
          ),
        ])}
      </ul>
      {page + 1 < pages && (
        <Button look="quiet" className="font-bold text-accent" onClick={readOn}>
          Go on to page {formatNumber(page + 2)}
        </Button>
      )}
    </section>
  );
}

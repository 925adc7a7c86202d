import { useEffect, useId, useRef, useState } from "react";
import { CATALOG } from "../../../catalog/catalog";
import { search } from "../../../catalog/search";
import { Button } from "../../controls/button";
import { Labeled } from "../../controls/form";

const MOST_FOUND = 6;

interface MatchFieldProps {
  readonly match?: string;
  readonly onPick: (match: string | null) => void;
}

/** Searches the catalogue for the entry that fills an item's gaps. Enter takes the first found. */
export function MatchField({ match, onPick }: MatchFieldProps) {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [query, setQuery] = useState<string>();
  const found = search(CATALOG, query ?? "").slice(0, MOST_FOUND);

  const results = useRef<HTMLDivElement>(null);
  // The dialog's buttons may be covering the place where they appear.
  useEffect(() => {
    results.current?.scrollIntoView({ block: "nearest" });
  }, [query]);

  function pick(name: string | null) {
    onPick(name);
    setQuery(undefined);
    input.current?.focus();
  }

  return (
    <Labeled id={id} label="Catalogue match">
      <div className="flex gap-2">
        <input
          ref={input}
          id={id}
          className="input min-w-0"
          autoComplete="off"
          enterKeyHint="done"
          placeholder="Search the catalogue"
          value={query ?? match ?? ""}
          onChange={({ target }) => setQuery(target.value)}
          onFocus={({ target }) => target.select()}
          onKeyDown={(event) => {
            if (event.nativeEvent.isComposing) return;
            if (event.key === "Enter") {
              event.preventDefault();
              if (found[0]) pick(found[0].name);
              else if (query?.trim() === "") pick(null);
            } else if (event.key === "Escape" && query !== undefined) {
              event.preventDefault();
              setQuery(undefined);
            }
          }}
        />
        {match !== undefined && (
          <Button className="shrink-0" onClick={() => pick(null)}>
            No match
          </Button>
        )}
      </div>
      {query?.trim() && (
        <div
          ref={results}
          role="group"
          aria-label="Found in the catalogue"
          className="flex scroll-mb-20 flex-wrap gap-1"
        >
          {found.map(({ key, name }) => (
            <Button key={key} onClick={() => pick(name)}>
              {name}
            </Button>
          ))}
          {found.length === 0 && (
            <p role="status" className="text-sm text-soft">
              The catalogue has nothing like that.
            </p>
          )}
        </div>
      )}
    </Labeled>
  );
}

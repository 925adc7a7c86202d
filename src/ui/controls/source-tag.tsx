import type { Source } from "../../rules/verdict";

/** Marks a figure that the rule text does not print. */
export function SourceTag({ source }: { source?: Source }) {
  if (!source) return null;
  return (
    <>
      {" "}
      <span className="rounded bg-line px-1 text-xs font-normal whitespace-nowrap text-ink">
        {source}
      </span>
    </>
  );
}

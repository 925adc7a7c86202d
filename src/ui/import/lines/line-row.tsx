import { ChevronDown, Plus, Undo2, X } from "lucide-react";
import { useState } from "react";
import type { ImportNote } from "../../../formats/notes";
import type { LineCorrection, LineRole, SourceLine } from "../../../formats/source-line";
import type { WeightUnit } from "../../../model/weight";
import { pluralize } from "../../../model/words";
import { Switch } from "../../controls/switch";
import { isDoubt, isPlace, lacksWeight } from "./arrange";
import { withItemCorrected, type Correct } from "./corrections";
import { ItemEditor } from "./item-editor";
import { LineSummary } from "./line-summary";
import { RoleButtons } from "./roles";

/** In characters. A line may be a whole chapter. */
const LONGEST_SOURCE = 2000;

/** Once true, it stays true, so that a control does not vanish while it is in use. */
function useOnceTrue(value: boolean): boolean {
  const [was, setWas] = useState(value);
  if (value && !was) setWas(true);
  return was || value;
}

interface LineRowProps {
  readonly line: SourceLine;
  readonly notes: readonly ImportNote[];
  readonly correction?: LineCorrection;
  /** Unset where the rules use no weights. */
  readonly unit?: WeightUnit;
  readonly isIndented: boolean;
  readonly onCorrect: Correct;
}

/** A line's source beside what it became. What it is in doubt about is asked without opening it. */
export function LineRow({ line, notes, correction, unit, isIndented, onCorrect }: LineRowProps) {
  const { at, source, depth, sectionSize, role, items } = line;
  const [isOpen, setOpen] = useState(false);
  const isDoubtful = notes.some(isDoubt);
  const asksRole = useOnceTrue(isDoubtful) || isOpen;
  const asksWeight = useOnceTrue(unit !== undefined && items.some(lacksWeight));
  const mayHoldNext = role === "container" && (sectionSize === 0 || correction?.holdsNext);
  // A new name or count answers a doubt. A weight may have been typed without a look at it.
  const isAnswered = Object.values(correction?.items ?? {}).some(
    ({ name, quantity }) => (name ?? quantity) !== undefined,
  );
  const shownNotes = notes.filter((note) => (isDoubt(note) ? !isAnswered : isOpen));

  const change = (changes: LineCorrection) => onCorrect(at, (last) => ({ ...last, ...changes }));
  const setRole = (chosen: LineRole) => change({ role: chosen });
  const whole = sectionSize > 0 ? `${at} and ${pluralize(sectionSize, "line")} under it` : at;
  const shortcut = correction
    ? { verb: "Put back", icon: Undo2, onClick: () => onCorrect(at, () => undefined) }
    : role === "left out"
      ? { verb: "Bring in", icon: Plus, onClick: () => setRole("gear") }
      : { verb: "Leave out", icon: X, onClick: () => setRole("left out") };

  return (
    <li
      aria-label={at}
      data-tone={correction ? "easy" : isDoubtful ? "strained" : undefined}
      className={`relative border-t border-l-4 border-t-line first:border-t-0 ${correction || isDoubtful ? "border-l-fill" : "border-l-transparent"} ${isOpen ? "bg-paper" : ""}`}
    >
      <div className="flex items-start">
        <button
          type="button"
          aria-expanded={isOpen}
          className="group grid min-h-11 min-w-0 flex-1 grid-cols-[minmax(0,1fr)_auto] items-start gap-x-3 py-1.5 pl-2 text-left -outline-offset-3! hover:bg-ink/5 sm:grid-cols-[minmax(0,1fr)_minmax(0,1fr)_auto] sm:py-2.5"
          onClick={() => setOpen(!isOpen)}
        >
          <span className="flex min-w-0 items-baseline gap-2 text-sm text-soft">
            <span className="max-w-24 min-w-12 shrink-0 text-xs wrap-anywhere">{at}</span>{" "}
            <span
              className={`min-w-0 wrap-anywhere whitespace-pre-wrap sm:text-base sm:leading-snug ${isOpen ? "" : "line-clamp-2"}`}
              style={{ marginLeft: isIndented ? `${Math.min(depth, 4) * 0.75}rem` : undefined }}
            >
              {source.trim().slice(0, LONGEST_SOURCE).replaceAll("\t", " · ")}
            </span>
          </span>{" "}
          <span className="col-span-2 row-start-2 min-w-0 sm:col-span-1 sm:col-start-2 sm:row-start-1">
            <LineSummary line={line} unit={unit} />{" "}
            {correction && <span className="sr-only">Corrected</span>}
          </span>
          <ChevronDown
            aria-hidden
            className="col-end-[-1] row-start-1 mt-0.5 size-4 text-soft group-aria-expanded:rotate-180"
          />
        </button>
        <button
          type="button"
          aria-label={`${shortcut.verb} ${correction ? at : whole}`}
          className={`grid min-h-11 w-15 shrink-0 place-content-center justify-items-center text-xs -outline-offset-3! hover:bg-ink/5 ${correction ? "font-bold text-tone" : "text-soft"}`}
          onClick={shortcut.onClick}
        >
          <shortcut.icon aria-hidden className="size-4" />
          {shortcut.verb}
        </button>
      </div>
      <div className="grid grid-cols-1 gap-2 px-2 pb-2 empty:hidden">
        {asksRole && <RoleButtons label={`Read ${whole} as`} chosen={role} onChoose={setRole} />}
        {isOpen && sectionSize > 0 && (
          <p className="text-sm text-soft">
            This also applies to the {pluralize(sectionSize, "line")} under it.
          </p>
        )}
        {asksRole && mayHoldNext && (
          <Switch
            label="Holds the lines below"
            hint="Up to the next gap."
            on={correction?.holdsNext ?? false}
            onSwitch={(holdsNext) => change({ holdsNext })}
          />
        )}
        {items.map((item, index) => {
          const isWeighed = correction?.items?.[index]?.weight !== undefined;
          const isAsked = asksWeight && (items.length === 1 || isWeighed || lacksWeight(item));
          return (
            (isOpen || isAsked) && (
              <ItemEditor
                key={index}
                item={item}
                unit={unit}
                isWhole={isOpen}
                isPlace={isPlace(line, item)}
                isNamed={items.length > 1}
                onCorrect={(changes) =>
                  onCorrect(at, (last) => withItemCorrected(last, index, changes))
                }
              />
            )
          );
        })}
        {shownNotes.map((note, index) => (
          <p
            key={index}
            data-tone={isDoubt(note) ? "strained" : undefined}
            className={`text-sm leading-snug wrap-anywhere ${isDoubt(note) ? "font-bold text-tone" : "text-soft"}`}
          >
            {note.text.replace(`${at}: `, "")}
          </p>
        ))}
      </div>
    </li>
  );
}

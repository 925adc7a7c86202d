import type { Gear } from "../../model/tree";
import type { Picture } from "../../rules/picture";
import type { Verdict } from "../../rules/verdict";
import { byId, CellGrid } from "./cell-grid";
import type { Setting } from "./tile-face";

interface BandGridProps {
  readonly picture: Picture & { shape: "slots" | "track" };
  readonly verdict: Verdict;
  readonly gear: readonly Gear[];
  readonly setting: Setting;
}

/** A track's rows are as long as divides its first band evenly. */
function trackRow(limit: number): number {
  return [4, 3, 5].find((length) => limit % length === 0) ?? 4;
}

/** Weight slots or Bulk boxes, band by band. The band that the last tile reaches is the status. */
export function BandGrid({ picture, verdict, gear, setting }: BandGridProps) {
  const { bands, load } = verdict;
  const isTrack = picture.shape === "track";
  const perRow = isTrack ? trackRow(bands[0]?.upTo ?? 0) : picture.perRow;
  // Past the last printed cell, the grid grows with the load.
  const end = Math.max(picture.cells, isTrack ? load : Math.ceil(load / perRow) * perRow);
  const index = byId(gear);

  return bands.map(({ status, upTo }, at) => {
    const from = bands[at - 1]?.upTo ?? 0;
    const to = Math.min(upTo, end);
    if (to <= from || (from >= picture.cells && from >= load)) return null;
    const write = (amount: number) => setting.rules.formatLoad(amount, setting.situation.options);
    return (
      <div key={status.id} data-tone={status.tone} className="rounded-xl bg-wash p-1.5 pt-1">
        <p className="mb-0.5 flex justify-between px-1 text-sm text-tone">
          <b>{status.label}</b>{" "}
          {upTo === Infinity ? `from ${write(from + 1)}` : `up to ${write(upTo)}`}
        </p>
        <CellGrid
          segments={picture.segments}
          gear={index}
          setting={setting}
          from={from}
          to={to}
          perRow={perRow}
          column={isTrack ? 0 : from % perRow}
          mostRows={setting.isPaper ? 8 : 3}
          cellLabel={isTrack ? picture.cellLabel : undefined}
        />
      </div>
    );
  });
}

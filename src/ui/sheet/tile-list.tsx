import type { ReactNode } from "react";
import type { Gear } from "../../model/tree";
import { Tile } from "./tile";
import { faceOf, type Setting } from "./tile-face";

interface TileListProps {
  readonly gear: readonly Gear[];
  readonly setting: Setting;
  /** Comes after the tiles. */
  readonly children?: ReactNode;
}

/** Tiles of one size, for gear that does not fill cells. */
export function TileList({ gear, setting, children }: TileListProps) {
  return (
    <div className="grid grid-cols-[repeat(auto-fill,minmax(8.75rem,1fr))] gap-1 empty:hidden">
      {gear.map((each) => (
        <Tile key={each.item.id} {...faceOf(each, setting)} />
      ))}
      {children}
    </div>
  );
}

export function EmptyPlace({ children }: { children: ReactNode }) {
  return <p className="empty-slot col-span-full min-h-14 px-3 text-center text-sm!">{children}</p>;
}

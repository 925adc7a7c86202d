import { create } from "zustand";
import type { Id } from "../model/id";

/** `selected` is unset unless the user is picking several items. */
export const useSelection = create<{ readonly selected?: ReadonlySet<Id> }>(() => ({}));

export function startSelecting(ids: readonly Id[] = []): void {
  useSelection.setState({ selected: new Set(ids) });
}

export function stopSelecting(): void {
  useSelection.setState({ selected: undefined });
}

export function toggleSelected(id: Id): void {
  const selected = new Set(useSelection.getState().selected);
  if (!selected.delete(id)) selected.add(id);
  useSelection.setState({ selected });
}

import { create } from "zustand";
import type { Consignment } from "../edits/consignment";

export interface Drag {
  readonly consignment: Consignment;
  readonly by: "pointer" | "keyboard";
}

/** Only what changes at the ends of a drag. The pointer's position never passes through React. */
export const useDrag = create<{ readonly drag?: Drag; readonly isLanding?: boolean }>(() => ({}));

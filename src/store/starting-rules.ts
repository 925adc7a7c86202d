import { create } from "zustand";
import { COVERS } from "../rules/covers";
import type { Cover } from "../rules/rule-set";

/** The rule set ticked on the first screen, for a party that is started or imported there. */
export const useStartingRules = create<{ readonly rules: Cover }>(() => ({ rules: COVERS[0] }));

export function startUnder(rules: Cover): void {
  useStartingRules.setState({ rules });
}

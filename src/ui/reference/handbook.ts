import { useEffect } from "react";
import { create } from "zustand";
import type { Handbook, RuleSet } from "../../rules/rule-set";
import { notify } from "../controls/notices";

const useHandbooks = create<Readonly<Partial<Record<string, Handbook>>>>(() => ({}));

/** Unset until it has been fetched. */
export function useHandbook(rules: RuleSet): Handbook | undefined {
  useEffect(() => {
    rules.handbook().then(
      (handbook) => useHandbooks.setState({ [rules.id]: handbook }),
      () =>
        notify({
          text: "The rules could not be loaded. Check the connection, then reload.",
          isProblem: true,
        }),
    );
  }, [rules]);
  return useHandbooks((loaded) => loaded[rules.id]);
}

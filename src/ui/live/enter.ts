import type { Id } from "../../model/id";
import { navigate, type PartyView } from "../route";

/** Leaves the join screen. Replacing its address keeps the Back button from returning to it. */
export function enter(party: string, creature: Id | undefined): void {
  const view: PartyView =
    creature === undefined ? { view: "overview" } : { view: "sheet", creature };
  navigate({ screen: "party", party, ...view }, { replace: true });
}

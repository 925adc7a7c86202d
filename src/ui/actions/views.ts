import { STASH, type Id } from "../../model/id";
import { getSession } from "../../store/open-party";
import { closeDialog } from "../controls/dialog";
import { hrefOf, navigate, type PartyView } from "../route";

/** The address of a screen of the open party. */
export function viewHref(view: PartyView): string {
  return hrefOf({ screen: "party", party: getSession().id, ...view });
}

export function showView(view: PartyView, { replace = false } = {}): void {
  closeDialog();
  navigate({ screen: "party", party: getSession().id, ...view }, { replace });
}

/** The screen that shows a creature's gear, or the stash's. */
export function viewOf(sheet: Id): PartyView {
  return sheet === STASH ? { view: "stash" } : { view: "sheet", creature: sheet };
}

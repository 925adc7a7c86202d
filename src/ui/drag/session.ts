import { deliver, type Consignment } from "../../edits/consignment";
import { useDrag, type Drag } from "../../store/drag";
import { current } from "../../store/open-party";
import { forecast, type Forecast } from "../acting/forecast";
import { send } from "../acting/send";
import { closeDialog } from "../controls/dialog";
import { announce, dismissNotice } from "../controls/notices";
import { isSameAim, type Aim } from "./aim";
import { showForecast, showMark } from "./overlay";

/** One drag, by pointer or keyboard, from lifting to letting go. */
export class DragSession {
  readonly sent: Consignment;
  readonly #listeners = new AbortController();
  #aim: Aim | undefined;
  #forecast: Forecast | undefined;

  constructor(sent: Consignment, by: Drag["by"]) {
    this.sent = sent;
    // On a phone the catalogue is a dialog, which must get out of the way.
    closeDialog();
    dismissNotice();
    useDrag.setState({ drag: { consignment: sent, by } });
  }

  /** Ends the listeners that are given it when the drag ends. */
  get signal(): AbortSignal {
    return this.#listeners.signal;
  }

  /** The preview comes from trying the very edit that a drop would make. */
  aimAt(aim: Aim | undefined): Forecast | undefined {
    showMark(aim);
    if (!isSameAim(aim, this.#aim)) {
      this.#forecast = aim && forecast(current().party, deliver(this.sent, aim.to));
      showForecast(this.#forecast);
    }
    this.#aim = aim;
    return this.#forecast;
  }

  drop(): void {
    const aim = this.#aim;
    this.#end();
    if (aim) send(this.sent, aim.to, { stay: "gear" in this.sent });
    else announce("Not moved");
  }

  cancel(): void {
    this.#end();
    announce("Move canceled");
  }

  #end(): void {
    this.aimAt(undefined);
    this.#listeners.abort();
    useDrag.setState({ drag: undefined });
  }
}

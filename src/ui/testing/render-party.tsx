import "@testing-library/jest-dom/vitest";
import { cleanup, render } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import "fake-indexeddb/auto";
import { onTestFinished } from "vitest";
import { withCreature } from "../../model/add-to-party";
import { countingIds } from "../../model/id";
import { emptyParty } from "../../model/party";
import { closeParty, startParty, useParty } from "../../store/open-party";
import { closeDialog, DialogHost } from "../controls/dialog";
import { Sheet } from "../sheet/sheet";
import { useSheetView } from "../sheet/sheet-view";
import { finishSaving } from "../../storage/unsaved";

// jsdom has the element, but not its methods.
Object.assign(HTMLDialogElement.prototype, {
  showModal() {
    this.open = true;
  },
  close() {
    this.open = false;
  },
});

Object.assign(Element.prototype, { scrollIntoView() {}, scrollTo() {} });

Object.assign(window, {
  scrollTo() {},
  ResizeObserver: class {
    observe() {}
    disconnect() {}
  },
  matchMedia: () => Object.assign(new EventTarget(), { matches: false }),
});

function OwnSheet(props) {
  return <Sheet creature={useParty().creatures.get("mara")} columns={8} {...props} />;
}

/** Renders Mara's real sheet over the real store. Her items have the ids `item1`, `item2` and so on. */
export async function renderSheet(rules, character, options = {}, props = {}) {
  const empty = { ...emptyParty("Test", rules), options };
  const party = withCreature(empty, { name: "Mara", ...character }, "mara", countingIds("item"));
  return renderParty(party, <OwnSheet {...props} />);
}

/** Renders a screen of a party over the real store. */
export async function renderParty(party, screen) {
  await startParty(party);
  return renderWithStore(
    <>
      <main>{screen}</main>
      <DialogHost />
    </>,
  );
}

/** Renders something that uses the real store, and closes its party after the test. */
export function renderWithStore(screen) {
  render(screen);
  onTestFinished(async () => {
    cleanup();
    closeDialog();
    closeParty();
    useSheetView.setState(useSheetView.getInitialState(), true);
    await finishSaving();
  });
  return userEvent.setup();
}

import { fireEvent, screen, waitFor, within } from "@testing-library/react";
import { expect } from "vitest";
import { getSession, startParty } from "../../store/open-party";
import { App } from "../app";
import { hrefOf, partyRoute } from "../route";
import { partyFrom } from "./party-from";
import { renderWithStore } from "./render-party";

/** How the one media query that each screen matches begins. */
const QUERIES = { laptop: "(min-width: 64rem)", phone: "(width < 48rem)" };

function renderOn(device) {
  window.matchMedia = (query) =>
    Object.assign(new EventTarget(), { matches: query.startsWith(QUERIES[device]) });
  return renderWithStore(<App />);
}

/** Renders the whole app at its first screen, as on a small laptop or a phone. */
export function renderWelcome(device = "laptop") {
  location.hash = "#/";
  return renderOn(device);
}

/** The same, on the first sheet of a party file that is given without its `format` and `version`. */
export async function renderApp(file, device = "laptop") {
  const party = partyFrom(file);
  await startParty(party);
  location.hash = hrefOf(partyRoute(getSession().state.id, [...party.creatures.keys()][0]));
  const user = renderOn(device);
  await screen.findAllByRole("meter");
  return user;
}

export const tile = (id) => document.querySelector(`[data-item="${id}"]`);
export const status = () => document.querySelector("[data-status]");
export const notice = () => document.querySelector("[data-notice]");
export const dialog = () => document.querySelector("dialog[open]");

const nameOf = (element) =>
  (element.getAttribute("aria-label") ?? element.textContent).replace(/\s+/g, " ").trim();

/** Waits for a control in the open dialog, or else on the page. A string is its name's start. */
function findControl(selector, name) {
  const isNamed = (text) => (typeof name === "string" ? text.startsWith(name) : name.test(text));
  return waitFor(() => {
    const controls = [...(dialog() ?? document).querySelectorAll(selector)];
    const found = controls.find((control) => isNamed(nameOf(control)));
    if (!found) throw new Error(`No ${name} among: ${controls.map(nameOf).join(" | ")}`);
    return found;
  });
}

export async function press(...names) {
  for (const name of names) fireEvent.click(await findControl("button:enabled, summary", name));
}

export async function choose(name) {
  fireEvent.click(await findControl("label:has([type=radio])", name));
}

export async function fill(label, value) {
  fireEvent.change(await screen.findByLabelText(label), { target: { value } });
}

export async function openTab(name) {
  fireEvent.click(await findControl("nav a", name));
  await findControl("nav a[aria-current=page]", name);
}

/** On a phone, presses the rail's button of that name. */
export function showPlace(name) {
  fireEvent.click(document.querySelector(`[data-rail] [data-zone-name="${name}"]`));
}

export function expectLoad(name, load) {
  return waitFor(() =>
    expect(screen.getByLabelText(`${name}'s load`)).toHaveAttribute("aria-valuenow", String(load)),
  );
}

/** The text of each item of the list with this name. */
export async function itemsOf(list) {
  const items = within(await screen.findByLabelText(list)).getAllByRole("listitem");
  return items.map(({ textContent }) => textContent.replace(/\s+/g, " ").trim());
}

// @vitest-environment jsdom
import { act, fireEvent, screen, within } from "@testing-library/react";
import { expect, test } from "vitest";
import { withCreature, withGear } from "../../model/add-to-party";
import { countingIds, STASH } from "../../model/id";
import { emptyParty } from "../../model/party";
import { itemsUnder } from "../../model/tree";
import { getSession } from "../../store/open-party";
import { openDialog } from "../controls/dialog";
import { beginKeyboardDrag } from "../drag/keyboard-drag";
import { renderParty } from "../testing/render-party";
import FindDialog from "./find-dialog";
import { PartyGear } from "./party-gear";

const gold = (quantity) => ({ name: "Gold piece", kind: "coins", quantity });

function renderGear(odosGear = []) {
  const newId = countingIds("item");
  const contents = [{ name: "Torch", quantity: 3 }, { name: "Rope" }];
  const gear = [{ name: "Sack", container: "other", contents }, { name: "Anvil" }, gold(7)];
  const hoard = { name: "Crypt", container: "other", secret: true, contents: [gold(900)] };
  let party = withCreature(emptyParty("Test", "pounds"), { name: "Mara", gear }, "mara", newId);
  party = withCreature(party, { name: "Odo", gear: odosGear }, "odo", newId);
  return renderParty(withGear(party, STASH, [gold(20), hoard], newId), <PartyGear />);
}

const column = (name) => screen.getByLabelText(`${name}'s gear`);
const rowsOf = (name) =>
  [...column(name).querySelectorAll("[data-item]")].map((row) => row.textContent.trim());
const held = (id) => itemsUnder(getSession().party, id).map((item) => [item.name, item.quantity]);

test("a filter leaves its things in their containers, and everyone's money", async () => {
  const user = await renderGear();
  expect(rowsOf("Mara")).toEqual(["Anvil", "Gold piece ×7", "Sack", "Torch ×3", "Rope"]);
  expect(column("Stash")).toHaveTextContent(/^Stash 20 gp .*Secret, in no total\s*Crypt/);
  await user.click(screen.getByText("Light"));
  expect(["Mara", "Odo", "Stash"].map(rowsOf)).toEqual([["Sack", "Torch ×3"], [], []]);
  expect(column("Mara")).toHaveTextContent("7 gp");
});

test("a thing goes to the next column by keyboard, and shows though that is cut short", async () => {
  const user = await renderGear(Array.from({ length: 70 }, (_, at) => ({ name: `Pebble ${at}` })));
  expect(rowsOf("Odo")).toHaveLength(60);
  act(() => beginKeyboardDrag(screen.getByText("Rope").closest("button")));
  await user.keyboard("{ArrowRight}{Enter}");
  expect(rowsOf("Odo").slice(59)).toEqual(["Pebble 59", "Rope"]);
  await user.click(screen.getByText("Show 10 more"));
  expect(rowsOf("Odo")).toHaveLength(71);
});

test("Find stays open, with new counts, as things are used and given", async () => {
  const user = await renderGear();
  act(() => openDialog(<FindDialog />));
  const find = within(screen.getByRole("dialog"));
  const results = () => find.getAllByRole("listitem").map(({ textContent }) => textContent);
  await user.click(find.getByText("Light"));
  await user.click(find.getByLabelText("Use one Torch"));
  expect(results()).toEqual([expect.stringMatching(/^Torch ×2 Mara › Sack/)]);
  await user.click(find.getByLabelText("Give Torch"));
  await user.click(within(find.getByLabelText("Give Torch to")).getByText("Odo"));
  expect(held("odo")).toEqual([["Torch", 1]]);
  expect(results()).toEqual([
    expect.stringMatching(/^Torch Odo/),
    expect.stringMatching(/^Torch Mara › Sack/),
  ]);
  await user.click(find.getAllByLabelText("Use one Torch")[0]);
  expect(results()).toHaveLength(1);
  expect(find.getByLabelText("Found")).toHaveFocus();
});

test("Escape closes the list of recipients, and only then is left to close Find", async () => {
  const user = await renderGear();
  act(() => openDialog(<FindDialog />));
  const reachesDialog = () => fireEvent.keyDown(document.activeElement, { key: "Escape" });
  await user.click(within(screen.getByRole("dialog")).getByText("Light"));
  await user.click(screen.getByLabelText("Give Torch"));
  await user.tab();
  expect(reachesDialog()).toBe(false);
  expect(screen.queryByLabelText("Give Torch to")).toBeNull();
  expect(screen.getByLabelText("Give Torch")).toHaveFocus();
  expect(reachesDialog()).toBe(true);
});

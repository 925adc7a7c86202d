// @vitest-environment jsdom
import { act, screen, waitFor } from "@testing-library/react";
import { expect, test } from "vitest";
import { getSession } from "../../store/open-party";
import { openDialog } from "../controls/dialog";
import FindDialog from "../party/find-dialog";
import { renderSheet } from "../testing/render-party";
import { revealItem } from "./reveal";
import { filterList, useSheetView } from "./sheet-view";

const arrows = (name, quantity) => ({ name, quantity, kind: "ammunition" });
const gear = [
  {
    name: "Pack",
    container: "other",
    contents: [{ name: "Case", container: "other", contents: [{ name: "Map" }] }],
  },
  { name: "Quiver", container: "other", contents: [arrows("Arrow", 20), arrows("Fire arrow", 4)] },
  { name: "Anvil", place: "dropped" },
];
const itemNamed = (name) =>
  [...getSession().party.items.values()].find((item) => item.name === name);
const tile = (name) => document.querySelector(`[data-item="${itemNamed(name).id}"]`);
const railButton = (name) => document.querySelector(`[data-rail] [data-zone-name=${name}]`);

test.each([
  ["a phone", { isPhone: true, isList: false }],
  ["a wide screen", { isPhone: false, isList: false }],
  ["a filtered list", { isPhone: true, isList: true }],
])("%s shows what was found, wherever it lies", async (_, { isPhone, isList }) => {
  await renderSheet("pounds", { gear }, {}, { isPhone });
  act(() => {
    useSheetView.setState({ isList, folded: [itemNamed("Pack").id, itemNamed("Case").id] });
    filterList("mara", "weapon");
  });
  if (isList) await screen.findByLabelText("Sort");
  for (const name of ["Map", "Anvil", "Quiver"]) {
    act(() => revealItem(getSession().party, itemNamed(name), { isPhone }));
    await waitFor(() => expect(tile(name)).toHaveFocus());
    expect([...document.querySelectorAll("[data-found]")]).toEqual([tile(name)]);
  }
});

test("Enter in Find opens the only match", async () => {
  const user = await renderSheet("pounds", { gear });
  act(() => openDialog(<FindDialog />));
  await user.keyboard("map{Enter}");
  await waitFor(() => expect(tile("Map")).toHaveFocus());
});

test("a container's tile says how many more it holds in words", async () => {
  const contents = ["Dagger", "Potion", "Wand", "Key"].map((name) => ({ name }));
  await renderSheet("pounds", { gear: [{ name: "Sack", container: "other", contents }] });
  expect(tile("Sack")).toHaveTextContent("Dagger, Potion and 2 more");
});

test("the rail and a tile count a container alike", async () => {
  await renderSheet("grimhowl", { gear }, {}, { isPhone: true });
  expect(tile("Quiver")).toHaveTextContent("(24)");
  expect(railButton("Quiver")).toHaveTextContent(/24$/);
});

test("every place on a phone has the creature's menu", async () => {
  const user = await renderSheet("pounds", { gear }, {}, { isPhone: true });
  for (const place of ["Pack", "Hands", "Ground", "Carried"]) {
    await user.click(railButton(place));
    expect(screen.getByRole("button", { name: "More for Mara" })).toBeInTheDocument();
  }
});

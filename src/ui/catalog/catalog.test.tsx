// @vitest-environment jsdom
import { act, screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { layout } from "../../model/testing/party-of";
import { pounds } from "../../model/weight";
import { updateItem } from "../../edits/items";
import { moneyOf } from "../../plans/money/purse";
import { keepUnits } from "../../model/words";
import { getSession } from "../../store/open-party";
import { dispatchEdit } from "../actions/dispatch";
import { closeDialog, openDialog } from "../controls/dialog";
import { renderSheet } from "../testing/render-party";
import CatalogDialog from "./catalog-dialog";

test("new arrows go to the quiver, unless a place is chosen", async () => {
  const gear = [
    { name: "Backpack", container: "backpack" },
    { name: "Quiver", container: "other" },
  ];
  const user = await renderSheet("pounds", { gear });
  act(() => openDialog(<CatalogDialog sheet="mara" />));
  await user.type(screen.getByRole("searchbox"), "5 arrows{Enter}");
  await user.selectOptions(screen.getByLabelText("Add to"), "Add to Carried");
  await user.type(screen.getByRole("searchbox"), "2 arrows{Enter}");
  expect(layout(getSession().party, "mara")).toBe("Backpack, Quiver [Arrow ×5], Arrow ×2");
});

test("a magic or silvered weapon has its base item's figures and the name typed", async () => {
  const user = await renderSheet("pounds", {});
  act(() => openDialog(<CatalogDialog sheet="mara" />));
  await user.type(screen.getByRole("searchbox"), "+1 longsword{Enter}2 silvered daggers{Enter}");
  const { party } = getSession();
  expect(layout(party, "mara")).toBe("+1 longsword, Silvered dagger ×2");
  const sword = [...party.items.values()].find(({ quantity }) => quantity === 1);
  expect(sword).toMatchObject({ kind: "one-handed", weight: pounds(3) });
  expect(sword.price).toBeUndefined();
});

test.each([
  ["titans-teeth", "Backpack", "5 lb, counts as 16 lb when empty · 2 gp"],
  ["titans-teeth", "Belt", "1 lb (guess), counts as 0 lb when empty · 5 sp"],
  ["pounds", "Wand of web", "1 lb (guess) · 7 uses · attunement"],
  ["pounds", "Rope of climbing", "3 lb"],
  ["pounds", "Backpack", "5 lb · 2 gp"],
])("under %s the catalogue's %s reads %j", async (rules, name, caption) => {
  const user = await renderSheet(rules, { gear: [] });
  act(() => openDialog(<CatalogDialog sheet="mara" />));
  await user.type(screen.getByRole("searchbox"), name);
  expect(
    screen.getByRole("button", { name: `Add ${name} ${keepUnits(caption)}` }),
  ).toBeInTheDocument();
});

test("a magic item is added by its name, and its weight is a guess until somebody sets it", async () => {
  const user = await renderSheet("pounds", {});
  act(() => openDialog(<CatalogDialog sheet="mara" />));
  await user.type(screen.getByRole("searchbox"), "wand of web{Enter}");
  const [{ id }] = getSession().party.items.values();
  const tile = () => document.querySelector(`[data-item="${id}"]`);
  expect(tile()).toHaveTextContent("(guess)");
  expect(document.querySelector(`[data-use="${id}"]`)).toHaveTextContent("7");
  act(() => void dispatchEdit(updateItem(id, { weight: pounds(2) })));
  expect(tile()).not.toHaveTextContent("(guess)");
});

test("a name typed at once adds to the stack that has it, wherever that is", async () => {
  const contents = [
    { name: "Silvered arrow", kind: "ammunition", weight: 500, price: 500, quantity: 4 },
    { name: "Rations (1 day)", weight: 10_000 },
    { name: "Fen moss" },
  ];
  const gear = [
    { name: "Pack", container: "backpack", contents },
    { name: "Quiver", container: "other" },
  ];
  const user = await renderSheet("pounds", { gear });
  act(() => openDialog(<CatalogDialog sheet="mara" />));
  await user.keyboard("3 silvered arrows{Enter}rations{Enter}fen moss 2{Enter}");
  expect(layout(getSession().party, "mara")).toBe(
    "Pack [Silvered arrow ×7, Rations (1 day) ×2, Fen moss ×3], Quiver",
  );
});

const open = () => act(() => openDialog(<CatalogDialog sheet="mara" />));
const buySwitch = () => screen.getByRole("switch", { name: "Buy" });
const GOLD = { name: "Gold piece", kind: "coins", quantity: 10 };

test("Buy stays on for its party when the dialog closes", async () => {
  const user = await renderSheet("dnd5e", { gear: [GOLD] });
  open();
  expect(buySwitch()).not.toBeChecked();
  await user.click(buySwitch());
  expect(screen.queryByText(/5e SRD/)).toBeNull();
  act(closeDialog);
  open();
  await user.type(screen.getByRole("searchbox"), "dagger{Enter}");
  expect(layout(getSession().party, "mara")).toBe("Gold piece ×8, Dagger");
  expect(localStorage.getItem("haversack.buying")).toContain(getSession().state.id);
});

test("another game says whose prices they are, and a bought mule's sheet is shown", async () => {
  const user = await renderSheet("grimhowl", { gear: [GOLD] });
  open();
  await user.click(buySwitch());
  expect(screen.getByText("Prices are those of the 5e SRD.")).toBeVisible();
  await user.type(screen.getByRole("searchbox"), "mule");
  expect(screen.getByRole("list", { name: "Catalogue" }).children).toHaveLength(1);
  await user.keyboard("{Enter}");
  expect(location.hash).toContain([...getSession().party.creatures.keys()][1]);
});

test("dropped coins are shown apart, and are spent only when the player agrees", async () => {
  const pack = { name: "Pack", container: "backpack", place: "dropped", contents: [GOLD] };
  const user = await renderSheet("pounds", { gear: [pack, { ...GOLD, quantity: 1 }] });
  const chip = () => screen.getByRole("button", { name: /^Money/ });
  const agree = () => user.click(screen.getByRole("button", { name: "Take them" }));
  expect(chip()).toHaveTextContent("Money: 1 gp 10 gp on the ground");

  await user.click(chip());
  await user.keyboard("2");
  await user.click(screen.getByRole("button", { name: "Pay" }));
  expect(moneyOf(getSession().party, "mara")).toBe(1100);
  await agree();
  expect(moneyOf(getSession().party, "mara")).toBe(900);

  open();
  await user.click(buySwitch());
  await user.type(screen.getByRole("searchbox"), "dagger{Enter}");
  expect(moneyOf(getSession().party, "mara")).toBe(900);
  await agree();
  expect(moneyOf(getSession().party, "mara")).toBe(700);
});

test.each(["pounds", "pf2e"])("under %s a typed weight goes to the new item", async (rules) => {
  const user = await renderSheet(rules, {});
  open();
  await user.type(screen.getByRole("searchbox"), "Gold idol 130 lb{Enter}");
  const kind = await screen.findByLabelText("Kind");
  expect(kind).toHaveDisplayValue("Oversized (guess)");
  await user.click(screen.getByRole("button", { name: "Add" }));
  expect([...getSession().party.items.values()]).toMatchObject([
    { name: "Gold idol", weight: pounds(130), needsWeight: false },
  ]);
});

// @vitest-environment jsdom
import { act, screen } from "@testing-library/react";
import { expect, onTestFinished, test } from "vitest";
import { getSession } from "../../store/open-party";
import { renderSheet } from "../testing/render-party";
import { ZONE_SELECTOR } from "./handles";
import { beginKeyboardDrag } from "./keyboard-drag";

async function dropAnvilInPouch() {
  const gear = [
    { name: "Anvil", weight: 10 },
    { name: "Pouch", weight: 1, container: "other", capacity: 4 },
  ];
  const user = await renderSheet("pounds", { gear });
  const anvil = await screen.findByRole("button", { name: /^Anvil/ });
  // The keyboard looks for places in the page's main part.
  const page = document.body.firstElementChild;
  const main = document.body.appendChild(document.createElement("main"));
  main.append(page);
  onTestFinished(() => main.remove());
  anvil.focus();
  act(() => beginKeyboardDrag(anvil));
  const zones = [...main.querySelectorAll<HTMLElement>(ZONE_SELECTOR)];
  const steps =
    zones.findIndex(({ dataset }) => dataset.zoneName === "Pouch") -
    zones.findIndex((zone) => zone.contains(anvil));
  await user.keyboard(`${"{ArrowDown}".repeat(steps)}{Enter}`);
  expect(screen.getByRole("complementary", { name: "Notice" })).toHaveFocus();
  return { user, anvil };
}

const anvilsParent = () => getSession().party.items.get("item1").location.parent;

test("after a refused drop, Do it anyway is one Tab away, and a second Enter does nothing", async () => {
  const { user } = await dropAnvilInPouch();
  await user.keyboard("{Enter}");
  expect(anvilsParent()).toBe("mara");
  await user.tab();
  expect(screen.getByRole("button", { name: "Do it anyway" })).toHaveFocus();
  await user.keyboard("{Enter}");
  expect(anvilsParent()).toBe("item2");
});

test("Escape leaves a refusal and goes back to the tile", async () => {
  const { user, anvil } = await dropAnvilInPouch();
  await user.keyboard("{Escape}");
  expect(screen.queryByRole("complementary", { name: "Notice" })).toBeNull();
  expect(anvil).toHaveFocus();
});

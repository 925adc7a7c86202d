// @vitest-environment jsdom
import { act, cleanup, render, screen } from "@testing-library/react";
import { expect, it, onTestFinished, vi } from "vitest";
import { startingParty } from "../../document/testing/peers";
import { closeParty, getSession, startParty } from "../../store/open-party";
import "../testing/render-party";
import PartyShell from "./party-shell";

vi.hoisted(() => {
  const media = { matches: false, addEventListener() {}, removeEventListener() {} };
  vi.stubGlobal("matchMedia", () => media);
  vi.stubGlobal("scrollTo", () => {});
});

it("lists the gear with no load or dialog for as long as the rules are unknown", async () => {
  const party = await startParty(startingParty());
  render(<PartyShell route={{ screen: "party", party, view: "sheet", creature: "mara" }} />);
  onTestFinished(() => {
    cleanup();
    closeParty();
  });
  const switchTo = (rules) =>
    act(
      () => void getSession().stored.write({ party: { ...startingParty(), rules }, summary: "" }),
    );
  act(() => document.querySelector<HTMLElement>("[data-item=rope]").click());
  expect(screen.getByRole("dialog").textContent).toContain("10 lb");

  switchTo("cartloads");
  expect(screen.getByText(/Update the app to edit it/)).toBeTruthy();
  expect(screen.getAllByText(/^(Torch ×10|Rope|Arrow ×20)$/)).toHaveLength(3);
  expect([screen.queryByRole("meter"), screen.queryByRole("dialog")]).toEqual([null, null]);
  expect(document.body.textContent).not.toContain(" lb");

  switchTo("pounds");
  expect(screen.getByRole("meter", { name: "Mara's load" })).toBeTruthy();
});

// @vitest-environment jsdom
import { act, cleanup, render, screen, waitFor } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { afterEach, describe, expect, it } from "vitest";
import { encumbranceOn, sheetOf } from "../../model/testing/party-of";
import { creaturesOf } from "../../model/tree";
import { findRuleSet, ruleSetOf } from "../../rules/registry";
import { CONSTITUTION_SLOTS, sheetUnder } from "../../rules/testing/definitions";
import { closeParty, getSession, startParty, usePartyStore } from "../../store/open-party";
import { closeDialog, DialogHost, openDialog } from "../controls/dialog";
import { navigate, partyRoute } from "../route";
import { fakeImportWorkers } from "../testing/import-workers";
import "../testing/render-party";
import { NewParty } from "../welcome/new-party";
import { lastPickedRules, pickStartingRules, useStartingRules } from "../welcome/start";
import ImportDialog from "./import-dialog";
import { useImportDrafts } from "./import-draft";

afterEach(() => {
  cleanup();
  closeDialog();
  closeParty();
  localStorage.clear();
  useImportDrafts.setState({}, true);
  useStartingRules.setState(useStartingRules.getInitialState());
});

const actor = (systemId) => ({ name: "Odo", system: {}, items: [], _stats: { systemId } });

/** Pastes something into Import, in a party or else on the first screen. */
async function preview(content, party = undefined) {
  fakeImportWorkers();
  navigate(party ? partyRoute(await startParty(party)) : { screen: "welcome" });
  // A change of address is told a moment later, and would close the dialog.
  await new Promise((resolve) => setTimeout(resolve));
  render(
    <>
      {!party && <NewParty />}
      <DialogHost />
    </>,
  );
  act(() => openDialog(<ImportDialog />));
  const user = userEvent.setup();
  await user.click(screen.getByLabelText("Paste a list"));
  await user.paste(typeof content === "string" ? content : JSON.stringify(content));
  await user.click(screen.getByText("Preview"));
  await screen.findByText("Back");
  return user;
}

async function newPartyFrom(user, button) {
  const before = usePartyStore.getState().open?.id;
  await user.click(screen.getByText(button));
  await waitFor(() => expect(usePartyStore.getState().open?.id ?? before).not.toBe(before));
  return getSession().party;
}

describe("on the first screen", () => {
  it.each([
    ["dnd5e", "dnd5e"],
    ["pf1", "d20"],
    ["D35E", "d20"],
  ])("an actor from %s opens under %s, whatever is ticked", async (system, rules) => {
    pickStartingRules(findRuleSet("grimhowl"));
    expect((await newPartyFrom(await preview(actor(system)), "Import")).rules).toBe(rules);
  });

  it("a Bulk column is read again when the game is changed", async () => {
    const user = await preview("Item,Qty,Bulk\nIdol,1,2\nOrb,3,L");
    await user.selectOptions(screen.getByLabelText("Rule set"), "pf2e");
    await screen.findByText("2 Bulk, 3 L · Unencumbered");
  });

  it("a rule set file is ticked, remembered and started with", async () => {
    const user = await preview(CONSTITUTION_SLOTS);
    await user.click(screen.getByText("Import"));
    expect(screen.getByLabelText("Hardy")).toBeChecked();
    await user.type(screen.getByLabelText("Constitution"), "4");
    const party = await newPartyFrom(user, "Start");
    expect(encumbranceOn(party, creaturesOf(party)[0].id).limits).toEqual([14]);

    expect(lastPickedRules().name).toBe("Hardy");
  });

  it("the browser's Back closes the preview, and keeps the text", async () => {
    const user = await preview("Rope");
    history.back();
    await user.click(await screen.findByText("Reopen"));
    expect(screen.getByLabelText("Paste a list")).toHaveValue("Rope");
    expect(location.hash).toBe("#/");
  });

  it("a bad rule set file has its field named", async () => {
    await preview({ ...CONSTITUTION_SLOTS, capacity: "10 + luck" });
    expect(screen.getByRole("alert")).toHaveTextContent(/^capacity: .*luck/);
  });
});

describe("in a party", () => {
  it("a rule set file is played by", async () => {
    const user = await preview(CONSTITUTION_SLOTS, sheetOf("pounds", []));
    expect(ruleSetOf(getSession().party).name).toBe("Pounds");
    await user.click(screen.getByText("Import"));
    expect(ruleSetOf(getSession().party).name).toBe("Hardy");
  });

  it.each([
    ["Keep both", 2],
    ["Replace it", 1],
  ])("a rule set file that the party has already: %s", async (choice, count) => {
    const file = { ...CONSTITUTION_SLOTS, multiplier: 2 };
    const user = await preview(file, sheetUnder(CONSTITUTION_SLOTS));
    await user.click(screen.getByText(choice));
    expect(getSession().party.definitions.size).toBe(count);
    expect(ruleSetOf(getSession().party).definition.multiplier).toBe(2);
  });

  it("a rule set file does not take a preset's place", async () => {
    const user = await preview({ ...CONSTITUTION_SLOTS, id: "d20" }, sheetOf("pounds", []));
    await user.click(screen.getByText("Import"));
    expect(getSession().party.rules).toMatch(/^house-/);
  });

  it("a list takes the house rules along to a new party", async () => {
    const user = await preview("Rope", sheetUnder(CONSTITUTION_SLOTS));
    await user.selectOptions(screen.getByLabelText("Bring into"), "A new party");
    expect(ruleSetOf(await newPartyFrom(user, "Import")).name).toBe("Hardy");
  });

  it("a new party is told apart from one of its name", async () => {
    const file = {
      format: "haversack",
      version: 1,
      name: "Salt Road",
      rules: "pounds",
      creatures: [],
    };
    const user = await preview(file, { ...sheetOf("pounds", []), name: "Salt Road" });
    await screen.findByText(/will be “Salt Road \(imported\)”/);
    expect((await newPartyFrom(user, "Import")).name).toBe("Salt Road (imported)");
  });

  it("a newcomer is told which rules and effects stay behind", async () => {
    const file = {
      ...{ format: "haversack", version: 1, rules: "dnd5e", creatures: [{ name: "Odo" }] },
      effects: [{ name: "Low gravity", carryTimes: 2 }],
    };
    const user = await preview(file, sheetOf("pounds", []));
    await user.selectOptions(screen.getByLabelText("Bring into"), "creatures");
    expect(screen.getByText(/made under D&D 5e\. The party keeps Pounds/)).toBeVisible();
    expect(screen.getByText(/stay behind: Low gravity/)).toBeVisible();
  });
});

it("follows a table's link that is pasted in", async () => {
  render(<DialogHost />);
  act(() => openDialog(<ImportDialog />));
  const user = userEvent.setup();
  await user.click(screen.getByLabelText("Paste a list"));
  await user.paste(` ${location.origin}/#/join/table/secret\n`);
  await user.click(screen.getByText("Join the table"));
  expect(location.hash).toBe("#/join/table/secret");
  expect(screen.queryByText("Bring in gear")).toBeNull();
});

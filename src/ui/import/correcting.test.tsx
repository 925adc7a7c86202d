// @vitest-environment jsdom
import { act, screen, waitFor, within } from "@testing-library/react";
import { afterEach, describe, expect, it } from "vitest";
import { layout, partyOf } from "../../model/testing/party-of";
import { creaturesOf, itemsIn } from "../../model/tree";
import { getSession } from "../../store/open-party";
import { openDialog } from "../controls/dialog";
import { navigate, partyRoute } from "../route";
import { fakeImportWorkers } from "../testing/import-workers";
import { renderParty } from "../testing/render-party";
import ImportDialog from "./import-dialog";
import { useImportDrafts } from "./import-draft";

afterEach(() => useImportDrafts.setState({}, true));

const line = (number) => within(screen.getByLabelText(`Line ${number}`));
const linesShown = () => [...document.querySelectorAll("li[aria-label]")].map((li) => li.ariaLabel);
const expectLoad = (text) =>
  waitFor(() => {
    const load = screen.getByLabelText("Resulting load");
    expect(load).toHaveAttribute("aria-busy", "false");
    expect(load).toHaveTextContent(` ${text} ·`);
  });

const namesHere = () => creaturesOf(getSession().party).map(({ name }) => name);

/** Leaves the drafts with only what was stored. */
async function reload() {
  const stored = sessionStorage.getItem("import drafts");
  useImportDrafts.setState({}, true);
  sessionStorage.setItem("import drafts", stored);
  await useImportDrafts.persist.rehydrate();
}

/** Opens Import in Mara's party and, given text, previews it. */
async function start(text = undefined) {
  const workers = fakeImportWorkers();
  const user = await renderParty(partyOf("pounds", [{ name: "Mara" }, { name: "Odo" }]), null);
  navigate(partyRoute(getSession().id));
  // A change of address is told a moment later, and would close the dialog.
  await act(() => new Promise((resolve) => setTimeout(resolve)));

  const press = (name) => user.click(screen.getByText(name, { selector: "button, button *" }));
  const open = (props = {}) => act(() => openDialog(<ImportDialog {...props} />));
  const shown = () => screen.findByText("Back");
  async function preview(pasted = undefined) {
    if (pasted) {
      await user.clear(screen.getByLabelText("Paste a list"));
      await user.paste(pasted);
    }
    await press("Preview");
    await shown();
  }
  const expand = (number) => user.click(line(number).getByText(`Line ${number}`));
  const imported = async () => {
    await waitFor(() => expect(screen.queryByText("Back")).toBeNull());
    return layout(getSession().party);
  };

  open({ into: text && "Mara" });
  if (text) await preview(text);
  return { user, workers, press, open, shown, preview, expand, imported };
}

describe("a line", () => {
  it("is left out with all under it in one press, and can be put back", async () => {
    const { user } = await start("Longsword\nBackpack\n  3 torches");
    await expectLoad("11 lb");
    const button = screen.getByLabelText("Leave out Line 2 and 1 line under it");
    await user.click(button);
    await expectLoad("3 lb");
    expect(line(3).getByText("Left out")).toBeVisible();
    expect(button).toHaveFocus();
    expect(button).toHaveAccessibleName("Put back Line 2");
    await user.click(button);
    await expectLoad("11 lb");
  });

  it("takes a name, a count and a match, and Enter imports nothing", async () => {
    const { user, expand, press, imported } = await start("Glimmer");
    await expand(1);
    await user.type(line(1).getByLabelText("Catalogue match"), "longswrd{Enter}");
    await expectLoad("3 lb");
    await user.tripleClick(line(1).getByLabelText("Count"));
    await user.keyboard("2{Enter}");
    await expectLoad("6 lb");
    await user.tripleClick(line(1).getByLabelText("Item name"));
    await user.keyboard("Sting{Enter}");
    await expectLoad("6 lb");
    expect(getSession().party.items.size).toBe(0);
    await press("Import");
    expect(await imported()).toBe("Sting ×2");
  });

  it("keeps its match when renamed, and finds one if it had none", async () => {
    const { user, expand } = await start("3 torches\nGlimmer");
    for (const [number, name] of [
      [1, "Good glims"],
      [2, "Longsword"],
    ]) {
      await expand(number);
      await user.tripleClick(line(number).getByLabelText("Item name"));
      await user.keyboard(`${name}{Enter}`);
    }
    await expectLoad("6 lb");
    expect(line(1).getByText(/as Torch/)).toBeVisible();
  });

  it("has only a name if it is a place, though the things in the place have more", async () => {
    const { expand } = await start("Torch\n\nAt the inn: rope, tent");
    await expand(3);
    expect(line(3).getByLabelText("Place name")).toBeVisible();
    expect(line(3).getAllByLabelText("Count")).toHaveLength(2);
    expect(line(3).getAllByLabelText("Catalogue match")).toHaveLength(2);
  });

  it("is not called gear if it is a table's headings", async () => {
    await start("Item,Qty\nTorch,2");
    const headings = within(screen.getByLabelText("Row 1"));
    expect(headings.getByText("Column headings")).toBeVisible();
    expect(headings.queryByText("Gear")).toBeNull();
  });

  it("loses the catalogue's weight with its match", async () => {
    const { expand, press } = await start("Longsword");
    await expand(1);
    await press("No match");
    await expectLoad("0 lb");
    expect(line(1).getByText("needs a weight")).toBeVisible();
  });

  it("stays in place as its weight is typed, and Enter goes to the next that lacks one", async () => {
    const { user } = await start("Longsword\nJade idol\nTorch\nOdd locket");
    expect(linesShown()).toEqual(["Line 2", "Line 4", "Line 1", "Line 3"]);
    await user.type(line(2).getByLabelText("Weight of one (lb)"), "8 oz{Enter}2{Enter}");
    await expectLoad("6.5 lb");
    expect(line(4).getByLabelText("Weight of one (lb)")).toHaveFocus();
    expect(linesShown()).toEqual(["Line 2", "Line 4", "Line 1", "Line 3"]);
  });

  it("says why a weight cannot be read, and holds up the import until Escape", async () => {
    const { user, press, imported } = await start("Jade idol");
    await user.type(line(1).getByLabelText("Weight of one (lb)"), "-2");
    await press("Import");
    expect(line(1).getByRole("alert")).toHaveTextContent("A weight cannot be negative.");
    await user.keyboard("{Escape}");
    await press("Import");
    expect(await imported()).toBe("Jade idol");
  });

  it("can be made to hold the lines below", async () => {
    const { user, expand, press, imported } = await start("Torch\nSack\nDagger\n\nLongsword");
    await expand(2);
    await user.click(line(2).getByRole("switch", { name: "Holds the lines below" }));
    await line(3).findByText(/in Sack/);
    expect(line(2).getByRole("switch")).toBeChecked();
    await press("Import");
    expect(await imported()).toBe("Torch, Sack [Dagger], Longsword");
  });

  it("can be brought in when nothing was found", async () => {
    const { user, expand } = await start("~~Longsword~~");
    expect(screen.getByRole("alert")).toHaveTextContent("No items were found");
    expect(screen.getByText("Import")).toBeDisabled();
    await expand(1);
    await user.click(line(1).getByRole("button", { name: "Gear" }));
    await expectLoad("3 lb");
    expect(line(1).getByRole("button", { name: "Gear" })).toHaveFocus();
    expect(screen.getByText("Import")).toBeEnabled();
  });
});

describe("a long list", () => {
  it("is paged and searched", async () => {
    const rows = Array.from({ length: 120 }, (_, at) => `Curio no. ${at + 1}a, 1 lb`);
    const { user, press } = await start(rows.join("\n"));
    expect(linesShown()).toHaveLength(50);
    await press("Go on to page 2");
    expect(linesShown()[0]).toBe("Line 51");
    await user.selectOptions(screen.getByLabelText("Page"), "3 of 3");
    expect(linesShown().at(-1)).toBe("Line 120");
    await user.type(screen.getByLabelText("Find a line"), "77a{Enter}");
    expect(linesShown()).toEqual(["Line 77"]);
    expect(getSession().party.items.size).toBe(0);
  });

  it("is imported under the name as typed, however soon Import is pressed", async () => {
    const rows = Array.from({ length: 1001 }, (_, at) => `Curio no. ${at}a, 1 lb`);
    const { user, press, imported } = await start(rows.join("\n"));
    await user.selectOptions(screen.getByLabelText("Bring into"), "creatures");
    await user.tripleClick(screen.getByLabelText("Name"));
    await user.keyboard("Al");
    await press("Import");
    await imported();
    expect(creaturesOf(getSession().party).at(-1).name).toBe("Al");
  });

  it("folds a left-out section until it is asked for or brought in", async () => {
    const wishes = "## Wish list\n- Dagger\n- Torch\n- Longsword\n- Shield";
    const { user, press } = await start(`## Gear\n- Torch\n${wishes}`);
    expect(linesShown()).toHaveLength(2);
    await user.click(screen.getByText("5 lines left out"));
    await screen.findByLabelText("Line 3");
    await press("Show 4 more lines left out");
    expect(linesShown()).toHaveLength(7);

    await press("File order");
    expect(linesShown()).toHaveLength(3);
    await user.click(screen.getByLabelText("Bring in Line 3 and 4 lines under it"));
    await expectLoad("12 lb");
    expect(linesShown()).toHaveLength(7);
  });
});

describe("while a correction is being read", () => {
  async function correctAndImport(text) {
    const started = await start(text);
    started.workers.isHeld = true;
    await started.user.click(screen.getByLabelText("Leave out Line 1"));
    await started.press("Import");
    return { ...started, answer: () => act(() => started.workers.started.at(-1).answer()) };
  }

  it("the line shows it, and Import waits for it", async () => {
    const { answer, imported } = await correctAndImport("Longsword\nTorch");
    expect(line(1).getByText("Left out")).toBeVisible();
    expect(getSession().party.items.size).toBe(0);
    await answer();
    expect(await imported()).toBe("Torch");
  });

  it("Import does nothing if the new reading has a problem", async () => {
    const { answer } = await correctAndImport("Longsword");
    await answer();
    expect(screen.getByText("Import")).toBeDisabled();
    expect(getSession().party.items.size).toBe(0);
  });

  it("Back ends the reading and the import", async () => {
    const { press, workers, answer } = await correctAndImport("Longsword\nTorch");
    await press("Back");
    expect(workers.started.at(-1).isEnded).toBe(true);
    await answer();
    expect(getSession().party.items.size).toBe(0);
  });
});

describe("where it goes", () => {
  const destination = () => screen.getByLabelText("Bring into");

  it("is the open sheet, for all but what another is said to hold", async () => {
    const { open, preview, press, imported } = await start();
    open({ into: creaturesOf(getSession().party)[0].id });
    await preview("Rope\nTorch (held by Odo)");
    expect(destination()).toHaveDisplayValue(/adding to (Odo and Mara|Mara and Odo)/);
    await press("Import");
    await imported();
    const { party } = getSession();
    const gear = creaturesOf(party).map(({ id }) => itemsIn(party, id).map(({ name }) => name));
    expect(gear).toEqual([["Rope"], ["Torch"]]);
  });

  it("is the sheets whose names it has, as one undo step", async () => {
    const { user, press, imported } = await start(
      "Character,Item\nMara,Rope\nOdo,Torch\nPip,Dagger",
    );
    expect(destination()).toHaveAccessibleDescription(
      /Mara and Odo are here already, so their gear/,
    );
    await user.selectOptions(destination(), "creatures");
    expect(destination()).toHaveAccessibleDescription(/so there will be two of each/);
    await user.selectOptions(destination(), "This party, adding to Mara and Odo");
    await press("Import");
    expect(await imported()).toBe("Rope");
    expect(namesHere()).toEqual(["Mara", "Odo", "Pip"]);
    act(() => void getSession().undo());
    expect([namesHere(), getSession().party.items.size]).toEqual([["Mara", "Odo"], 0]);
  });

  it.each([
    ["Rope", "Odo’s sheet"],
    ["Mara’s gear\nRope", "Mara’s sheet"],
    ["Wren’s gear\nRope", "This party, as a new creature"],
  ])("over Odo's sheet, for %j, is %s", async (text, label) => {
    const { open, preview } = await start();
    navigate(partyRoute(getSession().id, "Odo"));
    await act(() => new Promise((resolve) => setTimeout(resolve)));
    open();
    await preview(text);
    expect(destination()).toHaveDisplayValue(label);
  });
});

describe("new creatures", () => {
  const rows = () => within(screen.getByLabelText("New creatures"));

  it("each have a name and a Strength, which outlast corrections and closing", async () => {
    const { user, press, preview, imported } = await start(
      "Character,Item\nKit,Rope\nPip,Torch\nWren,Dagger",
    );
    await user.click(rows().getByText("Pip"));
    await user.tripleClick(await rows().findByLabelText("Name"));
    await user.keyboard("Pippa{Enter}7{Enter}{Enter}");
    expect(namesHere()).toEqual(["Mara", "Odo"]);
    await user.click(screen.getByLabelText("Leave out Row 4"));
    await user.click(screen.getByLabelText("Close dialog"));
    await press("Reopen");
    await preview();
    expect(rows().getByText("Strength 7")).toBeVisible();
    await press("Import");
    await imported();
    expect(creaturesOf(getSession().party).slice(2, 4)).toMatchObject([
      { name: "Kit" },
      { name: "Pippa", strength: 7 },
    ]);
  });

  it("are shown a few at first, but one with a bad figure holds up the import", async () => {
    const crowd = Array.from({ length: 8 }, (_, at) => `Guard ${"ABCDEFGH"[at]},Torch`);
    const { user, press, preview } = await start(["Character,Item", ...crowd].join("\n"));
    expect(screen.getByLabelText("Resulting load")).toHaveTextContent("and 5 more");
    await press("Show 4 more");
    await user.click(rows().getByText("Guard G"));
    await user.type(await rows().findByLabelText("Strength"), "lots");
    await press("Back");
    await preview();
    // The one row that is left is shown in place of a button.
    expect(rows().getByText("Guard H")).toBeVisible();
    await press("Import");
    expect(rows().getByLabelText("Strength")).toHaveFocus();
    expect(namesHere()).toEqual(["Mara", "Odo"]);
  });
});

it("drops a doubt that a new name has answered, and counts the line as corrected", async () => {
  const { user } = await start("Box for 3 darts");
  await user.click(line(1).getByText("Line 1"));
  expect(line(1).getByText(/^Check the name/)).toBeVisible();
  await user.tripleClick(line(1).getByLabelText("Item name"));
  await user.keyboard("Box{Enter}");
  expect(line(1).queryByText(/^Check the name/)).toBeNull();
  expect(screen.getByText("1 corrected")).toBeVisible();
});

it("tells of a warning that the sheet will have", async () => {
  const { user } = await start("Backpack\n  Anvil, 37 lb\n  Torch");
  expect(screen.getByText("Too much in Backpack: 38 of 30 lb.")).toBeVisible();
  expect(screen.getByLabelText("Resulting load")).toHaveTextContent("1 warning");
  await user.click(screen.getByLabelText("Leave out Line 2"));
  await waitFor(() => expect(screen.queryByText(/Too much in/)).toBeNull());
});

describe("an unfinished import", () => {
  it("outlasts Back and closing, with all that was set, until it is made", async () => {
    const { user, press, open, preview, imported } = await start("Longsword\nTorch");
    await user.selectOptions(screen.getByLabelText("Bring into"), "A new party");
    await user.selectOptions(screen.getByLabelText("Rule set"), "d20");
    await user.tripleClick(screen.getByLabelText("Name"));
    await user.keyboard("Wren{Tab}{Control>}a{/Control}17");
    await user.click(screen.getByLabelText("Leave out Line 1"));
    await press("Back");
    await user.click(screen.getByLabelText("Close dialog"));

    await press("Reopen");
    await preview();
    await expectLoad("1 lb");
    expect(screen.getByLabelText("Rule set")).toHaveValue("d20");
    expect(screen.getByLabelText("Name")).toHaveValue("Wren");
    expect(screen.getByLabelText("Strength")).toHaveValue("17");

    await user.selectOptions(screen.getByLabelText("Bring into"), "Mara’s sheet");
    await press("Import");
    expect(await imported()).toBe("Torch");
    await act(() => new Promise((resolve) => setTimeout(resolve)));
    open();
    expect(screen.getByLabelText("Paste a list")).toHaveValue("");
  });

  it("outlasts a reload, if it was pasted", async () => {
    const { user, open, preview } = await start("Longsword\nTorch");
    await user.selectOptions(screen.getByLabelText("Bring into"), "A new party");
    await user.selectOptions(screen.getByLabelText("Rule set"), "d20");
    await user.type(screen.getByLabelText("Strength"), "17");
    await user.click(screen.getByLabelText("Leave out Line 1"));
    await user.click(screen.getByLabelText("Close dialog"));
    await reload();
    open();
    await preview();
    await expectLoad("1 lb");
    expect(screen.getByLabelText("Rule set")).toHaveValue("d20");
    expect(screen.getByLabelText("Strength")).toHaveValue("17");
  });

  it("keeps through a reload which columns are unread", async () => {
    const choices = { layout: { header: -1, roles: [undefined, "name"] } };
    const draft = { text: "a,Rope", pasted: { input: "a,Rope", choices, answers: {} } };
    useImportDrafts.setState({ party: draft });
    await reload();
    expect(useImportDrafts.getState().party).toStrictEqual(draft);
  });

  it("keeps a weight that was being typed when the address changed", async () => {
    const { user, open, preview } = await start("Jade idol");
    await user.type(line(1).getByLabelText("Weight of one (lb)"), "7");
    act(() => void dispatchEvent(new Event("hashchange")));
    open();
    await preview();
    await expectLoad("7 lb");
  });

  it("keeps corrections through an edit, but for those of changed lines", async () => {
    const { user, press, preview } = await start("Longsword\nTorch\nDagger");
    await user.click(screen.getByLabelText("Leave out Line 1"));
    await user.click(screen.getByLabelText("Leave out Line 2"));
    await press("Back");
    await preview("Shield\n2 torches\nLongsword\nDagger");
    await expectLoad("9 lb");
    expect(screen.getByText(/1 correction was dropped/)).toBeVisible();
    await user.click(screen.getByLabelText("Put back Line 3"));
    await expectLoad("12 lb");
  });

  it("is forgotten by Clear", async () => {
    const { user, press, preview } = await start("Longsword\nTorch");
    await user.click(screen.getByLabelText("Leave out Line 1"));
    await press("Back");
    await press("Clear");
    await preview("Longsword\nTorch");
    await expectLoad("4 lb");
  });

  it("keeps a file with its corrections, and goes to the sheet that Import is opened from", async () => {
    const { user, press, open, shown } = await start();
    await user.upload(
      screen.getByLabelText("Choose a file"),
      new File(["Longsword\nTorch"], "a.txt"),
    );
    await shown();
    await user.selectOptions(screen.getByLabelText("Bring into"), "Mara’s sheet");
    await user.click(screen.getByLabelText("Leave out Line 1"));
    await user.click(screen.getByLabelText("Close dialog"));

    open({ into: "Odo" });
    await press("Continue with a.txt");
    await expectLoad("1 lb");
    expect(screen.getByLabelText("Bring into")).toHaveDisplayValue("Odo’s sheet");
  });
});

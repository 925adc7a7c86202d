// @vitest-environment jsdom
import { act, screen, waitFor, within } from "@testing-library/react";
import { describe, expect, test } from "vitest";
import { STASH } from "../../model/id";
import { layout } from "../../model/testing/party-of";
import { moneyOf } from "../../plans/money/purse";
import { getSession, useParty } from "../../store/open-party";
import Catalog from "../catalog/catalog";
import { openDialog } from "../controls/dialog";
import { ItemDialog } from "../item/item-dialog";
import LedgerScreen from "../ledger/ledger-screen";
import { PartyGear } from "../party/party-gear";
import { Roster } from "../party/roster";
import { PaceLine } from "../party/summary";
import { Sheet } from "../sheet/sheet";
import { gold, muleWith, partyFrom } from "../testing/party-from";
import { fakePlanWorkers } from "../testing/plan-workers";
import { renderParty } from "../testing/render-party";
import Stash from "./stash";
// Compiled here, or the first test to open each would wait for that.
import "../selling/sale-dialog";
import "./share-out-dialog";

const party = () => getSession().party;
const people = (...names) => names.map((name) => ({ id: name, name }));
const FOUR = people("Ann", "Bo", "Cy", "Di");
const SWORD = { name: "Sword", weight: 3, price: 20 };
const hoard = (items, more) => ({ id: "hoard", name: "Hoard", container: "other", items, ...more });
const dialog = () => within(screen.getByRole("dialog"));
const footerOf = (button) => dialog().getByText(button).closest("button").parentElement;

function MuleSheet() {
  return <Sheet creature={useParty().creatures.get("mule")} columns={8} />;
}

test("the side catalogue adds to a new secret place, and Add here turns it back there", async () => {
  const user = await renderParty(
    partyFrom({ rules: "pounds", creatures: FOUR }),
    <>
      <Stash columns={4} />
      <aside data-side-catalog>
        <Catalog sheet={STASH} />
      </aside>
    </>,
  );
  await user.click(screen.getByText("New secret place"));
  await user.type(screen.getByLabelText("Name"), "Vault{Enter}");
  await user.type(screen.getByRole("searchbox"), "dagger{Enter}");
  await user.selectOptions(screen.getByLabelText("Add to"), "Add to Stash");
  await user.click(screen.getByText("Add here"));
  expect(screen.queryByRole("dialog")).toBeNull();
  await user.keyboard("torch{Enter}");
  expect(layout(party(), STASH)).toBe("Vault [Dagger, Torch]");
});

describe("splitting coins", () => {
  const render = (place) =>
    renderParty(
      partyFrom({
        rules: "pounds",
        creatures: [...FOUR.slice(0, 3), { name: "Di", strength: 3 }],
        stash: [place],
      }),
      <>
        <Stash columns={4} />
        <LedgerScreen />
      </>,
    );

  test("warns beside its button, and the ledger names all five holders", async () => {
    const user = await render(hoard([gold(8000)]));
    await user.click(screen.getByText("Split coins"));
    expect(footerOf("Split")).toHaveTextContent("Di → Overencumbered");
    await user.click(dialog().getByText("Split"));
    expect(screen.getByRole("main")).toHaveTextContent("Stash out: 8,000 gp");
    expect(screen.queryByText("and 1 other")).toBeNull();
  });

  test("from a secret place goes in the ledger as one sum", async () => {
    const user = await render(hoard([gold(40)], { secret: true }));
    await user.click(screen.getByText("Split coins"));
    await user.click(dialog().getByText("Split"));
    expect(screen.getByRole("main")).toHaveTextContent(/and \w+ received 40 gp in all/);
  });
});

test("a sale warns beside its button", async () => {
  const creatures = [{ name: "Di", strength: 1, items: [{ name: "Lead", weight: 5 }] }];
  const stash = [hoard([{ name: "Garnet", price: 9000 }])];
  const user = await renderParty(
    partyFrom({ rules: "pounds", creatures, stash }),
    <Stash columns={4} />,
  );
  await user.click(screen.getByText("Sell…"));
  await user.selectOptions(await screen.findByLabelText("The money goes to"), "Di");
  expect(footerOf(/^Sell for/)).toHaveTextContent(/^Di → /);
});

describe("Share out", () => {
  async function shareOut(file) {
    fakePlanWorkers();
    const user = await renderParty(partyFrom(file), <Stash columns={4} />);
    await user.click(screen.getByText("Share out"));
    await screen.findByText(/^Nothing for/);
  }

  test("tells first what stays, and gives the empty-handed one line", async () => {
    const stash = [hoard([SWORD, { name: "Statue", weight: 9000 }])];
    await shareOut({ rules: "pounds", creatures: FOUR, stash });
    expect(screen.getByRole("dialog")).toHaveTextContent(
      /Stays behind: Statue\s*Ann Unencumbered, 3 lb Sword\s*Nothing for Bo, Cy and Di/,
    );
    const limits = dialog()
      .getAllByRole("option")
      .map(({ text }) => text);
    expect(limits.slice(1)).toEqual(["Up to Overencumbered", "No limit, whatever their status"]);
  });

  test("says first when the rules put no limit on a cart", async () => {
    const stash = [hoard([SWORD, gold(250)])];
    await shareOut({ rules: "slots", creatures: [...FOUR, muleWith([])], stash });
    expect(screen.getByLabelText("Hoard")).toHaveTextContent("holds 1 slot and 250 coins");
    expect(screen.getByRole("dialog")).toHaveTextContent(
      /Nothing limits what Mule pulls\. Hauling 6 slots\..*In Cart:/,
    );
  });
});

describe("a cart", () => {
  const carting = (items, rules = "d20") =>
    partyFrom({ rules, creatures: [...FOUR, muleWith(items)] });

  test("has its loot sold and its coins split where they lie", async () => {
    const user = await renderParty(carting([SWORD, gold(30)]), <MuleSheet />);
    const tools = within(await screen.findByLabelText("Loot in Cart"));
    await user.click(tools.getByText("Sell…"));
    await user.click(await screen.findByText("Sell for 10 gp"));
    expect(moneyOf(party(), "cart")).toBe(4000);
    await user.click(tools.getByText("Split coins"));
    expect(dialog().getByText("Ann")).toHaveTextContent(/Ann \d+ gp/);
    await user.click(dialog().getByText("Split"));
    expect(FOUR.map(({ id }) => moneyOf(party(), id))).toEqual([1000, 1000, 1000, 1000]);
  });

  test.each([true, false])(
    "is emptied by Share out, with its puller ticked: %s",
    async (isAmong) => {
      fakePlanWorkers();
      const user = await renderParty(carting([{ ...SWORD, quantity: 9 }]), <MuleSheet />);
      await user.click(await screen.findByText("Share out"));
      const mule = await screen.findByRole("checkbox", { name: "Mule" });
      if (!isAmong) await user.click(mule);
      const apply = dialog().getByText("Apply").closest("button");
      await waitFor(() => expect(apply).toBeEnabled());
      await user.click(apply);
      expect(layout(party(), "cart")).toBe("");
    },
  );

  test("shows in the party view", async () => {
    const shown = carting([SWORD]);
    await renderParty(
      shown,
      <>
        <Roster />
        <PartyGear />
      </>,
    );
    expect(screen.getByLabelText("Creatures")).toHaveTextContent("Hauling 203 lb of 2,625 lb");
    expect(screen.getByLabelText("Mule's gear")).not.toHaveTextContent("Nothing");
  });

  test("has one weight under Titan's Teeth, and says how its contents differ", async () => {
    const barrel = { name: "Barrel", container: "other", weight: 30 };
    await renderParty(carting([barrel], "titans-teeth"), <MuleSheet />);
    expect(screen.getByRole("main")).toHaveTextContent("Hauling 230 lb of");
    expect(screen.getByRole("region", { name: "Cart" })).toHaveTextContent(
      "holds 32 lb · hauled at true weight, with nothing rounded up or resized: 30 lb, and its own 200 lb",
    );
    act(() => openDialog(<ItemDialog id="cart" />));
    expect(screen.getByRole("dialog")).toHaveTextContent("Hauled · 230 lb");
  });
});

test("a pace that many set names the first of them", async () => {
  const shown = partyFrom({ rules: "d20", creatures: [...FOUR, { name: "Bay", speed: 50 }] });
  await renderParty(shown, <PaceLine party={shown} />);
  expect(screen.getByRole("main")).toHaveTextContent("Pace 30 ft, set by Ann, Bo and 2 others");
});

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PHONE } from "./browser";
import { serve } from "./server";
import { dialog, meter, openParty, press } from "./sheet";
import { test as base, expect } from "./test";

/** Not localhost, so the browser withholds what it would from a phone on the room's Wi-Fi. */
const HOST = "laptop.test";

/** Mara carries 13 lb and Odo 4. */
export const PARTY = {
  name: "The Salt Road",
  rules: "pounds",
  creatures: [
    {
      id: "mara",
      name: "Mara",
      items: [
        { id: "torch", name: "Torch", weight: 1, quantity: 10 },
        { id: "potion", name: "Potion", weight: 1 },
        { id: "rope", name: "Rope", weight: 2 },
      ],
    },
    { id: "odo", name: "Odo", items: [{ id: "axe", name: "Axe", weight: 4 }] },
  ],
};

/** Each test has a server of its own that it may kill, and `page` is the GM's. */
export const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
  laptop: async ({}, use) => {
    const data = mkdtempSync(join(tmpdir(), "haversack-"));
    let server = await serve({ data });
    await use({
      url: `http://${HOST}:${server.port}/`,
      loopback: server.url,
      kill: () => server.stop("SIGKILL"),
      async restart({ losesData = false } = {}) {
        if (losesData) rmSync(data, { recursive: true });
        server = await serve({ data, port: server.port });
      },
    });
    await server.stop();
    rmSync(data, { recursive: true });
  },
  baseURL: ({ laptop }, use) => use(laptop.url),
  newDevice: async ({ browser, baseURL }, use) => {
    const [pages, errors] = [[], []];
    await use(async (options = PHONE) => {
      const page = await (await browser.newContext({ ...options, baseURL })).newPage();
      await page.addInitScript(() => performance.setResourceTimingBufferSize(10_000));
      page.on("pageerror", (error) => errors.push(error));
      pages.push(page);
      return page;
    });
    await Promise.all(pages.map((page) => page.context().close()));
    expect(errors).toEqual([]);
  },
});

export const indicator = (page) => page.getByRole("button", { name: /^Table:/ });
export const linkField = (page) => page.getByLabel("Link for players", { exact: true });

export async function expectTable(state, ...pages) {
  for (const page of pages) await expect(indicator(page)).toHaveText(`Table: ${state}`);
}

export async function closeDialog(page) {
  await press(page, "Close dialog");
  await expect(dialog(page)).toBeHidden();
}

/** Opens a party and takes it live. Returns the link, and leaves its dialog open. */
export async function goLive(page, party = PARTY) {
  await openParty(page, party);
  await press(page, "Menu", "Go live", "Start table");
  await expect(dialog(page)).toContainText("The table has all your changes");
  return linkField(page).inputValue();
}

export async function joinAs(page, link, name) {
  await page.goto(link);
  await press(page, name);
  await expect(meter(page, name)).toBeVisible();
  await expectTable("Live", page);
  return page;
}

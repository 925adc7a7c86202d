import { readdirSync } from "node:fs";
import { build } from "vite";
import { LAUNCH_OPTIONS } from "./support/browser";
import { torchbearers, tour, useTorch, useTorchAndSave } from "./support/keeping";
import { launchProfile } from "./support/profile";
import { expectLoad, openParty, press } from "./support/sheet";
import { staticHost } from "./support/static-host";
import { expect, test } from "./support/test";

const cached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** The web fonts that an icon is drawn with. It throws if one cannot be loaded. */
async function fontsOf(icon) {
  const faces = await document.fonts.load(
    `1em ${getComputedStyle(icon).fontFamily}`,
    icon.dataset.glyph,
  );
  return faces.map(({ family }) => family.replaceAll('"', ""));
}

/** A lasting browser profile, and the app under a sub-path of a static host. */
const hosted = test.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
  host: async ({}, use) => {
    const host = await staticHost();
    await use(host);
    host.stop();
  },
  launch: async ({ host }, use, testInfo) => {
    let browser;
    await use(async () => {
      await browser?.context.close();
      const options = { ...LAUNCH_OPTIONS, baseURL: host.url, serviceWorkers: "allow" };
      return (browser = await launchProfile(testInfo.outputPath("profile"), options));
    });
    await browser.context.close();
  },
});

hosted("after one visit, everything works with no server", async ({ host, launch }) => {
  const visit = await launch();
  await visit.page.goto("./");
  await cached(visit.page);
  const devtools = await visit.context.newCDPSession(visit.page);
  expect(await devtools.send("Page.getInstallabilityErrors")).toEqual({
    installabilityErrors: [],
  });
  const manifest = await devtools.send("Page.getAppManifest");
  expect(manifest.errors).toEqual([]);
  await devtools.send("Network.clearBrowserCache");
  host.stop();

  const { page } = await launch();
  await openParty(page, torchbearers());
  await useTorchAndSave(page);
  const stops = [];
  await tour(page, "torches", (name) => stops.push(name));
  expect(stops).toContain("backups");

  await page.goto("about:blank");
  await page.goto(JSON.parse(manifest.data).start_url);
  await expectLoad(page, "Mara", 29);
  const iconFonts = await page.locator("[data-glyph]").first().evaluate(fontsOf);
  expect(iconFonts).toEqual(["Game Icons"]);

  const files = readdirSync("dist/app/assets").filter((name) => !/\.(br|gz|woff)$/.test(name));
  const missing = await page.evaluate(async (files) => {
    const results = await Promise.allSettled(files.map((name) => fetch(`assets/${name}`)));
    return files.filter((_name, at) => !results[at].value?.ok);
  }, files);
  expect(missing).toEqual([]);
});

hosted("Lighten plans with no server, under house rules", async ({ host, launch }) => {
  const { page } = await launch();
  const definition = {
    format: "haversack-rules",
    version: 1,
    id: "spare",
    name: "Spare",
    unit: { id: "lb" },
    capacity: 10,
    statuses: [
      { id: "fine", name: "Fine" },
      { id: "slowed", name: "Slowed", above: "capacity", speed: 5 },
    ],
    items: { cost: "weight" },
  };
  const items = [{ name: "Brick", weight: 4, quantity: 4 }];
  await openParty(page, {
    rules: "spare",
    definitions: [definition],
    creatures: [{ name: "Mara", items }],
  });
  await cached(page);
  host.stop();

  await page.reload();
  await press(page, "Lighten");
  await expect(page.getByRole("list", { name: "Steps" })).toHaveText(/^Drop Brick ×2/);
  await expect.poll(() => page.workers()).toEqual([]);
  await press(page, "Apply");
  await expectLoad(page, "Mara", 8);
});

hosted("an update waits for the user and for saves", async ({ host, launch }, testInfo) => {
  const outDir = testInfo.outputPath("next");
  const markRelease = {
    name: "mark-release",
    transform: (code, id) => (id.endsWith("ui/main.tsx") ? `${code};window.isNext = true;` : null),
  };
  await build({
    logLevel: "error",
    mode: "uncompressed",
    plugins: [markRelease],
    build: { outDir },
  });
  const isNext = (page) => page.evaluate(() => window.isNext === true);
  const offer = (page) => page.getByText("A new version of Haversack is ready.");

  const { page, context } = await launch();
  await openParty(page, torchbearers());
  await cached(page);
  await useTorchAndSave(page);
  const other = await context.newPage();
  await other.goto(page.url());

  host.folder = outDir;
  await page.bringToFront();
  await page.reload();
  await expect(offer(page)).toBeVisible();
  expect(await isNext(page)).toBe(false);

  await page.evaluate(() => {
    const { add } = IDBObjectStore.prototype;
    window.makeRoom = () => (IDBObjectStore.prototype.add = add);
    IDBObjectStore.prototype.add = () => {
      throw new DOMException("No room.", "QuotaExceededError");
    };
  });
  await useTorch(page);
  await press(page, /^Update$/);
  await expect(page.getByText("A party is not saved.")).toBeVisible();
  expect(await isNext(page)).toBe(false);

  await page.evaluate(() => window.makeRoom());
  await Promise.all([page.waitForEvent("load"), press(page, /^Update$/)]);
  await expectLoad(page, "Mara", 28);
  expect(await isNext(page)).toBe(true);
  await expect(offer(page)).toBeHidden();

  expect(await isNext(other)).toBe(false);
  await Promise.all([other.waitForEvent("load"), press(other, /^Update$/)]);
  expect(await isNext(other)).toBe(true);
});

test("Install shows the steps, or the browser's own prompt where there is one", async ({
  page,
}) => {
  await page.goto("./");
  await press(page, "Install");
  await expect(page.getByText("Tap Share, then Add to Home Screen.")).toBeVisible();
  await press(page, /^Close$/);

  await page.evaluate(() => {
    const prompt = async () => dispatchEvent(new Event("appinstalled"));
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await press(page, "Install");
  await expect(page.getByRole("button", { name: "Install" })).toBeHidden();
});

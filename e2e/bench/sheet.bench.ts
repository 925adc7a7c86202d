import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { LAUNCH_OPTIONS } from "../support/browser";
import { drag, liftByMouse } from "../support/drag";
import { expectSaved, openParty, place, RULE_NAMES, tile } from "../support/sheet";
import { expect, test } from "../support/test";

test.use({ viewport: { width: 1280, height: 900 } });

const NAMES = ["Torch", "Rope", "Dagger", "Potion", "Rations", "Candle", "Book", "Chalk"];
const PER_PACK = 24;

/** A sword in hand, and the rest in backpacks of two dozen. */
function creatureWith(count, id = "hero") {
  const items = [{ id: `${id} sword`, name: "Sword", kind: "one-handed", weight: 3, held: true }];
  for (let left = count - 1; left > 0; left -= PER_PACK + 1) {
    const inside = Array.from({ length: Math.min(PER_PACK, left - 1) }, (_, at) => ({
      name: `${NAMES[at % NAMES.length]} ${left - at}`,
      kind: "small",
      weight: 0.25,
    }));
    items.push({ name: `Pack ${items.length}`, container: "backpack", weight: 2, items: inside });
  }
  return { id, name: id, strength: 18, strengthDie: 12, items };
}

const others = (count, each) =>
  Array.from({ length: count }, (_, at) => creatureWith(each, `other ${at}`));
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const report = (what, figure) => console.log(`${what}: ${figure}`);

async function throttle(page, rate = 4) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate });
  return devtools;
}

async function framesPerSecond(page) {
  const held = await liftByMouse(tile(page, "hero sword"));
  await page.evaluate(() => {
    window.frameTimes = [];
    const count = (time) => window.frameTimes.push(time) && requestAnimationFrame(count);
    requestAnimationFrame(count);
  });
  // Chromium hands the page one move a frame, and each call waits for it.
  for (let step = 0; step < 240; step++) {
    await page.mouse.move(500 + 420 * Math.sin(step / 19), 520 + 200 * Math.sin(step / 7));
  }
  const times = await page.evaluate(() => window.frameTimes);
  await held.over(place(page, "Hands"));
  await held.drop();
  return (1000 * (times.length - 1)) / (times.at(-1) - times[0]);
}

/** The median time from the button's release to the end of the frame that shows the new load. */
async function dropToPaint(page) {
  await page.evaluate(() => {
    window.delays = [];
    let released;
    addEventListener("mouseup", (event) => (released = event.timeStamp), { capture: true });
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => window.delays.push(performance.now() - released);
    new MutationObserver(() => requestAnimationFrame(() => port2.postMessage(0))).observe(
      document.querySelector("[role=meter]"),
      { attributeFilter: ["aria-valuenow"] },
    );
  });
  for (let drop = 0; drop < 24; drop++) {
    await drag(tile(page, "hero sword"), place(page, drop % 2 ? "Hands" : "Ground"), {
      across: 0.9,
    });
    await page.waitForFunction((count) => window.delays.length === count, drop + 1);
    await expectSaved(page);
  }
  return median(await page.evaluate(() => window.delays));
}

const SHEETS = {
  "20 items": [creatureWith(20)],
  "200 items": [creatureWith(200)],
  "200 items, in a party of 50 with 5,000": [creatureWith(200), ...others(49, 98)],
  "2,000 items": [creatureWith(2000)],
};

for (const rules of Object.keys(RULE_NAMES)) {
  for (const [name, creatures] of Object.entries(SHEETS)) {
    test(`dragging and dropping: ${rules}, ${name}`, async ({ page }) => {
      await openParty(page, { rules, creatures });
      await expectSaved(page);
      await throttle(page);
      const fps = await framesPerSecond(page);
      report(
        `${rules}, ${name}`,
        `drag ${fps.toFixed(1)} fps, drop to paint ${(await dropToPaint(page)).toFixed(0)} ms`,
      );
    });
  }
}

test("a million coins on a Colossal creature", async ({ page }) => {
  const { items, ...hero } = creatureWith(20);
  const coins = { name: "Gold piece", kind: "coins", quantity: 1_000_000 };
  await openParty(page, {
    rules: "titans-teeth",
    creatures: [{ ...hero, strength: 60, size: "colossal", items: [...items, coins] }],
  });
  await throttle(page);
  report("Colossal, a million coins", `drop to paint ${(await dropToPaint(page)).toFixed(0)} ms`);
});

/** When, since navigation began, the first frame that holds an element has been painted. */
function timeUntil(selector) {
  window.shown = new Promise((resolve) => {
    const look = () =>
      document.querySelector(selector)
        ? setTimeout(() => resolve(performance.now()))
        : requestAnimationFrame(look);
    requestAnimationFrame(look);
  });
}

test("a first visit", async ({ browser, baseURL }) => {
  const times = [];
  for (let visit = 0; visit < 7; visit++) {
    const page = await browser.newPage({ serviceWorkers: "allow" });
    const devtools = await throttle(page);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: 150,
      downloadThroughput: 200_000,
      uploadThroughput: 93_750,
    });
    await page.addInitScript(timeUntil, "button[type=submit]");
    await page.goto(baseURL);
    times.push(await page.evaluate(() => window.shown));
    await page.close();
  }
  report("First visit at 1.6 Mbit/s and 150 ms", `${median(times).toFixed(0)} ms`);
});

test("a return visit with no network", async ({ baseURL }) => {
  const profile = mkdtempSync(join(tmpdir(), "haversack-"));
  const context = await chromium.launchPersistentContext(profile, {
    ...LAUNCH_OPTIONS,
    baseURL,
    serviceWorkers: "allow",
    viewport: { width: 375, height: 740 },
  });
  const first = await context.newPage();
  await openParty(first, {
    rules: "titans-teeth",
    creatures: [creatureWith(50), ...others(5, 50)],
  });
  await expectSaved(first);
  await first.evaluate(() => navigator.serviceWorker.ready);
  await first.close();
  await context.setOffline(true);

  const times = [];
  for (let visit = 0; visit < 7; visit++) {
    const page = await context.newPage();
    await throttle(page);
    await page.addInitScript(timeUntil, "[data-item]");
    await page.goto("./#/resume");
    times.push(await page.evaluate(() => window.shown));
    await page.close();
  }
  report("Return visit, offline, 300 items", `${median(times).toFixed(0)} ms`);
  await context.close();
  rmSync(profile, { recursive: true });
});

test("the heap over 1,000 moves", async ({ page }) => {
  await openParty(page, { rules: "titans-teeth", creatures: [creatureWith(50)] });
  const devtools = await page.context().newCDPSession(page);
  await tile(page, "hero sword").focus();
  const megabytesAfter = async (moves) => {
    for (let move = 0; move < moves; move++) {
      for (const key of ["Space", move % 2 ? "ArrowUp" : "ArrowDown", "Space"])
        await page.keyboard.press(key);
    }
    await expect(place(page, "Hands").locator("[data-item]")).toBeFocused();
    await devtools.send("HeapProfiler.collectGarbage");
    return ((await devtools.send("Runtime.getHeapUsage")).usedSize / 1e6).toFixed(2);
  };
  // The first moves fill the undo history.
  report(
    "Heap before and after 1,000 moves",
    `${await megabytesAfter(400)} MB, ${await megabytesAfter(1000)} MB`,
  );
});

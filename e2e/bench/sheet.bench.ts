import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { LAUNCH_OPTIONS } from "../support/browser";
import { pointIn } from "../support/drag";
import { expectSaved, openParty, place, RULE_NAMES, tile } from "../support/sheet";
import { expect, test } from "../support/test";

test.use({ viewport: { width: 1280, height: 900 } });

const NAMES = ["Torch", "Rope", "Dagger", "Potion", "Rations", "Candle", "Book", "Chalk"];
const PER_PACK = 24;
const DROPS = 16;
const PAUSE_MS = 350;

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

/** Chromium's own input, since Playwright's mouse runs scripts in the page as it goes. */
async function liftSword(page, devtools) {
  const send = (type, point) =>
    devtools.send("Input.dispatchMouseEvent", {
      type,
      button: "left",
      buttons: 1,
      clickCount: 1,
      ...point,
    });
  const move = (point) => send("mouseMoved", point);
  const from = await pointIn(tile(page, "hero sword"));
  await send("mousePressed", from);
  for (const offset of [8, 16]) await move({ ...from, x: from.x + offset });
  await sleep(PAUSE_MS);
  const dropOn = async (name) => {
    const to = await pointIn(page.locator(`main [data-zone-name=${name}]`), 0.9);
    await move(to);
    await sleep(PAUSE_MS);
    await send("mouseReleased", to);
    await sleep(PAUSE_MS);
  };
  return { move, dropOn };
}

async function framesPerSecond(page, devtools) {
  const { move, dropOn } = await liftSword(page, devtools);
  await page.evaluate(() => {
    window.frameTimes = [];
    const count = (time) => window.frameTimes?.push(time) && requestAnimationFrame(count);
    requestAnimationFrame(count);
  });
  // Chromium hands the page one move a frame, and each call waits for it.
  for (let step = 0; step < 240; step++) {
    await move({ x: 500 + 420 * Math.sin(step / 19), y: 520 + 200 * Math.sin(step / 7) });
  }
  const times = await page.evaluate(() => [window.frameTimes, (window.frameTimes = undefined)][0]);
  await dropOn("Hands");
  return (1000 * (times.length - 1)) / (times.at(-1) - times[0]);
}

/** Median times from the button's release to the end of the frames that show the load and the tile. */
async function dropToPaint(page, devtools) {
  await page.evaluate(() => {
    window.delays = { status: [], tile: [] };
    let released;
    addEventListener("mouseup", (event) => (released = event.timeStamp), { capture: true });
    const watch = (delays, selector, what) => {
      const note = () => delays.push(performance.now() - released);
      // Posted in an animation frame, this is the first task after that frame is painted.
      const afterPaint = () => scheduler.postTask(note, { priority: "user-blocking" });
      new MutationObserver(() => requestAnimationFrame(afterPaint)).observe(
        document.querySelector(selector),
        what,
      );
    };
    watch(window.delays.status, "[role=meter]", { attributeFilter: ["aria-valuenow"] });
    watch(window.delays.tile, "[data-zone-name=Hands]", { childList: true, subtree: true });
  });
  for (let drop = 0; drop < DROPS; drop++) {
    await (await liftSword(page, devtools)).dropOn(drop % 2 ? "Hands" : "Ground");
    await page.waitForFunction((count) => window.delays.tile.length === count, drop + 1);
  }
  const delays = await page.evaluate(() => window.delays);
  expect(delays.status).toHaveLength(DROPS);
  return `status ${median(delays.status).toFixed(0)} ms, tile ${median(delays.tile).toFixed(0)} ms`;
}

const SHEETS = {
  "20 items": [creatureWith(20)],
  "200 items": [creatureWith(200)],
  "200 items, in a party of 50 with 5,000": [creatureWith(200), ...others(49, 98)],
  "2,000 items": [creatureWith(2000)],
};

for (const rules of Object.keys(RULE_NAMES)) {
  for (const [name, creatures] of Object.entries(SHEETS)) {
    // Slots are the costliest picture, so the other rule sets are tried at one size only.
    if (rules !== "titans-teeth" && name !== "200 items") continue;
    test(`dragging and dropping: ${rules}, ${name}`, async ({ page }) => {
      await openParty(page, { rules, creatures });
      await expectSaved(page);
      const devtools = await throttle(page);
      const fps = await framesPerSecond(page, devtools);
      report(`${rules}, ${name}`, `${fps.toFixed(1)} fps, ${await dropToPaint(page, devtools)}`);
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
  report("Colossal, a million coins", await dropToPaint(page, await throttle(page)));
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

test("what the throttle comes to on this machine", async ({ page }) => {
  const loop = () => {
    const [start, map] = [performance.now(), new Map()];
    for (let at = 0; at < 200_000; at++) map.set(`key ${at % 5000}`, { at });
    return performance.now() - start;
  };
  const timed = async (times = []) => {
    while (times.length < 21) times.push(await page.evaluate(loop));
    return median(times);
  };
  const free = await timed();
  await throttle(page);
  report("A fixed loop, free and at 4×", `${free.toFixed(0)} ms, ${(await timed()).toFixed(0)} ms`);
});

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
    await page.goto(baseURL, { waitUntil: "commit" });
    await sleep(2500);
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
    await page.goto("./#/resume", { waitUntil: "commit" });
    await sleep(2500);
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

import { gearRows } from "../../src/formats/testing/gear-rows";
import { accept, choose } from "../support/files";
import { median } from "../support/measure";
import { expect, test } from "../support/test";

const RUNS = 5;

/** Milliseconds from an event to the first frame that is painted with `selector` in the page. */
function startClock(page, event, selector) {
  return page.evaluate(
    ([event, selector]) => {
      window.elapsed = new Promise((resolve) => {
        const wait = (start) =>
          requestAnimationFrame(() =>
            document.querySelector(selector)
              ? setTimeout(() => resolve(performance.now() - start))
              : wait(start),
          );
        addEventListener(event, () => wait(performance.now()), { capture: true, once: true });
      });
    },
    [event, selector],
  );
}

async function importOnce(browser, baseURL, csv) {
  const page = await browser.newPage({ baseURL, serviceWorkers: "block" });
  await page.goto("./");
  await expect(page.locator("input[type=file]")).toBeAttached();

  await startClock(page, "change", "dialog [type=submit]");
  await choose(page, "hoard.csv", csv);
  const preview = await page.evaluate(() => window.elapsed);
  await startClock(page, "submit", "[data-item]");
  await accept(page);
  const sheet = await page.evaluate(() => window.elapsed);
  await page.close();
  return { preview, sheet };
}

for (const count of [2000, 20_000]) {
  test(`importing ${count} rows of CSV on a first visit`, async ({ browser, baseURL }) => {
    const csv = gearRows(count)
      .map((cells) => cells.join(","))
      .join("\n");
    const runs = [];
    for (let run = 0; run < RUNS; run++) runs.push(await importOnce(browser, baseURL, csv));
    const [preview, sheet] = ["preview", "sheet"].map((step) =>
      Math.round(median(runs.map((run) => run[step]))),
    );
    console.log(`${count} rows: ${preview} ms to the preview, then ${sheet} ms to the sheet`);
  });
}

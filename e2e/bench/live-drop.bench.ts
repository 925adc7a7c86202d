import { drag } from "../support/drag";
import { closeDialog, joinAs, linkField, test } from "../support/live";
import { meter, openExample, place, press, tab, tileNamed } from "../support/sheet";
import { expect } from "../support/test";

const DROPS = 60;

test("from a player's drop to the GM's party view", async ({ page: gm, newDevice }) => {
  await openExample(gm, "titans-teeth");
  await press(gm, "Menu", "Go live", "Start table");
  const player = await newDevice({ viewport: { width: 1280, height: 1200 } });
  await joinAs(player, await linkField(gm).inputValue(), "Mara");
  await closeDialog(gm);
  await tab(gm, "Party").click();

  // Both pages read the one computer's clock.
  await player.evaluate(() => {
    window.times = [];
    addEventListener("mouseup", () => window.times.push(Date.now()), { capture: true });
  });
  await meter(gm, "Mara").evaluate((gauge) => {
    window.times = [];
    // A timer set in an animation frame runs once that frame has been painted.
    const afterPaint = () => setTimeout(() => window.times.push(Date.now()));
    new MutationObserver(() => requestAnimationFrame(afterPaint)).observe(gauge, {
      attributeFilter: ["aria-valuenow"],
    });
  });

  for (let drop = 0; drop < DROPS; drop++) {
    await drag(tileNamed(player, "Longsword"), place(player, drop % 2 ? "Hands" : "Ground"));
    await gm.waitForFunction((count) => window.times.length === count, drop + 1);
  }

  const [dropped, shown] = await Promise.all(
    [player, gm].map((p) => p.evaluate(() => window.times)),
  );
  const delays = shown.map((time, drop) => time - dropped[drop]).sort((a, b) => a - b);
  const [median, p95] = [0.5, 0.95].map((part) => delays[Math.floor(part * DROPS)]);
  console.log(`${DROPS} drops shown to the GM: median ${median} ms, p95 ${p95} ms`);
  expect(p95).toBeLessThan(100);
});

import { tour, useTorchAndSave } from "./support/keeping";
import { openParty, tile } from "./support/sheet";
import { expect, test } from "./support/test";

const MARKUP = "<u class=injected>&amp;</u>";

const PARTY = {
  name: `The ${MARKUP}`,
  rules: "titans-teeth",
  supplies: [MARKUP],
  creatures: [
    {
      name: MARKUP,
      icon: MARKUP,
      effects: [{ name: MARKUP, strength: 1 }],
      items: [
        { id: "torches", name: MARKUP, notes: MARKUP, icon: "//elsewhere.invalid/a", quantity: 3 },
        { name: MARKUP, items: [{ name: MARKUP }] },
      ],
    },
  ],
  stash: [{ name: MARKUP }],
  homebrew: [{ name: MARKUP }],
};

const NAMED = [
  "item",
  "Recent changes",
  "party",
  "party/stash",
  "party/print",
  "welcome",
  "backups",
];

test("markup shows as typed on every screen, and no request leaves the origin", async ({
  page,
  baseURL,
}) => {
  const [origins, refusals] = [new Set(), []];
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  page.on(
    "console",
    (line) => /Content.Security.Policy/.test(line.text()) && refusals.push(line.text()),
  );

  await openParty(page, PARTY);
  await expect(tile(page, "torches")).toContainText(MARKUP);
  await useTorchAndSave(page);
  await tour(page, "torches", async (stop) => {
    const scope = (await page.locator("dialog[open]").count()) > 0 ? "dialog[open]" : "main";
    if (NAMED.includes(stop)) await expect(page.locator(scope), stop).toContainText(MARKUP);
    await expect(page.locator(".injected"), stop).toHaveCount(0);
  });

  expect(refusals).toEqual([]);
  expect([...origins]).toEqual([new URL(baseURL).origin]);
});

test("the security policy refuses inline scripts and styles", async ({ page }) => {
  await page.goto("./");
  const refused = await page.evaluate(async () => {
    const directives = [];
    for (const tag of ["script", "style"]) {
      document.head.append(Object.assign(document.createElement(tag), { textContent: "a\n{}" }));
      const violation = await new Promise((resolve) =>
        addEventListener("securitypolicyviolation", resolve, { once: true }),
      );
      directives.push(violation.effectiveDirective);
    }
    return directives;
  });
  expect(refused).toEqual(["script-src-elem", "style-src-elem"]);
});

import { execSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { torchbearers } from "./support/keeping";
import { serve } from "./support/server";
import { expectLoad, openParty } from "./support/sheet";
import { expect, test } from "./support/test";

const run = (command, cwd = ".") => execSync(command, { cwd, encoding: "utf8", stdio: "pipe" });

// Outside the checkout, where none of its node_modules can be found.
let folder;
test.beforeAll(() => void (folder = mkdtempSync(join(tmpdir(), "haversack-package-"))));
test.afterAll(() => rmSync(folder, { recursive: true, force: true }));

test("the packed file serves the app and reports, with only its own dependencies", async ({
  browser,
}) => {
  // Scripts are off because `prepare` would rebuild the app under the other tests.
  const packing = `npm pack --ignore-scripts --json --pack-destination "${folder}"`;
  const [{ filename, files }] = JSON.parse(run(packing));
  const unwanted = files.filter(({ path }) => path.includes("/") && !path.startsWith("dist/"));
  expect(unwanted).toEqual([]);

  // With the lock file, every dependency comes from npm's cache and no network is needed.
  run(`tar -xzf ${filename}`, folder);
  const installed = join(folder, "package");
  copyFileSync("package-lock.json", join(installed, "package-lock.json"));
  run("npm ci --omit=dev --ignore-scripts --prefer-offline --no-audit --no-fund", installed);
  const { bin } = JSON.parse(readFileSync(join(installed, "package.json"), "utf8"));
  const command = join(installed, bin.haversack);
  expect(readFileSync(command, "utf8")).toMatch(/^#!\/usr\/bin\/env node\n/);

  const file = { format: "haversack", version: 1, ...torchbearers() };
  writeFileSync(join(folder, "party.json"), JSON.stringify(file));
  const report = JSON.parse(run(`node "${command}" report party.json --json`, folder));
  expect(report.creatures).toMatchObject([{ name: "Mara", load: 30 }]);

  const server = await serve({ command });
  try {
    const page = await browser.newPage({ baseURL: server.url, serviceWorkers: "block" });
    await openParty(page, torchbearers());
    await expectLoad(page, "Mara", 30);
    await page.close();
  } finally {
    await server.stop();
  }
});

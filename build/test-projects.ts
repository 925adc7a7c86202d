import { readdirSync, readFileSync } from "node:fs";
import type { TestProjectInlineConfiguration } from "vitest/config";

const PURE_TEST = /^(?:model|rules|catalog|formats|edits|plans|document)\/.*\.test\.ts$/;

/** Tests of pure code that mock and stub nothing, and so leave nothing behind for the next file. */
function pureTests(): string[] {
  return readdirSync("src", { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => PURE_TEST.test(path))
    .map((path) => `src/${path}`)
    .filter((path) => !/\bvi\.|@vitest-environment/.test(readFileSync(path, "utf8")));
}

/** Starting a process and loading modules takes longer than most files' tests, so pure ones share. */
export function testProjects(): TestProjectInlineConfiguration[] {
  const pure = pureTests();
  return [
    {
      extends: true,
      test: {
        name: "pure",
        include: pure,
        isolate: false,
        setupFiles: "src/model/testing/restart-ids.ts",
        // Those in e2e are Playwright's.
        benchmark: { include: ["src/**/*.bench.ts"] },
      },
    },
    {
      extends: true,
      test: {
        name: "components",
        include: ["src/**/*.test.tsx"],
        // Each file still gets a window and modules of its own, but jsdom is loaded only once.
        pool: "vmThreads",
        setupFiles: "src/ui/testing/setup.ts",
        benchmark: { include: [] },
      },
    },
    {
      extends: true,
      test: {
        name: "isolated",
        include: ["src/**/*.test.ts"],
        exclude: pure,
        benchmark: { include: [] },
      },
    },
  ];
}

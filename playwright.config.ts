import { defineConfig } from "@playwright/test";
import { LAUNCH_OPTIONS, LIGHT_LAUNCH_OPTIONS } from "./e2e/support/browser";

export default defineConfig({
  testDir: "e2e",
  fullyParallel: true,
  forbidOnly: true,
  // One more than two cores, since a test often waits for a frame or a timer.
  workers: 3,
  reporter: "dot",
  // Generous, since a slow machine is no fault of the app. Speed is for the benchmarks.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: LAUNCH_OPTIONS,
    viewport: { width: 1280, height: 800 },
    contextOptions: { reducedMotion: "reduce" },
    // The tests of working offline turn it on. Elsewhere its precaching only costs time.
    serviceWorkers: "block",
    actionTimeout: 30_000,
  },
  projects: [
    { name: "tests", testMatch: "e2e/*.spec.ts", use: { launchOptions: LIGHT_LAUNCH_OPTIONS } },
    ...["webkit", "firefox"].map((name) => ({ name, testDir: "e2e/engines" })),
    { name: "benchmarks", testMatch: "bench/*.bench.ts", workers: 1, timeout: 900_000 },
  ],
});

import tailwindcss from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import { compression } from "vite-plugin-compression2";
import { defineConfig } from "vitest/config";
import { compileOnLoad } from "./src/ui/compile-plugin.ts";
import { iconFont } from "./src/ui/icons/font-plugin.ts";
import { contentSecurityPolicy, serviceWorker } from "./src/ui/offline/build-plugins.ts";

/** Each takes in what its modules import, unless an earlier one has. Few chunks compress better. */
const CHUNKS = [
  { name: "welcome", tags: ["$initial" as const] },
  { name: "sheet", test: /ui.shell.party-shell/ },
  { name: "catalog", test: /ui.catalog./ },
  { name: "play", test: /ui.(item|creature|party|stash|settings|reference|shell|sheet)./ },
];

export default defineConfig(({ isSsrBuild }) =>
  isSsrBuild
    ? { publicDir: false, build: { outDir: "dist/cli", target: "node20" } }
    : {
        // Relative addresses let the built folder work under any path of any static host.
        base: "./",
        plugins: [
          react(),
          tailwindcss(),
          iconFont(),
          compileOnLoad(["index", "sheet"]),
          contentSecurityPolicy(),
          serviceWorker(),
          compression(),
        ],
        build: {
          outDir: "dist/app",
          // The security policy allows no `data:` fonts or scripts.
          assetsInlineLimit: 0,
          manifest: "assets.json",
          modulePreload: { polyfill: false },
          // Only the encoding detector is this large, and it loads when a file is chosen.
          chunkSizeWarningLimit: 1500,
          rolldownOptions: {
            checks: { bundlerTimings: false },
            output: { codeSplitting: { groups: CHUNKS } },
          },
        },
        test: {
          include: ["src/**/*.test.{ts,tsx}"],
          // Those in e2e are Playwright's.
          benchmark: { include: ["src/**/*.bench.ts"] },
          testTimeout: 60_000,
        },
      },
);

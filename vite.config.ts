import tailwindcss from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import { compression } from "vite-plugin-compression2";
import { defineConfig } from "vitest/config";
import { iconSprite } from "./src/ui/icons/sprite-plugin.ts";
import { contentSecurityPolicy, serviceWorker } from "./src/ui/offline/build-plugins.ts";

export default defineConfig(({ isSsrBuild }) =>
  isSsrBuild
    ? { publicDir: false, build: { outDir: "dist/cli", target: "node20" } }
    : {
        // Relative addresses let the built folder work under any path of any static host.
        base: "./",
        plugins: [
          react(),
          tailwindcss(),
          iconSprite(),
          contentSecurityPolicy(),
          serviceWorker(),
          compression(),
        ],
        // The security policy allows no `data:` fonts or scripts.
        build: { outDir: "dist/app", assetsInlineLimit: 0, manifest: "assets.json" },
        test: { include: ["src/**/*.test.{ts,tsx}"], testTimeout: 60_000 },
      },
);

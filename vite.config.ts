import tailwindcss from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";

export default defineConfig(({ isSsrBuild }) =>
  isSsrBuild
    ? { publicDir: false, build: { outDir: "dist/cli", target: "node20" } }
    : {
        // Relative addresses let the built folder work under any path of any static host.
        base: "./",
        plugins: [react(), tailwindcss()],
        build: { outDir: "dist/app" },
        test: { include: ["src/**/*.test.{ts,tsx}"], testTimeout: 60_000 },
      },
);

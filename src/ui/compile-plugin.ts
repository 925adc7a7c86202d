import type { Plugin } from "vite";

/** V8 heeds it only as a file's first line. */
const HINT = "//# allFunctionsCalledOnLoad\n";

/** Has Chromium compile these chunks whole as they arrive, off the main thread. */
export function compileOnLoad(chunks: readonly string[]): Plugin {
  return {
    name: "compile-on-load",
    generateBundle: {
      // Vite puts a line of its own at the top of a chunk, after any banner.
      order: "post",
      handler(_options, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === "chunk" && chunks.includes(file.name)) file.code = HINT + file.code;
        }
      },
    },
  };
}

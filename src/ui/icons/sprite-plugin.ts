import { createRequire } from "node:module";
import type { Plugin } from "vite";
import { ICON_NAMES } from "../../catalog/icon-set.ts";

const MODULE = "virtual:icon-sprite";
const FILE_NAME = "icons.svg";

function sprite(): string {
  const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json") as {
    icons: Record<string, { body: string } | undefined>;
  };
  const symbols = [...ICON_NAMES].map((name) => {
    const icon = icons[name];
    if (!icon) throw new Error(`game-icons.net has no icon named ${name}.`);
    return `<symbol id="${name}" viewBox="0 0 512 512" overflow="visible">${icon.body}</symbol>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg">${symbols.join("")}</svg>`;
}

/** Cuts the icons in use out of a set of 6.5 MB. The module's default export is the sprite's address. */
export function iconSprite(): Plugin {
  return {
    name: "icon-sprite",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load(id) {
      if (id !== `\0${MODULE}`) return undefined;
      if (this.environment.mode !== "build") return `export default "/${FILE_NAME}";`;
      const file = this.emitFile({ type: "asset", name: FILE_NAME, source: sprite() });
      return `export default import.meta.ROLLUP_FILE_URL_${file};`;
    },
    configureServer({ middlewares }) {
      middlewares.use(`/${FILE_NAME}`, (_request, response) => {
        response.setHeader("Content-Type", "image/svg+xml").end(sprite());
      });
    },
  };
}

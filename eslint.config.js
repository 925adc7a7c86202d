// The project's own rules, which keep its folders apart. The general ones are in oxlint.config.js.
import { importX } from "eslint-plugin-import-x";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";
import { LEFT_TO_ESLINT, TESTS, TYPED } from "./oxlint.config.js";

const PURE = ["plans", "edits", "formats", "catalog", "rules", "model"];

/** A folder imports only from those after it on a line. */
const LAYERS = [
  ["ui", "store", ...PURE],
  ["store", "storage", "document", "model"],
  ["cli", "server", "document", "model"],
  ["cli", "formats", "catalog", "rules", "model"],
];
const FOLDERS = [...new Set(LAYERS.flat())];

function layerZone(folder) {
  const allowed = LAYERS.filter((line) => line.includes(folder)).flatMap((line) =>
    line.slice(line.indexOf(folder)),
  );
  const barred = FOLDERS.filter((other) => !allowed.includes(other));
  return { target: `src/${folder}`, from: barred.map((other) => `src/${other}`) };
}

/** The store reaches a party's document only through `storage`. The protocol holds no Yjs. */
const STORE_ZONE = {
  target: "src/store",
  from: "src/document",
  except: ["./live-protocol.ts"],
};

/** The stages of reading notes. Each imports only from those before it. */
const STAGES = ["lists/words", "tables", "lists/structure", "lists/judging", "lists/assembly"].map(
  (stage) => `src/formats/${stage}`,
);
const STAGE_ZONES = STAGES.slice(1).map((from, at) => ({ from, target: STAGES.slice(0, at + 1) }));

export default defineConfig(
  { ignores: ["dist", "test-results", "playwright-report", ...TESTS] },
  {
    files: TYPED,
    extends: [tseslint.configs.base, importX.flatConfigs.typescript],
    languageOptions: { parserOptions: { project: true } },
    rules: {
      "import-x/no-restricted-paths": [
        "error",
        { zones: [...FOLDERS.map(layerZone), STORE_ZONE, ...STAGE_ZONES] },
      ],
      [LEFT_TO_ESLINT]: "error",
    },
  },
  {
    files: ["src/**/*.{ts,tsx}"],
    ignores: ["src/{document,storage,server}/**"],
    rules: {
      "no-restricted-imports": ["error", { patterns: ["yjs", "y-*", "lib0", "@hocuspocus/*"] }],
      "no-restricted-syntax": [
        "error",
        {
          selector: ":matches(MemberExpression[property.name=doc], ObjectPattern > [key.name=doc])",
          message: "Nothing above storage knows Yjs. Add what you need to StoredParty.",
        },
      ],
    },
  },
  {
    files: PURE.map((folder) => `src/${folder}/**`),
    rules: {
      "no-restricted-globals": [
        "error",
        ...["window", "document", "navigator", "localStorage", "fetch"],
        ...["Date", "performance", "crypto", "setTimeout"],
      ],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
);

import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import tseslint from "typescript-eslint";

export const TESTS = ["**/*.{test,bench}.{ts,tsx}", "**/testing/**", "e2e/**"];
export const TYPED = ["src/**/*.{ts,tsx}", "build/*.ts"];

/** The parser refuses the first two. The others check options that React's compiler is not given. */
const NEEDLESS = ["no-octal", "no-dupe-args", "react-hooks/config", "react-hooks/gating"];
/** oxlint lacks this rule. */
export const LEFT_TO_ESLINT = "@typescript-eslint/no-unused-destructure-type-properties";

/** The rules of ESLint's presets, which oxlint runs many times faster. */
function rulesOf(...presets) {
  const rules = presets.flat().flatMap((preset) => Object.entries(preset.rules ?? {}));
  const skipped = [...NEEDLESS, LEFT_TO_ESLINT];
  // A preset turns a rule off to use its TypeScript twin, and in oxlint the two are one rule.
  return Object.fromEntries(
    rules.filter(([name, level]) => level !== "off" && !skipped.includes(name)),
  );
}

export default {
  plugins: ["typescript", "react"],
  categories: { correctness: "off" },
  options: {
    typeAware: true,
    reportUnusedDisableDirectives: "warn",
    respectEslintDisableDirectives: false,
  },
  env: { builtin: true, node: true, browser: true },
  rules: {
    ...rulesOf(js.configs.recommended, tseslint.configs.recommended),
    // With no options, oxlint excuses names that begin with an underscore.
    "@typescript-eslint/no-unused-vars": ["error", { args: "after-used" }],
  },
  overrides: [
    // The rule does not know TypeScript's global types.
    { files: ["**/*.{ts,tsx}"], rules: { "no-undef": "off" } },
    {
      files: TYPED,
      excludeFiles: TESTS,
      rules: {
        ...rulesOf(tseslint.configs.strictTypeChecked),
        "@typescript-eslint/no-confusing-void-expression": [
          "error",
          { ignoreArrowShorthand: true },
        ],
        "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }],
        "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      },
    },
    { files: ["src/ui/**/*.{ts,tsx}"], rules: rulesOf(reactHooks.configs.flat.recommended) },
  ],
};

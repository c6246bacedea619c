import js from "@eslint/js";
import prettier from "eslint-config-prettier";
import compat from "eslint-plugin-compat";
import vue from "eslint-plugin-vue";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["**/dist", "**/.turbo", "**/test-results"] },
  js.configs.recommended,
  typescript.configs.strict,
  vue.configs["flat/recommended"],
  prettier,
  {
    files: ["**/*.vue"],
    languageOptions: { parserOptions: { parser: typescript.parser } },
    // vue-tsc knows the DOM's globals; this rule does not.
    rules: { "no-undef": "off", "vue/no-v-html": "error", "vue/require-default-prop": "off" },
  },
  {
    files: ["**/*.ts", "**/*.vue"],
    ignores: ["**/*.test.ts", "**/tests/**", "**/testing/**"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/consistent-type-imports": "error",
      eqeqeq: "error",
    },
  },
  // What the page runs must be in the browsers that `browserslist` in package.json names. This rule
  // knows globals and their members. The type checker refuses the language's methods after ES2022.
  {
    ...compat.configs["flat/recommended"],
    files: ["{packages/*,apps/classroom}/src/**/*.{ts,vue}"],
    ignores: ["**/*.test.ts", "**/testing/**"],
    settings: { lintAllEsApis: true, ignoreConditionalChecks: true },
    rules: {
      "compat/compat": "error",
      // It overlooks these.
      "no-restricted-properties": [
        "error",
        ...[
          "canParse",
          "checkVisibility",
          "computedStyleMap",
          "showPopover",
          "startViewTransition",
        ].map((property) => ({ property })),
        { object: "AbortSignal", property: "any" },
        { object: "URL", property: "parse" },
        { object: "Intl", property: "Segmenter" },
      ],
    },
  },
);

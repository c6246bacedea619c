import js from "@eslint/js";
import prettier from "eslint-config-prettier";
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
);

// Only checks that the oldest promised browsers know the CSS. `browserslist` in package.json names them.
export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  overrides: [{ files: ["**/*.vue"], customSyntax: "postcss-html" }],
  rules: {
    "plugin/no-unsupported-browser-features": [
      true,
      // Safari has `touch-action` wherever it has touch.
      { ignorePartialSupport: true, ignore: ["css-touch-action"] },
    ],
    // The plugin's data does not have these.
    "function-disallowed-list": ["color-mix", "light-dark", "oklch", "oklab", "linear", "round"],
    "property-disallowed-list": ["field-sizing", "text-wrap", "content-visibility"],
    "at-rule-disallowed-list": ["property", "scope", "starting-style"],
    "unit-disallowed-list": ["lh", "rlh"],
  },
};

// Lints the project's JavaScript, and checks the shipped scripts against the oldest supported
// browsers.
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";
import { OLDEST_BROWSERS } from "./oldest-browsers.js";

export default [
  { ignores: ["target", "end2end/test-results"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: "error", "prefer-const": "error" } },
  {
    files: ["build/**/*.js", "public/**/*.js", "src/**/*.js"],
    plugins: { compat },
    // The oldest supported browsers have all of ES2022's syntax, but only part of later editions.
    languageOptions: { ecmaVersion: 2022 },
    settings: { browsers: OLDEST_BROWSERS, lintAllEsApis: true },
    rules: {
      "compat/compat": "error",
      // The compat plugin misses these APIs. Newer built-ins are caught by the type checker's `lib`
      // setting.
      "no-restricted-properties": ["error", { object: "AbortSignal", property: "any" }, { object: "URL", property: "canParse" }, { object: "URL", property: "parse" }],
    },
  },
  { files: ["src/server/site/inline_scripts/too-old.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
  { files: ["end2end/**"], languageOptions: { globals: globals.node } },
];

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
    // All three have the syntax of ES2022, and not all that came after.
    languageOptions: { ecmaVersion: 2022 },
    settings: { browsers: OLDEST_BROWSERS, lintAllEsApis: true },
    rules: {
      "compat/compat": "error",
      // The plugin does not see these. The type checker's `lib` keeps out the language's own newer functions.
      "no-restricted-properties": ["error", { object: "AbortSignal", property: "any" }, { object: "URL", property: "canParse" }, { object: "URL", property: "parse" }],
    },
  },
  { files: ["src/server/site/inline_scripts/too-old.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
  { files: ["end2end/**"], languageOptions: { globals: globals.node } },
];

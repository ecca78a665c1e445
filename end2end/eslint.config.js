import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "end2end/test-results"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["end2end/**"], languageOptions: { globals: globals.node } },
];

import { OLDEST_BROWSERS } from "./oldest-browsers.js";

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [true, { browserslist: OLDEST_BROWSERS }],
    // The plugin does not see these.
    "function-disallowed-list": ["light-dark", "round", "mod", "rem", "anchor", "calc-size"],
    "max-nesting-depth": [0, { ignoreAtRules: ["layer", "media", "container", "supports", "keyframes"] }],
  },
};

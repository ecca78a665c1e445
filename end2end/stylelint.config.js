// Checks the styles against the oldest supported browsers, and for right-to-left support.
import { OLDEST_BROWSERS } from "./oldest-browsers.js";

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [true, { browserslist: OLDEST_BROWSERS }],
    // The compat plugin misses these functions.
    "function-disallowed-list": ["light-dark", "round", "mod", "rem", "anchor", "calc-size"],
    // The page is mirrored in Arabic, so use logical properties instead of left and right.
    "property-disallowed-list": [/(^|-)(left|right)(-|$)/],
    "declaration-property-value-disallowed-list": { "/^(?!--)/": [/\b(left|right)\b/] },
    "declaration-property-max-values": { "/^(margin|padding|inset)$/": 3 },
    "max-nesting-depth": [0, { ignoreAtRules: ["layer", "media", "container", "supports", "keyframes"] }],
  },
};

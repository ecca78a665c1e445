// What the linters hold the styles and scripts to. The README and src/server/site/inline_scripts/too-old.js say the same.
export const OLDEST_BROWSERS = ["safari 16.4", "ios_saf 16.4", "chrome 111", "firefox 115"];

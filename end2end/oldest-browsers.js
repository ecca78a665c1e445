// The oldest supported browsers, which the linters check the styles and scripts against. Keep this
// list in sync with the README and src/server/site/inline_scripts/too-old.js.
export const OLDEST_BROWSERS = ["safari 16.4", "ios_saf 16.4", "chrome 111", "firefox 115"];

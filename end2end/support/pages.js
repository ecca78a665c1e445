/** Every page, with its heading. */
export const PAGES = [
  ["/", "Play four in a row"],
  ["/history", "History"],
  ["/guide", "Guide"],
];

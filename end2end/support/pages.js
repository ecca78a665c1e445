/** Every page, with its heading. */
export const PAGES = [
  ["/", "Play four in a row"],
  ["/learn", "Learn"],
  ["/puzzles", "Puzzles"],
  ["/analysis", "Analysis"],
  ["/history", "History"],
  ["/minimax", "The minimax lab"],
  ["/guide", "Guide"],
];

// The pages that the accessibility, layout, language and offline tests visit.

/** The path and heading of every page. */
export const PAGES = [
  ["/", "Play four in a row"],
  ["/live", "Play a friend"],
  ["/tournament", "Tournaments"],
  ["/join", "Join with a code"],
  ["/learn", "Learn"],
  ["/puzzles", "Puzzles"],
  ["/analysis", "Analysis"],
  ["/history", "History"],
  ["/minimax", "The minimax lab"],
  ["/more", "More"],
  ["/ladder", "Ladder and trophies"],
  ["/guide", "Guide"],
  ["/bots", "Write a bot"],
];

/** One path for each kind of screen under `/learn`. */
export const LEARN_PATHS = ["lesson=follow-up&step=1", "lesson=four&step=2", "lesson=four&step=9", "opening=4453", "drill=red", "game=undercut", "perfect=44"].map((query) => `/learn?${query}`);

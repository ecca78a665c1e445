/** Every page, with its heading. */
export const PAGES = [
  ["/", "Play four in a row"],
  ["/live", "Play a friend"],
  ["/learn", "Learn"],
  ["/puzzles", "Puzzles"],
  ["/analysis", "Analysis"],
  ["/history", "History"],
  ["/minimax", "The minimax lab"],
  ["/guide", "Guide"],
  ["/bots", "Write a bot"],
];

/** Each kind of screen that `/learn` leads to. */
export const LEARN_PATHS = ["lesson=follow-up&step=1", "lesson=four&step=2", "lesson=four&step=9", "opening=4453", "drill=red"].map((query) => `/learn?${query}`);

puzzle-rush = Puzzle rush
rush-rules = Solve as many as you can in three minutes. They get harder, and three misses end the run.
rush-start = Start
rush-again = Play again
rush-end = End the run
rush-best = Your best: { $count }
rush-new-best = That’s a new best!
rush-challenge = { $count ->
   *[other] Your friend solved { $count } of these puzzles. Can you beat that?
}
rush-beat-friend = You beat your friend’s score of { $count }!
rush-friend-score = Your friend scored { $count }.
rush-score = { $count ->
   *[other] { $count } puzzles solved
}
rush-time-up = Time’s up!
rush-out-of-misses = That’s three misses.
rush-ended = Run over.
rush-last-run = Your last run
rush-time-left = Time left
rush-solved-label = Solved
rush-misses = Misses: { $count } of { $limit }
rush-missed = Missed.
rush-time-is-low = Thirty seconds left.
rush-misses-heading = Go over your misses with the coach
rush-replay-miss = Replay miss { $number }
rush-challenge-friend = Challenge a friend
back-to-rush = Back to your run
share-text-rush = { $count ->
   *[other] I solved { $count } puzzles in Fourfall’s puzzle rush. Try the same run!
}
rush-ready = Ready?
untimed-puzzles = Puzzles with no clock

### The review of a game: a grade for each move, and each side's accuracy.

reviewing = Reviewing: { $percent }%…
accuracy = { $player ->
    [you] You kept the outcome in { $percent }% of moves ({ $kept } of { $count }).
   *[named] { $player } kept the outcome in { $percent }% of moves ({ $kept } of { $count }).
}
accuracy-unavailable = { $player ->
    [you] You never had a win or a draw to keep.
   *[named] { $player } never had a win or a draw to keep.
}
grade-best = best
grade-inaccuracy = inaccuracy
grade-mistake = mistake
grade-blunder = blunder

## What a screen reader says in the list of moves: `side-plays` before a move's column, and
## `forecast-after-move` after it.
side-plays = { $player ->
    [you] You play
   *[named] { $player } plays
}
forecast-after-move = then { $forecast }

## The section that shows the grades and the graph.
moves-heading = Moves
strip-label = Who’s winning
grades-legend = ✓ best · ?! inaccuracy: a slower win or a quicker loss · ? mistake: a win became a draw · ?? blunder: it became a loss
moves-empty = Your moves will be listed here.

reviewing = { $count ->
    [one] Reviewing: { $number } of { $count } move…
   *[other] Reviewing: { $number } of { $count } moves…
}
accuracy = { $player ->
    [you] You kept the outcome in { $percent }% of moves ({ $kept } of { $count }).
   *[named] { $player } kept the outcome in { $percent }% of moves ({ $kept } of { $count }).
}
accuracy-of-nothing = { $player ->
    [you] You never had a win or a draw to keep.
   *[named] { $player } never had a win or a draw to keep.
}
grade-best = best
grade-inaccuracy = inaccuracy
grade-mistake = mistake
grade-blunder = blunder

## What a screen reader says before and after a move's column, in the list of moves.
side-plays = { $player ->
    [you] You play
   *[named] { $player } plays
}
and-then = then { $forecast }

##
grades-and-graph = Grades and graph
grades-explained = ✓ best · ?! inaccuracy: a slower win or a quicker loss · ? mistake: a win became a draw · ?? blunder: it became a loss

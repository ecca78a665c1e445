reviewing = { $count ->
    [one] Reviewing: { $number } of { $count } move…
   *[other] Reviewing: { $number } of { $count } moves…
}
decided-win-to-draw = { $player ->
    [you] Move { $number } decided the game: your column { $column } turned a win into a draw.
   *[named] Move { $number } decided the game: { $player }’s column { $column } turned a win into a draw.
}
decided-win-to-loss = { $player ->
    [you] Move { $number } decided the game: your column { $column } turned a win into a loss.
   *[named] Move { $number } decided the game: { $player }’s column { $column } turned a win into a loss.
}
decided-draw-to-loss = { $player ->
    [you] Move { $number } decided the game: your column { $column } turned a draw into a loss.
   *[named] Move { $number } decided the game: { $player }’s column { $column } turned a draw into a loss.
}
changed-win-to-draw = { $player ->
    [you] The outcome last changed at move { $number }: your column { $column } turned a win into a draw.
   *[named] The outcome last changed at move { $number }: { $player }’s column { $column } turned a win into a draw.
}
changed-win-to-loss = { $player ->
    [you] The outcome last changed at move { $number }: your column { $column } turned a win into a loss.
   *[named] The outcome last changed at move { $number }: { $player }’s column { $column } turned a win into a loss.
}
changed-draw-to-loss = { $player ->
    [you] The outcome last changed at move { $number }: your column { $column } turned a draw into a loss.
   *[named] The outcome last changed at move { $number }: { $player }’s column { $column } turned a draw into a loss.
}
hard-to-see = That was hard to see.
hard-to-see-so-start = That was hard to see, so start with move { $number }.
won-throughout = { $player ->
    [you] No move changed the outcome: you stood to win throughout.
   *[named] No move changed the outcome: { $player } stood to win throughout.
}
drawn-throughout = No move changed the outcome: it was drawn throughout.
no-moves-to-review = There are no moves to review.
accuracy = { $player ->
    [you] You kept the outcome in { $percent }% of moves ({ $kept } of { $count }).
   *[named] { $player } kept the outcome in { $percent }% of moves ({ $kept } of { $count }).
}
accuracy-of-nothing = { $player ->
    [you] You never had a win or a draw to keep.
   *[named] { $player } never had a win or a draw to keep.
}
deep-slips = { $count ->
    [one] { $count } deep slip, which takes a solver to punish
   *[other] { $count } deep slips, which take a solver to punish
}
move-number = Move { $number }.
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

## Trying an error again.
error-of = Error { $number } of { $count }
retry-played = { $player ->
    [you] At move { $number }, you played column { $column }.
   *[named] At move { $number }, { $player } played column { $column }.
}
retry-win-now = Find a move that wins at once.
retry-keep-win = Find a move that keeps the win.
retry-hold-draw = Find a move that holds the draw.
retry-last-longer = Find a move that does not lose at once.
retry-is-hard = This one is hard to see.
retry-loses = { $player ->
    [you] { $moves ->
        [one] Not that one: you win in { $moves } move.
       *[other] Not that one: you win in { $moves } moves.
    }
   *[named] { $moves ->
        [one] Not that one: { $player } wins in { $moves } move.
       *[other] Not that one: { $player } wins in { $moves } moves.
    }
}
retry-wins = Column { $column } wins.
retry-lasts = Column { $column } lasts longer, though the game was already lost.
retry-holds = Column { $column } holds.
retry-is-best = Column { $column } holds, and no move is better.

##
every-move = Every move
grades-explained = ✓ best · ?! inaccuracy: a slower win or a quicker loss · ? mistake: a win became a draw · ?? blunder: it became a loss
retry-misses-win = Not that one: there is a win right now.
retry-only-draws = Not that one: it only draws.
take-it-back = Take it back
finish = Finish
next-error = Next
skip = Skip
show-me = Show me
back-to-the-review = Back to the review

reason-missed-win = { $side } missed a win on { $cell }.
reason-left-win-open = { $side } left { $cell } open, where { $other } can win at once.
reason-played-under = { $side } played under { $cell }, where { $other } can now win.
reason-double-threat = { $side } allowed a double threat: { $other } plays column { $reply }, and threatens both { $cell } and { $second_cell }.
reason-forced-loss = { $moves ->
    [one] { $other } can now force a win in { $moves } move: { $digits }.
   *[other] { $other } can now force a win in { $moves } moves: { $digits }.
}
reason-missed-forced-win = { $moves ->
    [one] { $side } could have forced a win in { $moves } move: { $digits }.
   *[other] { $side } could have forced a win in { $moves } moves: { $digits }.
}
brief-forced-loss = { $moves ->
    [one] { $other } can now force a win in { $moves } move.
   *[other] { $other } can now force a win in { $moves } moves.
}
brief-missed-forced-win = { $moves ->
    [one] { $side } could have forced a win in { $moves } move.
   *[other] { $side } could have forced a win in { $moves } moves.
}
best-columns = { $columns ->
    [1] Best for { $side } was column { $columns }.
   *[other] Best for { $side } were columns { $columns }.
}
best-play-draws = A draw with best play.
best-play-wins = { $moves ->
    [0] { $side } has won.
    [one] { $side } wins in { $moves } move.
   *[other] { $side } wins in { $moves } moves.
}

### Why a move was a mistake, and what best play leads to. $other_player is the opponent of the side that
### moved.

reason-missed-win = { $player ->
    [you] You missed a win in column { $column }.
   *[named] { $player } missed a win in column { $column }.
}
reason-left-win-open = { $other_player ->
    [you] That leaves column { $column } open, where you can win at once.
   *[named] That leaves column { $column } open, where { $other_player } can win at once.
}
reason-played-under = { $other_player ->
    [you] That’s right under the marked cell, where you can now win.
   *[named] That’s right under the marked cell, where { $other_player } can now win.
}
reason-double-threat = { $other_player ->
    [you] That allows a double threat: you play column { $column }, and threaten both marked cells.
   *[named] That allows a double threat: { $other_player } plays column { $column }, and threatens both marked cells.
}
reason-forced-loss = { $other_player ->
    [you] { $moves ->
        [one] You can now force a win in { $moves } move.
       *[other] You can now force a win in { $moves } moves.
    }
   *[named] { $moves ->
        [one] { $other_player } can now force a win in { $moves } move.
       *[other] { $other_player } can now force a win in { $moves } moves.
    }
}
reason-missed-forced-win = { $player ->
    [you] { $moves ->
        [one] You could have forced a win in { $moves } move.
       *[other] You could have forced a win in { $moves } moves.
    }
   *[named] { $moves ->
        [one] { $player } could have forced a win in { $moves } move.
       *[other] { $player } could have forced a win in { $moves } moves.
    }
}
best-columns = { $player ->
    [you] { $columns ->
        [1] Best for you was column { $columns }.
       *[other] Best for you were columns { $columns }.
    }
   *[named] { $columns ->
        [1] Best for { $player } was column { $columns }.
       *[other] Best for { $player } were columns { $columns }.
    }
}
best-play-draws = A draw with best play.
best-play-wins = { $player ->
    [you] { $moves ->
        [0] You’ve won.
        [one] You win in { $moves } move.
       *[other] You win in { $moves } moves.
    }
   *[named] { $moves ->
        [0] { $player } has won.
        [one] { $player } wins in { $moves } move.
       *[other] { $player } wins in { $moves } moves.
    }
}

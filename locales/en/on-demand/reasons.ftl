### Why a move was a mistake, and what best play leads to. $other_player is the opponent of the side that
### moved.

reason-missed-win = { $player ->
    [you] You missed a win on { $cell }.
   *[named] { $player } missed a win on { $cell }.
}
reason-left-win-open = { $player ->
    [you] You left { $cell } open, where { $other_player } can win at once.
   *[named] { $other_player ->
        [you] { $player } left { $cell } open, where you can win at once.
       *[named] { $player } left { $cell } open, where { $other_player } can win at once.
    }
}
reason-played-under = { $player ->
    [you] You played under { $cell }, where { $other_player } can now win.
   *[named] { $other_player ->
        [you] { $player } played under { $cell }, where you can now win.
       *[named] { $player } played under { $cell }, where { $other_player } can now win.
    }
}
reason-double-threat = { $player ->
    [you] You allowed a double threat: { $other_player } plays column { $reply }, and threatens both { $cell } and { $second_cell }.
   *[named] { $other_player ->
        [you] { $player } allowed a double threat: you play column { $reply }, and threaten both { $cell } and { $second_cell }.
       *[named] { $player } allowed a double threat: { $other_player } plays column { $reply }, and threatens both { $cell } and { $second_cell }.
    }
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
        [0] You have won.
        [one] You win in { $moves } move.
       *[other] You win in { $moves } moves.
    }
   *[named] { $moves ->
        [0] { $player } has won.
        [one] { $player } wins in { $moves } move.
       *[other] { $player } wins in { $moves } moves.
    }
}

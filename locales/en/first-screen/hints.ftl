### Hints during a game. The first press of Hint gives a clue, and the second names the move. $other_player
### is the other player.

nudge-threatened = { $other_player } has a threat.
nudge-risks-double-threat = Careful, or { $other_player } gets a double threat.
hint-press-again = Press Hint again for the move.
hint-wins = Column { $column } wins now.
hint-double-threat = Column { $column } threatens both marked cells.
hint-blocks = Column { $column } stops { $other_player } from making four.
hint-only-draw = Column { $column } is the only move that doesn’t lose.
hint-only-win = Column { $column } is the only move that wins.
hint-safe = Column { $column } is safe.
hint-quickest-win = Column { $column } is the quickest win.
hint-slowest-loss = Column { $column } holds out longest.
hint-forecast-draw = You can hold the draw.
hint-forecast-win = { $moves ->
    [one] You can win in { $moves } move.
   *[other] You can win in { $moves } moves.
}
hint-forecast-loss = { $moves ->
    [one] With best play { $other_player } wins in { $moves } move.
   *[other] With best play { $other_player } wins in { $moves } moves.
}
solver-working = Working it out…
nudge-can-win = You can make four right now.
nudge-can-double-threat = You can make two threats at once.
nudge-trap-above = Watch the cell above your disc.
nudge-no-threats = Nobody can make four yet, so look further ahead.
why = Why?

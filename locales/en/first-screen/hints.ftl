### Hints during a game. The first press of Hint gives a clue, and the second names the move. $foe
### is the other player.

nudge-threatened = { $foe } threatens something.
nudge-double-threat-looms = Take care, or { $foe } gets a double threat.
hint-again = Press Hint again for the move.
hint-wins = Column { $column } wins now.
hint-threatens-twice = Column { $column } threatens both { $cell } and { $second_cell }.
hint-blocks = Column { $column } stops { $foe } from making four on { $cell }.
hint-only-draw = Column { $column } is the only move that does not lose.
hint-only-win = Column { $column } is the only move that wins.
hint-safe = Column { $column } is safe.
hint-quickest = Column { $column } is the quickest way.
hint-longest = Column { $column } holds out longest.
prospect-draw = You can hold the draw.
prospect-win = { $moves ->
    [one] You can win in { $moves } move.
   *[other] You can win in { $moves } moves.
}
prospect-loss = { $moves ->
    [one] With best play { $foe } wins in { $moves } move.
   *[other] With best play { $foe } wins in { $moves } moves.
}
working-it-out = Working it out…
nudge-can-win = You can make four right now.
nudge-can-threaten-twice = You can make two threats at once.
nudge-trap-above = Mind what lies above your disc.
nudge-nothing-near = Nobody can make four yet, so look further ahead.
why = Why?

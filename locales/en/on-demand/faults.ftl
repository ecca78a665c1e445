link-goes-wrong = This link goes wrong at move { $number }: { $fault }. Here is the game up to there.
fault-at-move = move { $number }: { $fault }

## A $fault: a clause that stands after a colon.
fault-no-such-digit = no such column: { $written } (columns are 1 to 7)
fault-no-such-column = no such column: { $written }
fault-stray = stray character { $written }
fault-column-full = column { $column } is full
fault-already-drawn = the game was already drawn
fault-already-won = the game was already won
fault-lands-on = the disc would land on { $cell }
fault-out-of-turn = the same colour moves twice

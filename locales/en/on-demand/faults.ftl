### Errors in a list of moves, such as one from a link or from pasted text.

link-goes-wrong = This link goes wrong at move { $number }: { $fault }. Here is the game up to there.
fault-at-move = move { $number }: { $fault }

## What is wrong with a move. Other messages insert one of these clauses after a colon, as $fault.
fault-no-such-digit = no such column: { $written } (columns are 1 to 7)
fault-no-such-column = no such column: { $written }
fault-stray = stray character { $written }
fault-column-full = column { $column } is full
fault-already-drawn = the game was already drawn
fault-already-won = the game was already won
fault-lands-on = the disc would land on { $cell }
fault-out-of-turn = the same colour moves twice
